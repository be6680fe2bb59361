/**
 * The contract between the shell and a game's own screen.
 *
 * A screen is a `ScreenModule`: a package's `screen.js`, or one of our `games/GAME-ID/screen.tsx`. The same screen
 * serves a player, several players at one device, spectators and replays. It fills a positioned, clipped size
 * container named `game`. The shell keeps the bar above it, the log beside or below it, and every dialog. It also keeps
 * hasty presses from each new decision.
 *
 * Packages rely on this, so within one `CONTRACT` it may only gain members.
 */
import { useLayoutEffect, useRef } from "preact/hooks";
import type * as wire from "../generated/tables";
import type { OpenStage } from "../stage/open-stage";
import type { Text, worded } from "./kit/say";
import type { play } from "./kit/sound";

export const CONTRACT = 1;

export type Offer<Action> = Omit<wire.Offer, "action"> & { action: Action };
export type Option<Action> = Omit<wire.Option, "action"> & { action: Action };
export type Advice<Action> = Omit<wire.Advice, "options"> & { options: Option<Action>[] };

/** A move that a review holds to be better than the one that `seat` is about to make. */
export interface BetterMove<Action> {
  seat: number;
  option: Option<Action>;
}

/** What a screen is told along with each event. */
export interface Showing<View> {
  /** The view before this event's step. For the opening events it is the same as `after`. */
  before: View;
  /** The view that will be drawn once the step's last event has been shown. */
  after: View;
  /** The event's sentence. The shell logs and announces it when the event has been shown. */
  text: string;
  /** The same as a message, for another wording. */
  text_data: wire.Told["text_data"];
  /** How long the event takes to show at normal speed, by the game's `show_seconds`. The clock allows this long. */
  ms: number;
  /** Divide durations by this. It is above 1 while the page is behind, and in a fast replay. */
  speed: number;
  /** Aborted when the shell stops waiting for this event. Draw nothing more for it then. */
  signal: AbortSignal;
  /** Resolves after `ms / speed`, or at once when `signal` is aborted. */
  wait(ms: number): Promise<void>;
}

export type EventPlayer<View, Event> = (event: Event, showing: Showing<View>) => Promise<void> | void;

export interface TableProps<Rules = unknown, View = unknown, Action = unknown> {
  game: wire.GameInfo;
  rules: Rules;
  seats: wire.SeatInfo[];
  mode: "play" | "watch" | "replay";
  /** The seats played at this device. */
  mine: number[];
  /** Whose view this is, or null for a spectator's. At a shared device it follows the turn. */
  viewSeat: number | null;
  /** The view once all events so far have been shown. It keeps its identity until the step or `viewSeat` changes. */
  view: View;
  /** What `viewSeat` may do. Empty while `busy`, even if only for an opponent's event: keep a half-made choice. */
  offers: Offer<Action>[];
  /** Who must act in `view`. -1 is the audience. */
  toAct: number[];
  step: number;
  turns: number;
  result: wire.Result | null;
  /** Events are being shown, or a command is in flight. */
  busy: boolean;
  /** Rises whenever events were skipped (catch-up, scrub, hidden tab). Drop any animation, and draw `view`. */
  jumps: number;
  /** Acts for `viewSeat`. False if it was refused, in which case the shell has said why. */
  act(action: Action): Promise<boolean>;
  /** Null where no hint is allowed. */
  hint: (() => Promise<Advice<Action> | null>) | null;
  /** Draw it as a hint is drawn, and mark some element `data-better-move`. The shell says it in words. */
  betterMove?: BetterMove<Action> | null;
  /** What an action would do, in a game that `HasPreview`. Null if it was refused. A replay has none. */
  preview?(action: Action): Promise<unknown>;
  /** The latest events that have been shown. After a reload, those of the last few steps. */
  log: { event: unknown }[];
  /** At a shared device, turns to another of `mine` who must act too, such as a teammate. */
  lookAs(seat: number): void;
  /**
   * Set in a lesson or a puzzle, whose prompt the shell shows. `points` names what the prompt means, in the game's own
   * terms. There `result` is always null, and `busy` is true between tries.
   */
  scenario?: { id: string; step: number; tries: number; points: string[] } | null;
}

export type TableFacts = Pick<TableProps, "rules" | "seats" | "mode" | "mine">;

export interface ScreenTools {
  /** Fills a positioned element with the 3D stage, until the screen is destroyed. It needs `needsWebGL`. */
  openStage(parent: HTMLElement, label: string): ReturnType<OpenStage>;
  sound: typeof play;
  worded: typeof worded;
  /** For an error that the shell can't catch. It says so, and offers the game in words. */
  fail(error: unknown): void;
}

export interface MountedScreen<Rules = unknown, View = unknown, Action = unknown, Event = unknown> {
  /** Called straight after `mount`, and whenever anything may have changed. */
  update(table: TableProps<Rules, View, Action>): void;
  /** Called for each event in turn. The shell waits for it before it moves on to the next view. */
  play?: EventPlayer<View, Event>;
  destroy?(): void;
}

export interface ScreenModule<Rules = unknown, View = unknown, Action = unknown, Event = unknown> {
  mount(element: HTMLElement, tools: ScreenTools): MountedScreen<Rules, View, Action, Event>;
  /** The version of this contract that a package's screen was written for. */
  contract?: number;
  /** A style sheet beside a package's module, which is loaded before `mount`. */
  stylesheet?: string;
  /** Where the browser has no WebGL, the shell says so and shows the game's pieces or words instead. */
  needsWebGL?: boolean;
  /** Which attribute of the game's messages suits this screen, for `worded`. Screen readers hear it too. */
  wording?: string;
  /** One line of the log to stand for its last line and the next, if they should be told together. */
  foldLog?(last: Text, next: Text): Text | undefined;
}

/** `logWording` in `games/GAME-ID/log-wording.ts`: the wording of what stays written. `covered` leaves out what must be remembered. */
export type LogWording = (table: TableFacts, view: unknown) => string | undefined;

/** The props of a screen that is a Preact component. For a step of its own, it calls `useQuestion` or `useFollowUp`. */
export interface ScreenProps<Rules = unknown, View = unknown, Action = unknown, Event = unknown>
  extends TableProps<Rules, View, Action> {
  /** Use `useEventPlayer`. */
  setPlayer(player: EventPlayer<View, Event> | null): void;
}

/** Has the shell call `player` for each event in turn, and wait for it before moving on to the next view. */
export function useEventPlayer<View, Event>(
  { setPlayer }: { setPlayer(player: EventPlayer<View, Event> | null): void },
  player: EventPlayer<View, Event>,
): void {
  const latest = useRef(player);
  latest.current = player;
  useLayoutEffect(() => {
    setPlayer((event, showing) => latest.current(event, showing));
    return () => setPlayer(null);
  }, [setPlayer]);
}
