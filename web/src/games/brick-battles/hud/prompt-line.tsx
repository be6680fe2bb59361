import { useEffect } from "preact/hooks";
import { announce, Prompt, say, sayWithElements } from "../../../shell/kit";
import { nameOf } from "../../../shell/seats";
import type { Description } from "../controls/descriptions";
import type { Spot } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import type { Props } from "../types";
import { promptFor } from "./prompt-text";
import { isSideName } from "./seat-names";

interface PromptLineProps {
  props: Props;
  turn: Turn;
  spot?: Spot;
  touch: boolean;
  /** What the player has asked about, in the guide or by a press on the field. */
  asked?: Description;
  /** The sentence of the event being shown. */
  caption: string;
}

function Waiting({ props: { view, toAct, seats, result } }: { props: Props }) {
  if (result || view.phase === "over") return <Prompt waiting title={say("page-brick-battles-prompt-over")} />;
  if (view.phase === "shop") {
    const audience = <strong>{say("page-brick-battles-prompt-audience")}</strong>;
    return <Prompt waiting>{sayWithElements("page-brick-battles-prompt-shop", { audience })}</Prompt>;
  }
  const names = toAct.flatMap((seat) => seats[seat] ?? []).map(nameOf);
  // A side's own name is plural.
  const count = names.some(isSideName) ? 2 : names.length;
  const players = <strong>{say("page-brick-battles-prompt-players", { names })}</strong>;
  return (
    <Prompt waiting>{sayWithElements(`page-brick-battles-prompt-waiting-${view.phase}`, { players, count })}</Prompt>
  );
}

/** The dock's first line, which a screen reader also hears whenever the choice changes. */
export function PromptLine({ props, turn, spot, touch, asked, caption }: PromptLineProps) {
  const { view, busy } = props;
  const shown = asked ?? (turn.mine ? promptFor(view, turn, spot, touch) : undefined);
  useEffect(() => {
    if (shown?.title && (asked || !busy))
      announce(say("page-brick-battles-prompt-spoken", { title: shown.title, text: shown.text }));
  }, [asked?.title, turn.chip?.id, turn.task, turn.finishing, turn.hint, turn.forecast?.target, turn.forecast?.chance]);

  if (!asked && busy && (caption || turn.mine)) return <Prompt waiting>{caption}</Prompt>;
  if (!shown) return <Waiting props={props} />;
  const { title, text, warns } = shown;
  return (
    <Prompt
      title={title && text ? say("page-brick-battles-prompt-title", { title }) : title}
      class={warns ? "warns" : ""}
    >
      {text}
    </Prompt>
  );
}
