// The side, the power and the timing of a flick that is being aimed. Without timing, there is room for fine aim.
import { useEffect } from "preact/hooks";
import type { GameView } from "../../../generated/topple-towers";
import { percent } from "../../../shell/advice";
import { announce, Button, classes, Icon, IconButton, say, sayWithElements } from "../../../shell/kit";
import { targetOf, wobbles } from "../geometry";
import type { Aim, Props } from "../types";
import { aimByKey, TURN_DEGREES } from "./aim-keys";
import { autoTiming } from "./steadiness";
import type { Aiming } from "./use-aiming";
import "./aim-panel.css";

const SWAP = "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4";

/** How a flick's power compares with what the server suggests, which is enough to take a tower. */
function ratePower(strength: number, suggested: number): "soft" | "good" | "wild" {
  if (strength < suggested - 0.1) return "soft";
  return strength > suggested + 0.25 ? "wild" : "good";
}

/** For a screen reader. */
function describeAim(view: GameView, aim: Aim): string {
  const target = targetOf(view, aim);
  return say("page-topple-towers-aim", {
    side: aim.side,
    degrees: Number(Math.abs(aim.direction).toFixed(1)),
    way: aim.direction < 0 ? "left" : "right",
    tower: target?.number ?? 0,
    height: target?.height ?? 0,
    percent: Math.round(aim.strength * 100),
  });
}

export function AimPanel({ table, aiming }: { table: Props; aiming: Aiming }) {
  const aim = aiming.aim.value;
  const words = aim ? describeAim(table.view, aim) : "";
  useEffect(() => {
    const timer = setTimeout(() => announce(words), 500);
    return () => clearTimeout(timer);
  }, [words]);
  if (!aim) return null;
  // With no wobble, a hard flick isn't wild, and a player wants to repeat a power exactly.
  const power = wobbles(table.view.hand) ? ratePower(aim.strength, aiming.suggested?.strength ?? aim.strength) : null;
  // The page's shortcuts leave a focused field alone, so each field passes on the keys that aren't its own.
  const keysBut = (own: RegExp) => (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || own.test(event.key)) return;
    if (aimByKey(event, table, aiming)) event.preventDefault();
  };
  const turn = (way: number) => aiming.adjust({ direction: aim.direction + way * TURN_DEGREES });
  return (
    <div class="tt-panel">
      <Button size="small" shortcut="S" aria-label={say("page-topple-towers-other-side")} onClick={aiming.switchSide}>
        <Icon path={SWAP} />
        {say("page-topple-towers-side")}
      </Button>
      <label class={classes("tt-power", power && power !== "good" && "poor")}>
        <span>
          {sayWithElements("page-topple-towers-power", {
            rating: <b>{power ? say("page-topple-towers-power-rating", { power }) : percent(aim.strength)}</b>,
          })}
        </span>
        <input
          type="range"
          min="0"
          max="100"
          // Stretched at the soft end, where a little power makes a great difference.
          value={Math.round(Math.sqrt(aim.strength) * 100)}
          aria-valuetext={percent(aim.strength)}
          onInput={(event) => aiming.adjust({ strength: (event.currentTarget.valueAsNumber / 100) ** 2 })}
          onKeyDown={keysBut(/^(Page|Home|End)/)}
        />
      </label>
      {aiming.timingCounts ? (
        <label class="tt-steady" title={say("page-topple-towers-auto-timing-about")}>
          <input
            type="checkbox"
            checked={autoTiming.value}
            onKeyDown={keysBut(/^ $/)}
            onChange={(event) => {
              autoTiming.value = event.currentTarget.checked;
            }}
          />
          {say("page-topple-towers-auto-timing")}
        </label>
      ) : (
        <div class="tt-turns">
          <IconButton kind="plain" icon="back" label={say("page-topple-towers-aim-left")} onClick={() => turn(-1)} />
          <IconButton kind="plain" icon="next" label={say("page-topple-towers-aim-right")} onClick={() => turn(1)} />
        </div>
      )}
    </div>
  );
}
