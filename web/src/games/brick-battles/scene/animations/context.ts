import { Vector3 } from "three";
import { play } from "../../../../shell/kit";
import { DIE_SIZE, discard, makeDie, rollDie } from "../../../../stage";
import type { GameEvent, GameView } from "../../types";
import type { Battlefield } from "../battlefield";
import type { FieldCamera } from "../camera";
import { sideColours } from "../models/palette";
import { hop } from "./effects";

export interface Banner {
  title: string;
  text: string;
  side?: number;
  icon?: string;
}

export interface FloatingText {
  at: Vector3;
  text: string;
}

/** What an event is shown with. */
export interface AnimationContext {
  battlefield: Battlefield;
  camera: FieldCamera;
  before: GameView;
  after: GameView;
  /** Floats a word or two above a place. */
  floating(floating: FloatingText): void;
  banner(banner: Banner): void;
}

export type Animations = {
  [Event in GameEvent as Event["type"]]?: (event: Event, context: AnimationContext) => unknown;
};

const DIE_SCALE = 2.2;

export function floatText({ battlefield, floating }: AnimationContext, id: string, text: string): void {
  const piece = battlefield.instance(id);
  if (piece && text) floating({ at: piece.position.clone().setZ(5), text });
}

/** Redraws a figure as the step leaves it, if it is still there. */
export function refresh({ battlefield, after }: AnimationContext, id: string): void {
  const figure = after.board.figures.find((each) => each.id === id);
  if (figure) battlefield.putFigure(figure);
}

export async function roll(
  { battlefield: { stage } }: AnimationContext,
  throws: { side: number; value: number; to: Vector3 }[],
): Promise<void> {
  play("roll");
  const rolling = throws.map(async ({ side, value, to }) => {
    const die = makeDie(sideColours(side).main);
    die.scale.setScalar(DIE_SCALE);
    stage.scene.add(die);
    const rest = to.clone().setZ((DIE_SIZE * DIE_SCALE) / 2);
    await rollDie(stage, die, {
      from: rest.clone().add(new Vector3(-6, side === 0 ? -14 : 14, 9)),
      to: rest,
      value,
      yaw: value,
    });
    await stage.wait(0.6);
    discard(die);
  });
  await Promise.all(rolling);
}

export async function walk(context: AnimationContext, id: string, to: Vector3): Promise<void> {
  const piece = context.battlefield.instance(id);
  if (!piece) return;
  await context.camera.reveal(to);
  const way = to.clone().sub(piece.position);
  const hops = Math.max(1, Math.round(way.length() / 3.5));
  context.battlefield.remove(id, [" base"]);
  await hop(
    context.battlefield,
    piece.turned(Math.atan2(way.y, way.x)),
    to,
    hops,
    0.9,
    0.14 + 0.09 * Math.min(hops, 6),
  );
}
