import { expect, test } from "vitest";
import { Aimer } from "../../src/games/brick-battles/controls/aiming";
import { pieceById } from "../../src/games/brick-battles/pieces";
import type { GameOffer, GameView } from "../../src/games/brick-battles/types";
import shots from "../../src/generated/cases/brick-battles-puzzles.json";

test.each(shots)("in $name, a tap on $target gives the aim that is proven to work", (shot) => {
  const view = shot.view as unknown as GameView;
  const gun = view.guns.find(({ id }) => id === shot.aim.gun);
  const offer = (shot.offers as unknown as GameOffer[]).find(({ action }) => action.type === "fire");
  const target = pieceById(view, shot.target);
  const aim = gun && offer && target && new Aimer(view, gun, offer.ranges).solve(target);
  expect(aim).toEqual({
    heading: expect.closeTo(shot.aim.heading, 1),
    elevation: shot.aim.elevation,
    power: expect.closeTo(shot.aim.power, 3),
  });
});
