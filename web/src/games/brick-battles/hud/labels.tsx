import { classes, Icon } from "../../../shell/kit";
import { Pin, type Stage } from "../../../stage";
import { stopsInReach } from "../controls/pointing";
import type { Turn } from "../controls/turn";
import { ITEM_ICONS } from "../icons";
import { above, piecesById, raiderAgainst } from "../pieces";
import type { FloatingText } from "../scene/animations/context";
import type { GameView } from "../types";
import { percent } from "./prompt-text";
import "./labels.css";

interface LabelsProps {
  stage: Stage;
  view: GameView;
  turn: Turn;
  floating?: FloatingText & { id: number };
  busy: boolean;
}

/** Tags over the field. All that they say is also in the prompt, the dock or the log. */
export function Labels({ stage, view, turn, floating, busy }: LabelsProps) {
  const { chip, task, forecast } = turn;
  const waiting = busy || forecast ? [] : piecesById(view, view.yet_to_move);
  // The chosen figure's tag comes last, and so lies on top.
  waiting.sort((a, b) => Number(a.id === chip?.id) - Number(b.id === chip?.id));
  const raider = forecast && raiderAgainst(view, forecast.gun.side);
  const items = task ? stopsInReach(task, view).filter(({ item }) => item) : [];
  return (
    <div aria-hidden="true">
      {items.map((piece) => (
        <Pin key={piece.id} stage={stage} at={above(piece)}>
          <span class="bb-tag item" data-piece={piece.id}>
            {piece.item && <Icon path={ITEM_ICONS[piece.item]} />}
          </span>
        </Pin>
      ))}
      {waiting.map((piece) => (
        <Pin key={piece.id} stage={stage} at={above(piece)}>
          <span
            class={classes("bb-tag", `side-${piece.side}`, piece.id === chip?.id && "chosen")}
            data-piece={piece.id}
          >
            {piece.number}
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
      {floating && (
        <Pin key={floating.id} stage={stage} at={floating.at}>
          <span class="bb-floating">{floating.text}</span>
        </Pin>
      )}
    </div>
  );
}
