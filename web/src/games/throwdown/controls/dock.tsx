/** Under the table: what is happening or what to do next, and the buttons that do it. */
import { Button, IconButton, Prompt, say } from "../../../shell/kit";
import type { Animations } from "../scene/animations";
import { keepFocus } from "../scene/projection";
import type { Props } from "../types";
import type { Choosing, Draft } from "./draft";
import type { Hinting } from "./hint";
import { stepChoice } from "./keys";
import { costPrompt, labelOf, promptOf } from "./prompts";
import type { Spares } from "./spares";
import "./dock.css";

interface DockProps {
  table: Props;
  choosing: Choosing;
  animations: Animations;
  hinting: Hinting;
  spares: Spares | null;
}

function waitingFor({ toAct, seats, view, mode, viewSeat }: Props): string {
  const names = toAct.filter((seat) => seat !== viewSeat).map((seat) => seats[seat]?.name ?? "");
  if (mode === "replay" || !names.length) return "";
  return view.committed
    ? say("page-throwdown-sealed", { names })
    : say("page-throwdown-choosing", { names, count: names.length });
}

/** The confirming button keeps its size and place, so that no other button ever comes up where it just was. */
export function Dock({ table, choosing, animations, hinting, spares }: DockProps) {
  const { view } = table;
  const { moment } = animations;
  const { actions, ready } = choosing;
  const draft = actions.length && !moment && !choosing.sent ? choosing.draft : null;
  const [title, text] = !draft
    ? [undefined, moment?.caption ?? (choosing.sent && actions.length ? "" : waitingFor(table))]
    : spares?.example
      ? costPrompt(spares.example)
      : promptOf(table, draft, ready !== null, actions.length);
  // A lesson's own prompt is enough, until a play is half made or would cost spare dice.
  const isGuided = table.scenario?.points.length && draft && !spares?.example && (ready || !draft.dice.length);
  const confirms = (view.phase !== "choose-school" || moment) && table.mode === "play" && !table.result;
  const goOn = moment?.gathering ? "page-throwdown-both-looking" : "page-throwdown-continue";
  const pick = view.phase === "play" ? "page-throwdown-place-dice" : "page-throwdown-pick-die";
  const idle = say(moment ? goOn : draft ? pick : "page-throwdown-waiting");
  return (
    <div class="duel-dock">
      <div class="duel-say">
        {text && !isGuided && (
          <Prompt title={title} waiting={!draft} key={moment?.caption}>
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
        {confirms && (
          // One button for all of these, so that the keyboard's focus stays put through a match.
          <Button
            kind={(draft && ready) || moment?.gathering ? "primary" : "plain"}
            size="large"
            class="duel-confirm"
            shortcut={moment || (draft && ready) ? "Enter" : undefined}
            disabled={!moment && !(draft && ready)}
            onClick={() => (moment ? animations.hurry() : ready && choosing.send(ready))}
          >
            {draft && ready ? labelOf(ready, table, draft) : idle}
          </Button>
        )}
        {draft && <OtherChoice table={table} draft={draft} choosing={choosing} />}
      </div>
    </div>
  );
}

/** It only changes the draft. Nothing is sent until that is confirmed. */
function OtherChoice({ table, draft, choosing }: { table: Props; draft: Draft; choosing: Choosing }) {
  const { view } = table;
  const { decline } = choosing;
  const shared = { class: "duel-other", onMouseDown: keepFocus };
  if (view.phase === "match-attack") {
    return (
      <Button {...shared} shortcut="→" onClick={() => stepChoice(choosing, 1)}>
        {say("page-throwdown-other-dice")}
      </Button>
    );
  }
  if (choosing.ready === decline) return null;
  return decline ? (
    <Button {...shared} shortcut="N" onClick={() => choosing.adopt(decline)}>
      {labelOf(decline, table, draft)}
    </Button>
  ) : (
    view.phase === "play" && (draft.stance || draft.dice.length > 0) && (
      <IconButton {...shared} label={say("page-throwdown-clear")} kind="plain" icon="undo" onClick={choosing.clear} />
    )
  );
}
