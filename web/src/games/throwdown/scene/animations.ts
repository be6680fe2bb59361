/** Plays a step's events one by one: what the table shows, what is said, what is heard, and for how long. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EffectUsed, GameEvent, GameView } from "../../../generated/throwdown";
import { play, type Sound, say } from "../../../shell/kit";
import { type Showing, useEventPlayer } from "../../../shell/screen";
import type { Stage } from "../../../stage";
import { type Board, boardAfter, boardOf } from "../board";
import { mustRemember } from "../log-wording";
import type { Props } from "../types";

export interface Moment {
  board: Board;
  caption: string;
  /** Across the middle of the table, in large letters. */
  banner?: string;
  /** The cards are turned, but the verdict isn't in yet. */
  suspense?: boolean;
  /** A shared screen waits here until both players are looking. */
  gathering?: boolean;
}

export interface Animations {
  /** Null unless events are being shown. */
  moment: Moment | null;
  /** Moves on to the next moment now. */
  hurry(): void;
}

const SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  discarded: "flick",
  retrieved: "coin",
  "knock-kept": "coin",
  "knock-rolled": "clack",
  "reroll-forced": "thud",
  "critical-hit": "boom",
  "round-started": "roll",
  rerolled: "roll",
  "timed-out": "bad",
};

const CHANGE_SOUNDS: Partial<Record<EffectUsed["change"], Sound>> = { "taken-back": "coin", discarded: "flick" };

// Shares of an event's time.
const REVEAL = { banner: 0.2, suspense: 0.26, verdict: 0.54 };
// The rest is a look at the new numbers, for a player who must remember them.
const ROLLING = { "round-started": 0.47, rerolled: 0.37 };

// With the longest event, this stays within the time that the shell gives an event.
const LONGEST_GATHERING_MS = 25_000;

/** Whether the event's step turns the cards over or rolls dice, which neither player at one screen may miss. */
function isForBoth(event: GameEvent, { before, after }: Showing<GameView>): boolean {
  return before !== after && event.type !== "timed-out" && (event.type === "revealed" || !after.exchange);
}

export function useAnimations(props: Props, stage: Stage | undefined): Animations {
  const [moment, setMoment] = useState<Moment | null>(null);
  const running = useRef<{ step: GameView; board: Board; gathered?: boolean } | null>(null);
  const hurry = useRef(() => {});

  useLayoutEffect(() => {
    if (!props.busy) setMoment(null);
  }, [props.busy]);
  // Between a scenario's tries the table stays busy, with nothing more to show.
  useLayoutEffect(() => {
    if (props.scenario && running.current?.step === props.view) setMoment(null);
  }, [props.view]);
  useLayoutEffect(() => {
    setMoment(null);
    running.current = null;
  }, [props.jumps]);

  async function perform(event: GameEvent, showing: Showing<GameView>): Promise<void> {
    const earlier = running.current?.step === showing.after ? running.current : null;
    const before = earlier?.board ?? boardOf(showing.before);
    const board = boardAfter(before, event);
    const gathers = props.mine.length > 1 && !earlier?.gathered && isForBoth(event, showing);
    running.current = { step: showing.after, board, gathered: gathers || earlier?.gathered };
    const show = async (next: Moment, sound?: Sound, ms = showing.ms) => {
      if (showing.signal.aborted) return;
      setMoment(next);
      if (sound) play(sound);
      await new Promise<void>((resolve) => {
        hurry.current = resolve;
        void showing.wait(ms).then(resolve);
      });
    };
    const looks = mustRemember(props, showing.after.covered);
    const own = props.mine.length === 1 ? props.mine[0] : undefined;
    const [caption, sound, ms] = [showing.text, SOUNDS[event.type], showing.ms];

    if (gathers) {
      const words = { banner: say("page-throwdown-both-look"), caption: say("page-throwdown-both-look-why") };
      await show({ board: before, ...words, gathering: true }, undefined, LONGEST_GATHERING_MS);
    }
    switch (event.type) {
      case "revealed": {
        await show({ board: before, caption: "", banner: say("page-throwdown-reveal") }, "whoosh", ms * REVEAL.banner);
        await show({ board, caption: "", suspense: true }, "reveal", ms * REVEAL.suspense);
        const rule = say(`page-throwdown-why-${event.outcome}`);
        return show({ board, caption: rule }, event.outcome === "standoff" ? "thud" : "clash", ms * REVEAL.verdict);
      }
      case "rerolled":
        if (looks) return show({ board, caption: say("page-throwdown-remember-new") }, sound);
        return show({ board, caption: say("page-throwdown-rerolling") }, sound, ms * ROLLING[event.type]);
      case "round-started": {
        const banner = say("page-throwdown-round", { round: event.round });
        return show({ board, caption: "", banner }, sound, looks ? ms : ms * ROLLING[event.type]);
      }
      case "effect-used":
        return show({ board, caption }, CHANGE_SOUNDS[event.change] ?? "clack");
      case "critical-hit":
        return show({ board, caption, banner: say("page-throwdown-critical-hit") }, sound);
      case "round-won": {
        const name = props.seats[event.seat]?.name ?? "";
        const banner =
          event.seat === own ? say("page-throwdown-you-win-round") : say("page-throwdown-wins-round", { name });
        return show({ board, caption, banner }, own === undefined || own === event.seat ? "good" : "bad");
      }
      default:
        return show({ board, caption }, sound);
    }
  }

  useEventPlayer<GameView, GameEvent>(props, (event, showing) => {
    // An opponent's secret choice moves nothing, and mustn't interrupt one's own.
    if (event.type === "committed") return;
    return stage ? stage.perform(showing, () => perform(event, showing)) : perform(event, showing);
  });
  return { moment, hurry: () => hurry.current() };
}
