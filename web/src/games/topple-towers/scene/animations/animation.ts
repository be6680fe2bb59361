// What every event's animation is given, and how it divides the event's time.
import type { Signal } from "@preact/signals";
import type { GameView } from "../../../../generated/topple-towers";
import type { Text } from "../../../../shell/kit";
import type { Showing } from "../../../../shell/screen";
import type { Aim, Caption } from "../../types";
import type { TableScene } from "../table-scene";

export interface AnimationContext {
  scene: TableScene;
  showing: Showing<GameView>;
  names: Text[];
  caption: Signal<Caption | null>;
  aim: Signal<Aim | null>;
}

/** Divides an event's time among the parts of its animation, by their weights. Gives each part's seconds. */
export function divideTime<Part extends string>(ms: number, weights: Record<Part, number>): Record<Part, number> {
  const parts = Object.entries<number>(weights);
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0);
  const seconds = parts.map(([part, weight]) => [part, ((ms / 1000) * weight) / total]);
  return Object.fromEntries(seconds);
}

/** Time to read a caption. Unlike the stage's own `wait`, it also passes under reduced motion. */
export function pause({ showing }: AnimationContext, seconds: number): Promise<void> {
  return showing.wait(1000 * seconds);
}
