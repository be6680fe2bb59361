import { useEffect } from "preact/hooks";
import { announce, Prompt, say, sayWithElements } from "../../../shell/kit";
import { nameOf } from "../../../shell/seats";
import type { Description } from "../controls/descriptions";
import type { Spot } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import { aboutItem, itemName } from "../names";
import type { PowerUp, Props } from "../types";
import { promptFor } from "./prompt-text";

interface PromptLineProps {
  props: Props;
  turn: Turn;
  spot?: Spot;
  touch: boolean;
  /** The power-up that is open in the guide. */
  guide: PowerUp | null;
  /** The answer to a press that did nothing. */
  answer?: Description;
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
  const players = <strong>{say("page-brick-battles-prompt-players", { names })}</strong>;
  return (
    <Prompt waiting>
      {sayWithElements(`page-brick-battles-prompt-waiting-${view.phase}`, { players, count: names.length })}
    </Prompt>
  );
}

/** The line above the dock, which a screen reader also hears whenever the choice changes. */
export function PromptLine({ props, turn, spot, touch, guide, answer, caption }: PromptLineProps) {
  const { view, busy } = props;
  const asked = guide ? { title: itemName(guide), text: aboutItem(guide) } : answer;
  const shown = asked ?? (turn.mine ? promptFor(view, turn, spot, touch) : undefined);
  useEffect(() => {
    if (shown && (guide || (turn.chip && !busy))) announce(say("page-brick-battles-prompt-spoken", shown));
  }, [guide, turn.chip?.id, turn.task, turn.forecast?.target, turn.forecast?.chance]);

  if (!asked && busy && caption) return <Prompt waiting>{caption}</Prompt>;
  if (!shown) return <Waiting props={props} />;
  const { title, text } = shown;
  if (!title) return null;
  const waiting = !asked && busy;
  return (
    <Prompt title={waiting || !text ? title : say("page-brick-battles-prompt-title", { title })} waiting={waiting}>
      {text}
    </Prompt>
  );
}
