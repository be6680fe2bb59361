import { useState } from "preact/hooks";
import { IconButton, say } from "../../shell/kit";

/** Which of the rounds from 0 to `last` is shown: `current`, until the reader turns to another. */
export function useRoundTurner(current: number, last: number) {
  const [chosen, setChosen] = useState<number>();
  const shown = Math.min(chosen ?? current, last);
  const turnTo = (round: number) => setChosen(round === current ? undefined : round);
  const buttons = last > 0 && (
    <>
      <IconButton
        icon="back"
        label={say("page-tournaments-earlier-round")}
        disabled={shown === 0}
        onClick={() => turnTo(shown - 1)}
      />
      <IconButton
        icon="next"
        label={say("page-tournaments-later-round")}
        disabled={shown === last}
        onClick={() => turnTo(shown + 1)}
      />
    </>
  );
  return { shown, buttons };
}
