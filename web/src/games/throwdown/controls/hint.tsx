/** The expert's advice: the chance of winning, and how often it would make each choice. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameAction } from "../../../generated/throwdown";
import { chanceOf, mixOf, percent } from "../../../shell/advice";
import { announce, Icon, IconButton, message, say, sayWithElements, worded } from "../../../shell/kit";
import type { Advice, Option } from "../../../shell/screen";
import { keepFocus } from "../scene/projection";
import { LOOKS } from "../stances";
import type { Props } from "../types";
import "./hint.css";

export interface Hinting {
  advice: Advice<GameAction> | null;
  thinking: boolean;
  toggle(): void;
}

const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

const labelOf = (option: Option<GameAction>) => worded(option.label_data ?? "");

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
      const mix = mixOf(advice).map((option) =>
        message("page-throwdown-hint-choice", { label: labelOf(option), share: percent(option.share) }),
      );
      announce(say("page-throwdown-hint-spoken", { chance: chanceOf(advice), mix }));
    },
  };
}

interface PanelProps {
  advice: Advice<GameAction>;
  onPick(action: GameAction): void;
  onClose(): void;
}

export function HintPanel({ advice, onPick, onClose }: PanelProps) {
  const mix = mixOf(advice).map((option) => ({ ...option, label: labelOf(option) }));
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => document.querySelector<HTMLElement>(".duel-confirm")?.focus();
  }, []);
  const followArrow = (event: KeyboardEvent) => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + by) % buttons.length)?.focus();
  };
  return (
    <section class="duel-hint" aria-label={say("page-throwdown-hint")} onKeyDown={followArrow}>
      <header>
        <h2>{sayWithElements("page-throwdown-hint-chance", { chance: <strong>{chanceOf(advice)}</strong> })}</h2>
        <IconButton label={say("page-throwdown-hint-close")} icon="close" onClick={onClose} />
      </header>
      <p class="soft">{mix.length > 1 ? say("page-throwdown-hint-mix") : say("page-throwdown-hint-only")}</p>
      <ul ref={list}>
        {mix.map(({ action, label, share, reason }) => (
          <li key={label}>
            <button
              type="button"
              class={action.type === "play" ? action.stance : ""}
              style={{ "--share": `${share * 100}%` }}
              onMouseDown={keepFocus}
              onClick={() => onPick(action)}
            >
              {action.type === "play" && <Icon path={LOOKS[action.stance].icon} />}
              <span>{label}</span> <strong>{percent(share)}</strong>
            </button>
            {reason && <p class="soft">{worded(reason)}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
