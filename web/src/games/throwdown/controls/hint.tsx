/** The expert's advice: the chance of winning, and how often it would make each choice. */
import { useState } from "preact/hooks";
import type { GameAction } from "../../../generated/throwdown";
import { chanceOf, mixOf, percent } from "../../../shell/advice";
import { announce, Icon, IconButton } from "../../../shell/kit";
import type { Advice } from "../../../shell/screen";
import { LOOKS } from "../stances";
import type { Props } from "../types";
import { keepFocus } from "./projection";

export interface Hinting {
  advice: Advice<GameAction> | null;
  thinking: boolean;
  toggle(): void;
}

/** Advice lasts as long as the decision that `key` stands for. */
export function useHint({ hint }: Props, key: string): Hinting {
  const [asked, setAsked] = useState<{ key: string; advice: Advice<GameAction> | null } | null>(null);
  const current = asked?.key === key ? asked : null;
  return {
    advice: current?.advice ?? null,
    thinking: current !== null && !current.advice,
    async toggle() {
      if (current || !hint) return setAsked(null);
      setAsked({ key, advice: null });
      const advice = await hint();
      setAsked((now) => (now?.key === key ? advice && { key, advice } : now));
      if (!advice) return;
      const mix = mixOf(advice).map(({ label, share }) => `${label}, ${percent(share)}.`);
      announce(`Your chance to win is ${chanceOf(advice)}. The expert's mix: ${mix.join(" ")}`);
    },
  };
}

interface PanelProps {
  advice: Advice<GameAction>;
  onPick(action: GameAction): void;
  onClose(): void;
}

export function HintPanel({ advice, onPick, onClose }: PanelProps) {
  const mix = mixOf(advice);
  return (
    <section class="duel-hint" aria-label="Hint">
      <header>
        <h2>
          Your chance to win: <strong>{chanceOf(advice)}</strong>
        </h2>
        <IconButton label="Close the hint" icon="close" onClick={onClose} />
      </header>
      <p class="soft">
        {mix.length > 1
          ? "How often the expert makes each choice, so that nobody can guess it. Pick one to try it."
          : "The expert would choose this."}
      </p>
      <ul>
        {mix.map(({ action, label, share }) => (
          <li key={label}>
            <button
              type="button"
              class={action.type === "play" ? action.stance : ""}
              style={{ "--share": percent(share) }}
              onMouseDown={keepFocus}
              onClick={() => onPick(action)}
            >
              {action.type === "play" && <Icon path={LOOKS[action.stance].icon} />}
              <span>{label}</span> <strong>{percent(share)}</strong>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
