import { classes, Icon } from "../../../shell/kit";
import { Pin, type Stage } from "../../../stage";
import { ITEM_ICONS } from "../icons";
import { prizes } from "../play/pointing";
import type { Turn } from "../play/turn";
import { percent } from "../play/words";
import type { Shout } from "../show/scene";
import { above, numberOf, raiderOf, thingsById } from "../things";
import type { GameView } from "../types";

interface LabelsProps {
  stage: Stage;
  view: GameView;
  turn: Turn;
  shout?: Shout & { id: number };
  busy: boolean;
}

/** Tags over the field. All that they say is also in the prompt, the tray or the log. */
export function Labels({ stage, view, turn, shout, busy }: LabelsProps) {
  const { chip, task, forecast } = turn;
  const waiting = busy || forecast ? [] : thingsById(view, view.yet_to_move);
  // The chosen figure's tag comes last, and so lies on top.
  waiting.sort((a, b) => Number(a.id === chip?.id) - Number(b.id === chip?.id));
  const raider = forecast && raiderOf(view, 1 - forecast.gun.side);
  const items = task ? prizes(task, view).filter(({ item }) => item) : [];
  return (
    <div aria-hidden="true">
      {items.map((thing) => (
        <Pin key={thing.id} stage={stage} at={above(thing)}>
          <span class="bb-tag item" data-piece={thing.id}>
            <Icon path={ITEM_ICONS[thing.item ?? ""] ?? ""} />
          </span>
        </Pin>
      ))}
      {waiting.map((thing) => (
        <Pin key={thing.id} stage={stage} at={above(thing)}>
          <span
            class={classes("bb-tag", `side-${thing.side}`, thing.id === chip?.id && "chosen")}
            data-piece={thing.id}
          >
            {numberOf(thing.id)}
          </span>
        </Pin>
      ))}
      {raider && raider !== forecast.target && (
        <Pin stage={stage} at={above(raider)}>
          <span class="bb-tag raider" data-piece={raider.id}>
            <Icon name="warning" />
          </span>
        </Pin>
      )}
      {forecast?.target && (
        <Pin stage={stage} at={above(forecast.target)}>
          <span class="bb-tag odds" data-piece={forecast.target.id}>
            <Icon name="target" /> {percent(forecast.chance)}
          </span>
        </Pin>
      )}
      {shout && (
        <Pin key={shout.id} stage={stage} at={shout.at}>
          <span class="bb-shout">{shout.text}</span>
        </Pin>
      )}
    </div>
  );
}
