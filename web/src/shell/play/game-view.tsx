import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import type { Sight } from "../../generated/tables";
import { Problem, say, sayWithElements } from "../kit";
import { useFollowUp, useQuestion, withdrawQuestion } from "../kit/guard";
import type { TableProps } from "../screen";
import type { FoundScreen } from "./find-screen";
import { OwnScreen } from "./own-screen";
import { PlainScreen } from "./plain-screen";
import type { Playback } from "./playback";

interface GameViewProps {
  found: FoundScreen;
  playback: Playback;
  sight: Sight;
  screen: Pick<
    TableProps,
    | "game"
    | "rules"
    | "seats"
    | "mode"
    | "mine"
    | "busy"
    | "act"
    | "preview"
    | "hint"
    | "betterMove"
    | "lookAs"
    | "scenario"
  >;
}

/** Guards each decision. Gives an `act` that tells the guard when one has been made. */
function useGuardedAct({ seat, offers }: Sight, turns: number | undefined, { busy, act }: GameViewProps["screen"]) {
  const acts = useRef(0);
  const asking = !busy && offers.length > 0;
  const kinds = new Set(offers.map(({ action }) => (action as { type: string }).type));
  useQuestion(asking ? `${seat} ${turns} ${[...kinds].sort()}` : null);
  // The same question again, such as the next move of a turn.
  useFollowUp(asking ? acts.current : null);
  return (action: unknown) => {
    if (!busy) {
      acts.current++;
      withdrawQuestion();
    }
    return act(action);
  };
}

/** The game's own screen, its pieces or its words, for a live table and a replay alike. */
export function GameView({ found, playback, sight, screen }: GameViewProps) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  useEffect(() => {
    const onHide = () => document.hidden && playback.skipEvent();
    document.addEventListener("visibilitychange", onHide);
    return () => document.removeEventListener("visibilitychange", onHide);
  }, [playback]);

  playback.wording = found.module?.wording;
  const update = playback.shown.value;
  const act = useGuardedAct(sight, update?.turns, screen);
  if (!update) return null;
  if (error) {
    return (
      <div class="centred">
        <Problem>
          {sayWithElements("page-play-not-drawn", { link: <a href="?plain">{say("page-play-not-drawn-link")}</a> })}
        </Problem>
      </div>
    );
  }
  const props: TableProps = {
    ...screen,
    act,
    viewSeat: sight.seat,
    view: sight.view,
    offers: screen.busy ? NO_OFFERS : sight.offers,
    toAct: update.to_act,
    step: update.step,
    turns: update.turns,
    // A scenario's end isn't the game's.
    result: screen.scenario ? null : update.result,
    jumps: playback.jumps.value,
    log: playback.log.value,
  };
  const { module, openStage, Pieces: Screen = PlainScreen, notice } = found;
  if (module) return <OwnScreen {...{ module, openStage, playback }} table={props} />;
  return <Screen {...props} {...{ sight, playback, notice }} />;
}

const NO_OFFERS: never[] = [];
