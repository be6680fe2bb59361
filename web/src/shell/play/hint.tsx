import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sight } from "../../generated/tables";
import { chanceOf, mixOf, percent } from "../advice";
import { Button, message, say } from "../kit";
import type { Advice, TableProps } from "../screen";

function AdviceText({ advice }: { advice: Advice<unknown> }) {
  const plays = mixOf(advice)
    .slice(0, 5)
    .map(({ label, label_data, share }) =>
      message("page-play-advice-play", { play: label_data ?? label, share: percent(share) }),
    );
  return (
    <p class="soft" role="status">
      {say("page-play-advice", { chance: chanceOf(advice), plays })}
    </p>
  );
}

/** A hint in words, and the button that asks for it where there is a choice to make. */
export function useHint(props: TableProps & { sight: Sight }): Record<"button" | "advice", ComponentChildren> {
  const { hint, sight, busy } = props;
  const [advice, setAdvice] = useState<Advice<unknown> | null>(null);
  useEffect(() => setAdvice(null), [props.step, props.viewSeat]);
  const hasChoice = sight.offers.some(
    ({ choices, ranges }, place) => place || Object.keys({ ...choices, ...ranges })[0],
  );
  return {
    button: hint && hasChoice && (
      <Button kind="quiet" icon="hint" disabled={busy} onClick={async () => setAdvice(await hint())}>
        {say("page-play-hint")}
      </Button>
    ),
    advice: advice && <AdviceText advice={advice} />,
  };
}
