/** Under the table: what is happening or what to do next, and the buttons that do it. */
import { Button, IconButton, Prompt } from "../../../shell/kit";
import { type Choosing, diceOf } from "../draft";
import type { Drama } from "../drama";
import type { Props } from "../types";
import { askingOf, labelOf } from "../words";
import type { Hinting } from "./hint";
import { stepChoice } from "./keys";
import { keepFocus } from "./projection";

interface DockProps {
  table: Props;
  choosing: Choosing;
  drama: Drama;
  hinting: Hinting;
}

function waitingFor({ toAct, seats, view, mode }: Props): string {
  const names = toAct.map((seat) => seats[seat]?.name).join(" and ");
  if (mode === "replay" || !names) return "";
  return view.committed
    ? `Your choice is sealed. Waiting for ${names}…`
    : `${names} ${toAct[1] ? "are" : "is"} choosing…`;
}

export function Dock({ table, choosing, drama, hinting }: DockProps) {
  const { view } = table;
  const { actions, ready } = choosing;
  const draft = actions.length && !drama.moment && !choosing.sent ? choosing.draft : null;
  const [title, text] = draft
    ? askingOf(view, draft, ready !== null, actions.length)
    : [undefined, drama.moment?.caption ?? (choosing.sent && actions.length ? "" : waitingFor(table))];
  const playing = view.phase === "play";
  const decline = draft?.dice.length && !playing ? actions.find((action) => !diceOf(action).length) : undefined;
  const confirms = view.phase !== "choose-school" && table.mode === "play" && !table.result;
  const idle = drama.moment ? "Continue" : draft ? "Place your dice" : "Waiting…";
  return (
    <div class="duel-dock">
      <div class="duel-say">
        {text && (
          <Prompt title={title} waiting={!draft} key={drama.moment?.caption}>
            {text}
          </Prompt>
        )}
      </div>
      <div class="duel-buttons">
        {draft && table.hint && (
          <Button
            icon="hint"
            shortcut="H"
            class="duel-ask"
            aria-pressed={hinting.advice !== null}
            aria-busy={hinting.thinking}
            onMouseDown={keepFocus}
            onClick={hinting.toggle}
          >
            <span>{hinting.thinking ? "Thinking…" : "Hint"}</span>
          </Button>
        )}
        {draft && decline && (
          <Button shortcut="N" onClick={() => choosing.send(decline)}>
            {labelOf(decline, view, draft)}
          </Button>
        )}
        {draft && view.phase === "match-attack" && (
          <Button shortcut="→" onMouseDown={keepFocus} onClick={() => stepChoice(choosing, 1)}>
            Other dice
          </Button>
        )}
        {confirms && (
          // One button for all of these, so that the keyboard's focus stays put through a match.
          <Button
            kind={draft && ready ? "primary" : "plain"}
            size="large"
            class="duel-confirm"
            shortcut={drama.moment || (draft && ready) ? "Enter" : undefined}
            disabled={!drama.moment && !(draft && ready)}
            onClick={() => (drama.moment ? drama.hurry() : ready && choosing.send(ready))}
          >
            {draft && ready ? labelOf(ready, view, draft) : idle}
          </Button>
        )}
        {draft && playing && (draft.stance || draft.dice.length > 0) && (
          <IconButton
            label="Take your dice back"
            kind="plain"
            icon="undo"
            onMouseDown={keepFocus}
            onClick={choosing.clear}
          />
        )}
      </div>
    </div>
  );
}
