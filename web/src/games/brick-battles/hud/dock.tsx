import { useState } from "preact/hooks";
import { Button, classes, Icon, say, useFollowUp } from "../../../shell/kit";
import type { Turn } from "../controls/turn";
import type { Hinting } from "../controls/use-hint";
import type { GameView } from "../types";
import { AimControls } from "./aim-controls";
import { Tile, Tray } from "./tray";
import "./dock.css";

interface DockProps {
  turn: Turn;
  phase: GameView["phase"];
  hinting?: Hinting;
  /** Whether the story stands in the place of the prompt and the tray. */
  story: boolean;
  /** Whether the choice would harm the player's own side. */
  warns: boolean;
}

/** Every action goes through this button, which keeps its place even while there is nothing to confirm. */
function Confirm({ turn, phase, story, warns }: DockProps) {
  const { task, action, finishing, aimer } = turn;
  if (story) return <Button onClick={turn.cancel}>{say("page-brick-battles-own-set-up")}</Button>;
  const usual = phase === "set-up" ? "place" : phase === "attacking" ? "fire" : "move";
  const label = finishing
    ? say(`page-brick-battles-confirm-${phase === "set-up" ? "quick-set-up" : "end-turn"}`)
    : (task?.confirm ?? say(`page-brick-battles-confirm-${usual}`));
  return (
    <Button
      class="bb-confirm"
      kind={!action ? "plain" : aimer || warns ? "danger" : "primary"}
      shortcut="Enter"
      disabled={!action}
      onClick={() => turn.act(action)}
    >
      {label}
    </Button>
  );
}

function Finish({ turn, phase }: DockProps) {
  const { finish, finishing, chip, untouched } = turn;
  if (finishing) {
    return (
      <Button shortcut="Esc" onClick={turn.cancel}>
        {say("page-brick-battles-go-back")}
      </Button>
    );
  }
  const next = !turn.guided && (phase === "set-up" ? untouched : !chip);
  return (
    <Button kind={finish && next ? "primary" : "plain"} shortcut="X" disabled={!finish} onClick={turn.askToFinish}>
      {say(phase === "set-up" ? "page-brick-battles-quick-set-up" : "page-brick-battles-end-turn")}
    </Button>
  );
}

/** The controls of the player whose turn it is. A small screen has room for either the tray or the sliders. */
export function Dock(props: DockProps) {
  const { turn, phase, hinting, story } = props;
  const { aimer, forecast, takeBack } = turn;
  // "Go back" comes up where "End turn" was, so a double tap would close the warning unread.
  useFollowUp(turn.finishing);
  const [adjusted, setAdjusted] = useState<string>();
  const adjusting = aimer !== undefined && adjusted === aimer.gun.id;
  return (
    <div class={classes("bb-dock", adjusting && "adjusting")}>
      {!story && <Tray turn={turn} />}
      {aimer && forecast && <AimControls key={aimer.gun.id} turn={turn} aimer={aimer} forecast={forecast} />}
      <div class="bb-actions">
        {hinting && (
          <Tile
            word={say("page-brick-battles-hint")}
            class={hinting.thinking ? "thinking" : ""}
            aria-keyshortcuts="H"
            aria-busy={hinting.thinking}
            disabled={!turn.tasks.length && !turn.finish}
            onClick={hinting.ask}
          >
            <Icon name="hint" />
          </Tile>
        )}
        {phase === "movement" && (
          <Tile
            word={say("page-brick-battles-take-back")}
            class={aimer ? "bb-spare" : ""}
            aria-keyshortcuts="Z"
            disabled={!takeBack}
            onClick={() => turn.act(takeBack)}
          >
            <Icon name="undo" />
          </Tile>
        )}
        {(aimer || phase === "attacking") && (
          <Tile
            word={say("page-brick-battles-adjust")}
            class="bb-adjust"
            aria-pressed={adjusting}
            disabled={!aimer}
            onClick={() => setAdjusted(adjusting ? undefined : aimer?.gun.id)}
          >
            <Icon name="sliders" />
          </Tile>
        )}
        <Confirm {...props} />
        <Finish {...props} />
      </div>
    </div>
  );
}
