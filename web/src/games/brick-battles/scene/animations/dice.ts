import { Vector3 } from "three";
import { play } from "../../../../shell/kit";
import { DIE_SIZE, discard, makeDie, rollDie, type Stage } from "../../../../stage";
import { sideColours } from "../models/palette";
import { divide } from "./context";

const DIE_SCALE = 2.2;

/** Rolls dice together, leaves them to be read, and takes them away. */
export async function rollDice(stage: Stage, dice: { side: number; value: number; to: Vector3 }[], seconds: number) {
  const [rolling, reading] = divide(seconds, [3, 2]);
  play("roll");
  const rolls = dice.map(async ({ side, value, to }) => {
    const die = makeDie(sideColours(side).main);
    die.scale.setScalar(DIE_SCALE);
    stage.scene.add(die);
    const rest = to.clone().setZ((DIE_SIZE * DIE_SCALE) / 2);
    const from = rest.clone().add(new Vector3(-6, side === 0 ? -14 : 14, 9));
    await rollDie(stage, die, { from, to: rest, value, yaw: value, seconds: rolling });
    await stage.wait(reading);
    discard(die);
  });
  await Promise.all(rolls);
}
