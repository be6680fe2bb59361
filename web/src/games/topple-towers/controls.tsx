// What to do next, and the buttons and keys that do it.
import { useRef } from "preact/hooks";
import { announce, Button, classes, Name, Prompt, useKeys } from "../../shell/kit";
import { AimPanel, aimByKey } from "./aim-controls";
import type { Aiming } from "./aiming";
import { campOf, standing } from "./places";
import type { Props } from "./props";

const KEYS_HELP = "Arrows aim and set the power, a number picks a tower, S changes side, and Enter flicks.";

interface ControlsProps {
  table: Props;
  aiming: Aiming;
  build(): void;
}

function TurnPrompt({ table: { view, offers, seats, mine, result, busy, mode, rules } }: { table: Props }) {
  if (result || mode === "replay") return null;
  const name = seats[view.seat]?.name ?? "";
  if (!offers.length) {
    return busy ? null : (
      <Prompt waiting>
        Waiting for <Name>{name}</Name>…
      </Prompt>
    );
  }
  const goal = rules.towers * rules.height;
  const rival = campOf(view, 1 - view.seat);
  const needs = goal - standing(rival);
  let advice = "Build your towers, or bomb theirs.";
  if (view.turns < 2)
    advice = `Roll ${rules.piece_from}${rules.piece_from < 6 ? " or more" : ""} to stack a die. First to stack ${goal} wins.`;
  else if (needs <= rival.roll && needs < goal) advice = `${seats[1 - view.seat]?.name} could win on the next roll!`;
  return <Prompt title={mine.length > 1 ? `${name}'s turn.` : "Your turn."}>{advice}</Prompt>;
}

export function Controls({ table, aiming, build }: ControlsProps) {
  const { view, offers, mode, result } = table;
  const { active } = aiming;
  const dock = useRef<HTMLDivElement>(null);
  const idle = offers.length === 0;
  const begin = () => {
    aiming.begin();
    dock.current?.querySelector<HTMLElement>(".tt-bomb")?.focus();
    announce(KEYS_HELP);
  };
  useKeys((event) => {
    if (active) return aimByKey(event, table, aiming);
    const action = { b: build, f: begin }[event.key.toLowerCase()];
    if (idle || event.repeat || !action) return false;
    action();
    return true;
  });

  const { roll } = campOf(view, table.eyes ?? view.seat);
  return (
    <div class={classes("tt-dock", active && "aiming")} ref={dock}>
      {active ? <AimPanel table={table} aiming={aiming} /> : <TurnPrompt table={table} />}
      {mode === "play" && !result && (
        // The same two buttons serve both stages, so that the keyboard's focus stays put.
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
              {active ? "Back" : "Build"}
              {!active && <small>{roll === 1 ? "Roll 1 die" : `Roll ${roll} dice`}</small>}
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
              {active ? "Flick" : "Bomb"}
              {!active && <small>Flick at a tower</small>}
            </span>
          </Button>
        </div>
      )}
    </div>
  );
}
