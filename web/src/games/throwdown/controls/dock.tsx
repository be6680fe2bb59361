/** Under the table: what is happening or what to do next, and the buttons that do it. */
import { Button, IconButton, Prompt, say } from "../../../shell/kit";
import type { Animations } from "../scene/animations";
import { keepFocus } from "../scene/projection";
import type { Props } from "../types";
import { type Choosing, diceOf } from "./draft";
import type { Hinting } from "./hint";
import { stepChoice } from "./keys";
import { labelOf, promptOf } from "./prompts";
import "./dock.css";

interface DockProps {
  table: Props;
  choosing: Choosing;
  animations: Animations;
  hinting: Hinting;
}

function waitingFor({ toAct, seats, view, mode }: Props): string {
  const names = toAct.map((seat) => seats[seat]?.name ?? "");
  if (mode === "replay" || !names.length) return "";
  return view.committed
    ? say("page-throwdown-sealed", { names })
    : say("page-throwdown-choosing", { names, count: names.length });
}

export function Dock({ table, choosing, animations, hinting }: DockProps) {
  const { view } = table;
  const { actions, ready } = choosing;
  const draft = actions.length && !animations.moment && !choosing.sent ? choosing.draft : null;
  const [title, text] = draft
    ? promptOf(view, draft, ready !== null, actions.length)
    : [undefined, animations.moment?.caption ?? (choosing.sent && actions.length ? "" : waitingFor(table))];
  const playing = view.phase === "play";
  const decline = draft?.dice.length && !playing ? actions.find((action) => !diceOf(action).length) : undefined;
  const confirms = view.phase !== "choose-school" && table.mode === "play" && !table.result;
  const idle = say(
    animations.moment ? "page-throwdown-continue" : draft ? "page-throwdown-place-dice" : "page-throwdown-waiting",
  );
  return (
    <div class="duel-dock">
      <div class="duel-say">
        {text && (
          <Prompt title={title} waiting={!draft} key={animations.moment?.caption}>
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
            <span>{say(hinting.thinking ? "page-throwdown-thinking" : "page-throwdown-hint")}</span>
          </Button>
        )}
        {draft && decline && (
          <Button shortcut="N" onClick={() => choosing.send(decline)}>
            {labelOf(decline, view, draft)}
          </Button>
        )}
        {draft && view.phase === "match-attack" && (
          <Button shortcut="→" onMouseDown={keepFocus} onClick={() => stepChoice(choosing, 1)}>
            {say("page-throwdown-other-dice")}
          </Button>
        )}
        {confirms && (
          // One button for all of these, so that the keyboard's focus stays put through a match.
          <Button
            kind={draft && ready ? "primary" : "plain"}
            size="large"
            class="duel-confirm"
            shortcut={animations.moment || (draft && ready) ? "Enter" : undefined}
            disabled={!animations.moment && !(draft && ready)}
            onClick={() => (animations.moment ? animations.hurry() : ready && choosing.send(ready))}
          >
            {draft && ready ? labelOf(ready, view, draft) : idle}
          </Button>
        )}
        {draft && playing && (draft.stance || draft.dice.length > 0) && (
          <IconButton
            label={say("page-throwdown-clear")}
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
