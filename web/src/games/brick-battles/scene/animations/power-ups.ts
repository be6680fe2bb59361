// Power-ups that change hands, and those that build or mend.
import { play, say } from "../../../../shell/kit";
import { ITEM_ICONS } from "../../icons";
import { itemName, sideName } from "../../names";
import { type Animations, divide } from "./context";
import { dropIn, grow, vanish } from "./effects";

export const POWER_UPS: Animations = {
  delivered: ({ side, item }, { battlefield, banner, seconds }) => {
    const text = say("page-brick-battles-banner-gift", { side: sideName(side) });
    banner({ title: itemName(item), text, side, icon: ITEM_ICONS[item] });
    play("coin");
    return battlefield.stage.wait(seconds);
  },
  equipped: async ({ figure, item, source }, { battlefield, after, floatText, seconds }) => {
    play("coin");
    floatText(figure, itemName(item));
    await vanish(battlefield, source ? [source] : [], seconds);
    const holder = after.board.figures.find(({ id }) => id === figure);
    if (holder) battlefield.putFigure(holder);
  },
  dropped: ({ pickup }, { battlefield, seconds }) => grow(battlefield, battlefield.putPickup(pickup), seconds),
  used: ({ figure, item }, { floatText }) => {
    // A Shield is named when its holder stands up.
    if (figure && item !== "shield")
      floatText(figure, say("page-brick-battles-floating-used", { item: itemName(item) }));
  },
  expired: ({ figure, item }, { floatText }) =>
    floatText(figure, say("page-brick-battles-floating-expired", { item: itemName(item) })),
  "wall-set-down": ({ wall }, { battlefield, seconds }) =>
    dropIn(battlefield, [battlefield.putDefensiveWall(wall)], seconds),
  repaired: async ({ target, bricks, swept }, { battlefield, after: { board }, seconds }) => {
    const [sweeping, building] = divide(seconds, [swept.length ? 5 : 0, 12]);
    await vanish(battlefield, swept, sweeping);
    const turrets = board.turrets.filter(({ id }) => id === target).map((turret) => battlefield.putTurret(turret));
    const plants = board.power_plants.filter(({ id }) => id === target).map((plant) => battlefield.putPlant(plant));
    await dropIn(battlefield, [...turrets, ...plants, ...bricks.map((brick) => battlefield.putBrick(brick))], building);
    play("good");
  },
  cleared: ({ bricks }, { battlefield, seconds }) => {
    play("whoosh");
    return vanish(battlefield, bricks, seconds);
  },
};
