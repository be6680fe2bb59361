// The foot of the screen: what to do next, and the buttons and keys that do it.
import { useRef } from "preact/hooks";
import { announce, Button, classes, say, useKeys } from "../../../shell/kit";
import { campOf } from "../geometry";
import { TurnPrompt } from "../hud/turn-prompt";
import type { Props } from "../types";
import { aimByKey } from "./aim-keys";
import { AimPanel } from "./aim-panel";
import type { Aiming } from "./use-aiming";
import "./dock.css";

interface DockProps {
  table: Props;
  aiming: Aiming;
  build(): void;
}

export function Dock({ table, aiming, build }: DockProps) {
  const { view, offers, mode, result } = table;
  const { active } = aiming;
  const dock = useRef<HTMLDivElement>(null);
  const idle = offers.length === 0;
  const begin = () => {
    aiming.begin();
    dock.current?.querySelector<HTMLElement>(".tt-bomb")?.focus();
    announce(say("page-topple-towers-keys"));
  };
  useKeys((event) => {
    if (active) return aimByKey(event, table, aiming);
    const action = { b: build, f: begin }[event.key.toLowerCase()];
    if (idle || event.repeat || !action) return false;
    action();
    return true;
  });

  const { roll } = campOf(view, table.viewSeat ?? view.seat);
  return (
    <div class={classes("tt-dock", active && "aiming")} ref={dock}>
      {active ? <AimPanel table={table} aiming={aiming} /> : <TurnPrompt table={table} />}
      {mode === "play" && !result && (
        // The same two buttons serve before and while aiming, so that the keyboard's focus stays put.
        <div
          class="tt-actions"
          onKeyDownCapture={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
        >
          <Button
            class="tt-build"
            kind={active ? "plain" : "primary"}
            icon={active ? "back" : "die"}
            shortcut={active ? "Escape" : "B"}
            disabled={idle}
            onClick={(event) => event.detail < 2 && (active ? aiming.cancel() : build())}
          >
            <span>
              {active ? say("page-topple-towers-back") : say("page-topple-towers-build")}
              {!active && <small>{say("page-topple-towers-build-about", { count: roll })}</small>}
            </span>
          </Button>
          <Button
            class="tt-bomb"
            kind="danger"
            icon="target"
            shortcut={active ? "Enter" : "F"}
            disabled={idle}
            onClick={(event) => event.detail < 2 && (active ? aiming.release(event.timeStamp) : begin())}
          >
            <span>
              {active ? say("page-topple-towers-flick") : say("page-topple-towers-bomb")}
              {!active && <small>{say("page-topple-towers-bomb-about")}</small>}
            </span>
          </Button>
        </div>
      )}
    </div>
  );
}
