import type { Vector3 } from "three";
import { classes, Icon } from "../../../shell/kit";
import { Pin, type Stage } from "../../../stage";
import { ITEM_ICONS } from "../icons";
import { prizes } from "../play/pointing";
import type { Turn } from "../play/turn";
import { percent } from "../play/words";
import { above, numberOf, thingsIn } from "../things";
import type { GameView } from "../types";

export interface Shout {
  id: number;
  at: Vector3;
  text: string;
}

interface LabelsProps {
  stage: Stage;
  view: GameView;
  turn: Turn;
  shouts: Shout[];
  busy: boolean;
}

/** Tags over the field. All that they say is also in the prompt, the tray or the log. */
export function Labels({ stage, view, turn, shouts, busy }: LabelsProps) {
  const { chip, task, forecast } = turn;
  const waiting = busy || forecast ? [] : thingsIn(view).filter(({ id }) => view.yet_to_move.includes(id));
  const items = task ? prizes(task, view).filter(({ item }) => item) : [];
  return (
    <div aria-hidden="true">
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
      {items.map((thing) => (
        <Pin key={thing.id} stage={stage} at={above(thing)}>
          <span class="bb-tag item" data-piece={thing.id}>
            <Icon path={ITEM_ICONS[thing.item ?? ""] ?? ""} />
          </span>
        </Pin>
      ))}
      {forecast?.target && (
        <Pin stage={stage} at={above(forecast.target)}>
          <span class="bb-tag odds" data-piece={forecast.target.id}>
            <Icon name="target" /> {percent(forecast.chance)}
          </span>
        </Pin>
      )}
      {shouts.map(({ id, at, text }) => (
        <Pin key={id} stage={stage} at={at}>
          <span class="bb-shout">{text}</span>
        </Pin>
      ))}
    </div>
  );
}
