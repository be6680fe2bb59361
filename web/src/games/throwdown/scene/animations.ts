/** Plays a step's events one by one: what the table shows, what is said, what is heard, and for how long. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, GameView } from "../../../generated/throwdown";
import { play, type Sound, say } from "../../../shell/kit";
import { type Showing, useEventPlayer } from "../../../shell/screen";
import type { Stage } from "../../../stage";
import { type Board, boardAfter, boardOf } from "../board";
import type { Props } from "../types";
import { mustRemember } from "./memory";

export interface Moment {
  board: Board;
  caption: string;
  /** Across the middle of the table, in large letters. */
  banner?: string;
  /** The cards are turned, but the verdict isn't in yet. */
  suspense?: boolean;
}

export interface Animations {
  /** Null unless events are being shown. */
  moment: Moment | null;
  /** Why each die that the last exchange cost was lost. */
  recap: string[];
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

// Shares of an event's time.
const REVEAL = { banner: 0.2, suspense: 0.26, verdict: 0.54 };
// The rest is a look at the new numbers, for a player who must remember them.
const ROLLING = { "round-started": 0.47, rerolled: 0.37 };

export function useAnimations(props: Props, stage: Stage | undefined): Animations {
  const [moment, setMoment] = useState<Moment | null>(null);
  const [recap, setRecap] = useState<{ seat: number; die: number; why: string }[]>([]);
  const running = useRef<{ step: GameView; board: Board } | null>(null);
  const hurry = useRef(() => {});

  useLayoutEffect(() => {
    if (!props.busy) setMoment(null);
  }, [props.busy]);
  useLayoutEffect(() => {
    setMoment(null);
    setRecap([]);
    running.current = null;
  }, [props.jumps]);

  async function perform(event: GameEvent, showing: Showing<GameView>): Promise<void> {
    const before = running.current?.step === showing.after ? running.current.board : boardOf(showing.before);
    const board = boardAfter(before, event);
    running.current = { step: showing.after, board };
    const show = async (next: Moment, sound?: Sound, share = 1) => {
      if (showing.signal.aborted) return;
      setMoment(next);
      if (sound) play(sound);
      await new Promise<void>((resolve) => {
        hurry.current = resolve;
        void showing.wait(showing.ms * share).then(resolve);
      });
    };
    const looks = mustRemember(props, showing.after.covered);
    const own = props.mine.length === 1 ? props.mine[0] : undefined;
    const [caption, sound] = [showing.text, SOUNDS[event.type]];

    switch (event.type) {
      case "revealed": {
        setRecap([]);
        await show({ board: before, caption: "", banner: say("page-throwdown-reveal") }, "whoosh", REVEAL.banner);
        await show({ board, caption: "", suspense: true }, "reveal", REVEAL.suspense);
        const rule = say(`page-throwdown-why-${event.outcome}`);
        return show({ board, caption: rule }, event.outcome === "standoff" ? "thud" : "clash", REVEAL.verdict);
      }
      case "discarded":
        setRecap((losses) => [...losses, { seat: event.seat, die: event.die, why: caption }]);
        return show({ board, caption }, sound);
      case "retrieved":
      case "knock-kept":
        setRecap((losses) => losses.filter(({ seat, die }) => seat !== event.seat || !event.dice.includes(die)));
        return show({ board, caption }, sound);
      case "rerolled":
        if (looks) return show({ board, caption: say("page-throwdown-remember-new") }, sound);
        return show({ board, caption: say("page-throwdown-rerolling") }, sound, ROLLING[event.type]);
      case "round-started": {
        setRecap([]);
        const banner = say("page-throwdown-round", { round: event.round });
        return show({ board, caption: "", banner }, sound, looks ? 1 : ROLLING[event.type]);
      }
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
  return { moment, recap: recap.map(({ why }) => why), hurry: () => hurry.current() };
}
