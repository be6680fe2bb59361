// Set-up, and the start and end of a turn.
import { play, say } from "../../../../shell/kit";
import { phaseName, sideName } from "../../names";
import { middleOf } from "../../squares";
import type { Animations } from "./context";
import { rollDice } from "./dice";
import { dropIn } from "./effects";

export const TURNS: Animations = {
  "turret-placed": ({ turret }, { battlefield, seconds }) =>
    dropIn(battlefield, [battlefield.putTurret(turret)], seconds),
  "wall-built": ({ bricks }, { battlefield, seconds }) => {
    const laid = bricks.map((brick) => battlefield.putBrick(brick));
    return dropIn(battlefield, laid, seconds);
  },
  "power-up-placed": ({ pickup }, { battlefield, seconds }) =>
    dropIn(battlefield, [battlefield.putPickup(pickup)], seconds),
  "rolled-off": async ({ rolls }, { battlefield, camera, after, seconds }) => {
    const middle = middleOf(after.field.river);
    const shown = rolls.slice(-2);
    void camera.goBack();
    for (const values of shown) {
      const dice = values.map((value, side) => ({
        side,
        value,
        to: middle.clone().setY(middle.y + (side * 2 - 1) * 7),
      }));
      await rollDice(battlefield.stage, dice, seconds / shown.length);
    }
  },
  "turn-began": ({ round, phase, side }, { battlefield, camera, banner, seconds }) => {
    void camera.goBack();
    banner({
      title: phaseName(phase),
      text: say("page-brick-battles-banner-turn", { round, side: sideName(side) }),
      side,
    });
    return battlefield.stage.wait(seconds);
  },
  "set-up-time-ran-out": ({ seats }, { battlefield, banner, seconds }) => {
    banner({
      title: say("page-brick-battles-banner-time-title"),
      text: say("page-brick-battles-banner-set-up-time"),
      side: (seats[0] ?? 0) % 2,
    });
    play("bad");
    return battlefield.stage.wait(seconds);
  },
  "time-ran-out": ({ side }, { battlefield, banner, seconds }) => {
    banner({ title: say("page-brick-battles-banner-time-title"), text: say("page-brick-battles-banner-time"), side });
    play("bad");
    return battlefield.stage.wait(seconds);
  },
};
