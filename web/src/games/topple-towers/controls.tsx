// What to do next, and the buttons and keys that do it.
import { useEffect, useRef } from "preact/hooks";
import { announce, Button, classes, Icon, Name, Prompt, useKeys } from "../../shell/kit";
import { describe, powerWord, targets } from "./aim";
import { type Aiming, steadyHand } from "./aiming";
import { campOf, standing } from "./places";
import type { Props } from "./props";

const SWAP = "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4";
const KEYS_HELP = "Arrows aim and set the power, a number picks a tower, S changes side, and Enter flicks.";

interface ControlsProps {
  table: Props;
  aiming: Aiming;
  build(): void;
}

/** True if the key was used. */
function aimByKey(event: KeyboardEvent, { view }: Props, aiming: Aiming): boolean {
  const aim = aiming.aim.peek();
  if (!aim) return false;
  const key = event.key.toLowerCase();
  const stride = event.shiftKey ? 5 : 1;
  const tower = targets(view, aim.seat).find(({ number }) => `${number}` === key);
  if (key === "escape") aiming.cancel();
  else if (["f", "enter", " "].includes(key)) event.repeat || aiming.release(event.timeStamp);
  else if (key === "arrowleft") aiming.adjust({ direction: aim.direction - 0.5 * stride });
  else if (key === "arrowright") aiming.adjust({ direction: aim.direction + 0.5 * stride });
  else if (key === "arrowup") aiming.adjust({ strength: aim.strength + 0.02 * stride });
  else if (key === "arrowdown") aiming.adjust({ strength: aim.strength - 0.02 * stride });
  else if (key === "s") aiming.switchSide();
  else if (tower) aiming.pointAt(tower.point);
  else return false;
  return true;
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

function AimPanel({ table, aiming }: Omit<ControlsProps, "build">) {
  const aim = aiming.aim.value;
  const words = aim ? describe(table.view, aim) : "";
  useEffect(() => {
    const timer = setTimeout(() => announce(words), 500);
    return () => clearTimeout(timer);
  }, [words]);
  if (!aim) return null;
  const word = powerWord(aim.strength, aiming.suggested?.strength ?? aim.strength);
  return (
    <div class="tt-panel">
      <Button size="small" shortcut="S" aria-label="Flick from the other side" onClick={aiming.switchSide}>
        <Icon path={SWAP} />
        Side
      </Button>
      <label class={classes("tt-power", word !== "Good" && "poor")}>
        <span>
          Power <b>{word}</b>
        </span>
        <input
          type="range"
          min="0"
          max="100"
          value={Math.round(aim.strength * 100)}
          onInput={(event) => aiming.adjust({ strength: event.currentTarget.valueAsNumber / 100 })}
          onKeyDown={(event) => {
            if (!/^(Enter|Escape)$/.test(event.key)) return;
            event.preventDefault();
            aimByKey(event, table, aiming);
          }}
        />
      </label>
      <label class="tt-steady" title="Flick with a practised player's timing in place of your own">
        <input
          type="checkbox"
          checked={steadyHand.value}
          onChange={(event) => {
            steadyHand.value = event.currentTarget.checked;
          }}
        />
        Time it for me
      </label>
    </div>
  );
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

export function AimPrompt({ slack }: { slack: boolean }) {
  if (slack) return <Prompt class="tt-how">Pull back towards you, or let go to start again.</Prompt>;
  return (
    <Prompt class="tt-how" title="Drag back to aim.">
      {steadyHand.value ? "Let go to flick." : "Let go when the cone is narrowest."}
      <small>Or use the arrow keys, then Enter.</small>
    </Prompt>
  );
}
