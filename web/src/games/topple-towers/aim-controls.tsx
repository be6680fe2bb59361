// The keys, the panel and the words that go with aiming.
import { useEffect } from "preact/hooks";
import { announce, Button, classes, Icon, Prompt } from "../../shell/kit";
import { describe, powerWord, targets } from "./aim";
import { type Aiming, steadyHand } from "./aiming";
import type { Props } from "./props";

const SWAP = "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4";

/** True if the key was used. */
export function aimByKey(event: KeyboardEvent, { view }: Props, aiming: Aiming): boolean {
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

export function AimPanel({ table, aiming }: { table: Props; aiming: Aiming }) {
  const aim = aiming.aim.value;
  const words = aim ? describe(table.view, aim) : "";
  useEffect(() => {
    const timer = setTimeout(() => announce(words), 500);
    return () => clearTimeout(timer);
  }, [words]);
  if (!aim) return null;
  const word = powerWord(aim.strength, aiming.suggested?.strength ?? aim.strength);
  // The page's shortcuts leave a focused field alone, so each field passes on the keys that aren't its own.
  const keysBut = (own: RegExp) => (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || own.test(event.key)) return;
    if (aimByKey(event, table, aiming)) event.preventDefault();
  };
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
          onKeyDown={keysBut(/^(Arrow|Page|Home|End)/)}
        />
      </label>
      <label class="tt-steady" title="Flick with a practised player's timing in place of your own">
        <input
          type="checkbox"
          checked={steadyHand.value}
          onKeyDown={keysBut(/^ $/)}
          onChange={(event) => {
            steadyHand.value = event.currentTarget.checked;
          }}
        />
        Time it for me
      </label>
    </div>
  );
}

export function AimPrompt({ slack }: { slack: boolean }) {
  if (slack) return <Prompt class="tt-how">Pull back towards you, or let go to start again.</Prompt>;
  return (
    <Prompt class="tt-how" title="Drag back anywhere.">
      {steadyHand.value ? "Let go to flick." : "Let go when the cone is narrowest."}
      <small>Or use the arrow keys, then Enter.</small>
    </Prompt>
  );
}
