import { announce, say, useKeys } from "../../../shell/kit";
import type { Animations } from "../scene/animations";
import { type Props, STANCES } from "../types";
import type { Choosing } from "./draft";
import type { Hinting } from "./hint";
import type { Spares } from "./spares";

/** Moves to the next or the previous choice on offer. */
export function stepChoice({ actions, ready, adopt }: Choosing, by: number): void {
  const next = actions.at(((ready ? actions.indexOf(ready) : 0) + by) % actions.length);
  if (next) adopt(next);
}

/** Digits pick dice, letters pick a space, and Enter confirms. */
export function useShortcuts(
  table: Props,
  choosing: Choosing,
  animations: Animations,
  hinting: Hinting,
  spares: Spares | null,
): void {
  useKeys((event) => {
    const key = event.key.toLowerCase();
    const { actions, ready } = choosing;
    const { phase, dice } = table.view;
    if (animations.moment && table.mode !== "replay" && (key === "enter" || key === " ")) {
      animations.hurry();
      return true;
    }
    if (!actions.length || animations.moment || event.repeat) return false;
    const act = (action: (typeof actions)[number] | null | undefined) => {
      if (action) choosing.send(action);
      else if (key === "enter")
        announce(say(phase === "play" ? "page-throwdown-pick-first" : "page-throwdown-pick-die"));
    };
    const die = dice[Number(key) - 1];
    const stance = STANCES.find((each) => each[0] === key);
    const by = key === "arrowright" ? 1 : key === "arrowleft" ? -1 : 0;

    if (key === "h") hinting.toggle();
    else if (key === "enter") act(ready);
    else if (phase === "choose-school" && Number(key)) act(actions[Number(key) - 1]);
    else if (die && choosing.pickable.includes(die)) choosing.toggle(die);
    else if (stance && phase === "play") choosing.place(stance);
    else if (key === "escape" && (hinting.advice || hinting.thinking)) hinting.toggle();
    else if (key === "escape" || key === "backspace") choosing.clear();
    else if (by && spares) spares.step(by);
    else if (!table.view.exchange) return false;
    else if (key === "n" && choosing.decline) choosing.adopt(choosing.decline);
    else if (by) stepChoice(choosing, by);
    else return false;
    // Otherwise the Enter that follows would press whichever button had the focus before.
    if (key !== "h") document.querySelector<HTMLElement>(".duel-confirm")?.focus();
    return true;
  });
}
