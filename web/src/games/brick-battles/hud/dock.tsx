import { Button, classes, Icon, IconButton, say } from "../../../shell/kit";
import type { Chip } from "../controls/chips";
import { nextTarget } from "../controls/input";
import type { Turn } from "../controls/turn";
import { ITEM_ICONS } from "../icons";
import { AimControls } from "./aim-controls";
import "./dock.css";

function ChipButton({ chip, turn }: { chip: Chip; turn: Turn }) {
  const held = chip.item && chip.item !== chip.id ? ITEM_ICONS[chip.item] : undefined;
  const label = say("page-brick-battles-chip-label", { name: chip.name, facts: chip.facts });
  return (
    <Button
      class={classes("bb-chip", chip.done && "done")}
      aria-label={label}
      title={label}
      aria-pressed={chip === turn.chip}
      disabled={!turn.tasks.some(({ owner }) => owner === chip.id)}
      onClick={() => turn.choose(chip.id)}
    >
      <Icon path={chip.icon} />
      <span class="bb-chip-mark">{chip.done ? <Icon name="check" /> : chip.mark}</span>
      {held && (
        <span class="bb-chip-held">
          <Icon path={held} />
        </span>
      )}
    </Button>
  );
}

/** The other things that the chosen figure, gun or piece can do. */
function Tools({ turn }: { turn: Turn }) {
  const { own } = turn;
  if (own.length === 1 && own[0]?.role === "main") return null;
  const instant = own.find(({ role }) => role === "instant");
  return (
    <div class="bb-tools">
      {own.map((task) => (
        <Button
          key={task.key}
          size="small"
          kind={task.offer.action.type === "climb" ? "primary" : "plain"}
          aria-pressed={task.role === "instant" ? undefined : task === turn.task}
          shortcut={task === instant ? "G" : task === turn.task || task.role === "instant" ? undefined : "U"}
          onClick={() => (task === turn.task ? turn.cancel() : turn.start(task))}
        >
          <Icon path={task.icon} />
          {task.label}
        </Button>
      ))}
    </div>
  );
}

/** The controls of the player whose turn it is. */
export function Dock({ turn, settingUp }: { turn: Turn; settingUp: boolean }) {
  const { chips, task, action, aimer, forecast, finish, idle } = turn;
  const others = turn.tasks.some(({ owner, role }) => role === "main" && owner !== turn.chip?.id);
  return (
    <>
      <Tools turn={turn} />
      <div class="bb-dock">
        {aimer && forecast && (
          <div class="bb-aim">
            <AimControls key={aimer.gun.id} turn={turn} aimer={aimer} forecast={forecast} />
            <IconButton
              kind="plain"
              icon="target"
              label={say("page-brick-battles-next-target")}
              aria-keyshortcuts="T"
              onClick={() => nextTarget(turn, 1)}
            />
          </div>
        )}
        <div class="bb-chips">
          {chips.map((chip) => (
            <ChipButton key={chip.id} chip={chip} turn={turn} />
          ))}
        </div>
        <div class="bb-actions">
          {/* In set-up it keeps its place, or a second tap on it would land on Quick set-up. */}
          {action || settingUp ? (
            <Button
              kind={!action ? "plain" : aimer ? "danger" : "primary"}
              shortcut="Enter"
              disabled={!action}
              onClick={() => turn.act(action)}
            >
              {task?.confirm ?? say("page-brick-battles-confirm-place")}
            </Button>
          ) : (
            <Button kind={others && !task ? "primary" : "plain"} shortcut="N" disabled={!others} onClick={turn.next}>
              {say("page-brick-battles-next")}
            </Button>
          )}
          <Button
            kind={finish && !action && (settingUp || idle) ? "primary" : "plain"}
            shortcut="X"
            disabled={!finish}
            onClick={() => turn.act(finish)}
          >
            {say(settingUp ? "page-brick-battles-quick-set-up" : "page-brick-battles-end-turn")}
          </Button>
        </div>
      </div>
    </>
  );
}
