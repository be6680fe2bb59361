/** Plays a step's events one by one: what the table shows, what is said, what is heard, and for how long. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, GameView } from "../../generated/throwdown";
import { play, type Sound } from "../../shell/kit";
import { type Showing, useEventPlayer } from "../../shell/screen";
import type { Stage } from "../../stage";
import { type Board, boardAfter, boardOf } from "./board";
import { mustRemember } from "./memory";
import type { Props } from "./types";
import { VERDICTS } from "./words";

export interface Moment {
  board: Board;
  caption: string;
  /** Across the middle of the table, in large letters. */
  cry?: string;
  /** The cards are turned, but the verdict isn't in yet. */
  suspense?: boolean;
}

export interface Drama {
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

export function useDrama(props: Props, stage: Stage | undefined): Drama {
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
    const show = async (next: Moment, ms: number, sound?: Sound) => {
      if (showing.signal.aborted) return;
      setMoment(next);
      if (sound) play(sound);
      await new Promise<void>((resolve) => {
        hurry.current = resolve;
        void showing.wait(ms).then(resolve);
      });
    };
    const lookMs = mustRemember(props) ? 1700 : 0;
    const own = props.mine.length === 1 ? props.mine[0] : undefined;
    const [caption, sound] = [showing.text, SOUNDS[event.type]];

    switch (event.type) {
      case "revealed":
        setRecap([]);
        await show({ board: before, caption: "", cry: "Throw down!" }, 600, "whoosh");
        await show({ board, caption: "", suspense: true }, 750, "reveal");
        return show(
          { board, caption: VERDICTS[event.outcome][1] },
          1600,
          event.outcome === "standoff" ? "thud" : "clash",
        );
      case "discarded":
        setRecap((losses) => [...losses, { seat: event.seat, die: event.die, why: caption }]);
        return show({ board, caption }, event.cause === "spare" ? 1400 : 2200, sound);
      case "retrieved":
      case "knock-kept":
        setRecap((losses) => losses.filter(({ seat, die }) => seat !== event.seat || !event.dice.includes(die)));
        return show({ board, caption }, 1400, sound);
      case "rerolled":
        return show({ board, caption: lookMs ? "Remember the new numbers." : "Re-rolling…" }, 1000 + lookMs, sound);
      case "round-started":
        setRecap([]);
        return show({ board, caption: "", cry: `Round ${event.round}` }, 1500 + lookMs, sound);
      case "critical-hit":
        return show({ board, caption, cry: "Critical hit!" }, 1500, sound);
      case "round-won": {
        const cry = `${event.seat === own ? "You win" : `${props.seats[event.seat]?.name} wins`} the round`;
        return show({ board, caption, cry }, 2200, own === undefined || own === event.seat ? "good" : "bad");
      }
      default:
        return show({ board, caption }, event.type === "school-chosen" ? 900 : 1400, sound);
    }
  }

  useEventPlayer<GameView, GameEvent>(props, (event, showing) => {
    // An opponent's secret choice moves nothing, and mustn't interrupt one's own.
    if (event.type === "committed") return;
    return stage ? stage.perform(showing, () => perform(event, showing)) : perform(event, showing);
  });
  return { moment, recap: recap.map(({ why }) => why), hurry: () => hurry.current() };
}
