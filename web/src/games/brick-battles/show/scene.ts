import { Vector3 } from "three";
import { play } from "../../../shell/kit";
import { DIE_SIZE, discard, makeDie, rollDie } from "../../../stage";
import { livery } from "../models/palette";
import type { Diorama } from "../scene/diorama";
import type { Director } from "../scene/director";
import type { GameEvent, GameView } from "../types";
import { hop } from "./effects";

export interface Banner {
  title: string;
  text: string;
  side?: number;
  icon?: string;
}

export interface Shout {
  at: Vector3;
  text: string;
}

/** What an event is shown with. */
export interface Scene {
  diorama: Diorama;
  director: Director;
  before: GameView;
  after: GameView;
  /** Floats a word or two above a place. */
  shout(shout: Shout): void;
  banner(banner: Banner): void;
}

export type Showings = { [Event in GameEvent as Event["type"]]?: (event: Event, scene: Scene) => unknown };

const DIE_SCALE = 2.2;

export function shoutAt({ diorama, shout }: Scene, id: string, text: string): void {
  const piece = diorama.piece(id);
  if (piece && text) shout({ at: piece.position.clone().setZ(5), text });
}

/** Redraws a figure as the step leaves it, if it is still there. */
export function refresh({ diorama, after }: Scene, id: string): void {
  const figure = after.board.figures.find((each) => each.id === id);
  if (figure) diorama.putFigure(figure);
}

export async function roll(
  { diorama: { stage } }: Scene,
  throws: { side: number; value: number; to: Vector3 }[],
): Promise<void> {
  play("roll");
  const rolling = throws.map(async ({ side, value, to }) => {
    const die = makeDie(livery(side).main);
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

export async function walk(scene: Scene, id: string, to: Vector3): Promise<void> {
  const piece = scene.diorama.piece(id);
  if (!piece) return;
  await scene.director.reveal(to);
  const way = to.clone().sub(piece.position);
  const hops = Math.max(1, Math.round(way.length() / 3.5));
  scene.diorama.remove(id, [" base"]);
  await hop(scene.diorama, piece.turned(Math.atan2(way.y, way.x)), to, hops, 0.9, 0.14 + 0.09 * Math.min(hops, 6));
}
