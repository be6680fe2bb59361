import type { Vector3 } from "three";
import type { GameEvent, GameView } from "../../types";
import type { Battlefield } from "../battlefield";
import type { FieldCamera } from "../camera";

export interface BannerText {
  title: string;
  text: string;
  side: number;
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
  /** How long the event may take, by the game's `pacing.py`. Every duration is a part of this. */
  seconds: number;
  /** Floats a word or two above a piece. */
  floatText(piece: string, text: string): void;
  banner(banner: BannerText): void;
}

export type Animations = {
  [Event in GameEvent as Event["type"]]?: (event: Event, context: AnimationContext) => unknown;
};

/** Divides an event's time among its stages, in these proportions. */
export function divide<const Parts extends number[]>(seconds: number, parts: Parts) {
  const whole = parts.reduce((sum, part) => sum + part, 0);
  return parts.map((part) => (seconds * part) / whole) as { [Part in keyof Parts]: number };
}
