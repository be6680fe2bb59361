// The foot of the screen: what to do next, and the buttons and keys that do it.
import { useRef } from "preact/hooks";
import { announce, Button, classes, say, useFollowUp, useKeys } from "../../../shell/kit";
import { campOf } from "../geometry";
import { TurnPrompt } from "../hud/turn-prompt";
import type { Props } from "../types";
import { aimByKey } from "./aim-keys";
import { AimPanel } from "./aim-panel";
import type { Hinting } from "./hint";
import type { Aiming } from "./use-aiming";
import "./dock.css";

interface DockProps {
  table: Props;
  aiming: Aiming;
  hinting: Hinting;
  build(): void;
}

export function Dock({ table, aiming, hinting, build }: DockProps) {
  const { view, offers, mode, result } = table;
  const { active } = aiming;
  const dock = useRef<HTMLDivElement>(null);
  const idle = offers.length === 0;
  const hinted = hinting.best?.action;
  const pointed = (move: string) =>
    !active && !idle && (hinted?.type === move || table.scenario?.points.includes(move));
  const begin = () => {
    aiming.begin(hinted?.type === "flick" ? hinted : undefined);
    dock.current?.querySelector<HTMLElement>(".tt-bomb")?.focus();
    announce(say("page-topple-towers-keys"));
  };
  // Flick comes where Bomb was, and Build where Back was.
  useFollowUp(active);
  useKeys((event) => {
    if (active) return aimByKey(event, table, aiming);
    const action = { b: build, f: begin, h: hinting.toggle }[event.key.toLowerCase()];
    if (idle || event.repeat || !action) return false;
    action();
    return true;
  });

  const { roll } = campOf(view, table.viewSeat ?? view.seat);
  return (
    <div class={classes("tt-dock", active && "aiming")} ref={dock}>
      {active ? <AimPanel table={table} aiming={aiming} /> : <TurnPrompt table={table} hinting={hinting} />}
      {mode === "play" && !result && (
        // The same two buttons serve before and while aiming, so that the keyboard's focus stays put.
        <div class="tt-actions">
          <Button
            class={classes("tt-build", pointed("build") && "pointed")}
            kind={active ? "plain" : "primary"}
            icon={active ? "back" : "die"}
            shortcut={active ? "Escape" : "B"}
            disabled={idle}
            onClick={() => (active ? aiming.cancel() : build())}
          >
            <span>
              {active ? say("page-topple-towers-back") : say("page-topple-towers-build")}
              {!active && <small>{say("page-topple-towers-build-about", { count: roll })}</small>}
            </span>
          </Button>
          <Button
            class={classes("tt-bomb", pointed("flick") && "pointed")}
            kind="danger"
            icon="target"
            shortcut={active ? "Enter" : "F"}
            disabled={idle}
            onClick={(event) => (active ? aiming.release(event.timeStamp) : begin())}
          >
            <span>
              {active ? say("page-topple-towers-flick") : say("page-topple-towers-bomb")}
              {!active && <small>{say("page-topple-towers-bomb-about")}</small>}
            </span>
          </Button>
          {hinting.toggle && !active && (
            <Button
              class="tt-hint"
              icon="hint"
              shortcut="H"
              aria-pressed={hinted !== undefined}
              disabled={idle}
              onClick={hinting.toggle}
            >
              {say("page-topple-towers-hint")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
