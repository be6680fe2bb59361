/** What the page says of a decision. The server alone judges it. */
import type { Exchange, GameAction, GameRules, GameView } from "../../generated/throwdown";
import type { Draft } from "./draft";
import { LOOKS } from "./stances";
import { type Dice, other, type Stance, sorted, sum, valueIn } from "./types";

/** Each outcome in a few words, and the rule behind it. */
export const VERDICTS: Record<Exchange["outcome"], [string, string]> = {
  "clash-won": ["Higher attack wins", "When both attack, the higher total wins."],
  "clash-tied": ["A tie", "The attacks are equal, so nobody loses a die."],
  "block-holds": ["The block holds", "A block wins if it reaches the attack's total."],
  "block-fails": ["The block breaks", "An attack wins if it beats the block's total."],
  "riposte-holds": ["The riposte holds", "A riposte stops an attack if it is as high as either attack die."],
  "riposte-fails": ["The riposte fails", "A riposte must be as high as one of the attack dice."],
  "riposte-blocked": ["Block beats riposte", "A block always beats a riposte, whatever the numbers."],
  standoff: ["A standoff", "Nobody attacked, so nobody loses a die."],
};

const nameDice = (dice: Dice) =>
  sorted(dice)
    .map((die) => `d${die}`)
    .join(" + ");

export const valuesOf = (view: GameView, draft: Draft) => draft.dice.map((die) => valueIn(view.hands[draft.seat], die));

/** What the button says that takes an action. */
export function labelOf(action: GameAction, view: GameView, draft: Draft): string {
  if (action.type === "choose-school") return action.school;
  const dice = nameDice(action.dice);
  switch (action.type) {
    case "play":
      return `${LOOKS[action.stance].title} with ${sum(valuesOf(view, draft))}`;
    case "match-attack":
      return `Keep ${dice}`;
    case "strike":
      return `Strike their ${dice}`;
    case "retrieve":
      return dice ? `Take back ${dice}` : "Take none";
    case "reroll":
      return dice ? `Re-roll ${dice} too` : "Re-roll no more";
    default:
      return dice ? `${view.about[0]?.verb} ${dice}` : "Pass";
  }
}

const ADVICE: Record<Stance, string> = {
  attack: "Dice that you play are re-rolled afterwards.",
  block: "If it holds, you discard any dice it didn't need, then take one discard back.",
  riposte: "If it holds, you may re-roll one more of your dice.",
};

/** A title, and what to do next. */
export function askingOf(view: GameView, draft: Draft, ready: boolean, choices: number): [string, string] {
  const about = view.about[0];
  switch (view.phase) {
    case "play": {
      if (!draft.stance && draft.dice.length) return ["Now a space.", "Tap Attack, Block or Riposte on your card."];
      if (!draft.stance) return ["Your move.", "Tap or drag your dice onto one space of your card."];
      const { title, takes } = LOOKS[draft.stance];
      return ready ? ["Ready?", ADVICE[draft.stance]] : [`${title} takes ${takes}.`, "Tap your dice to add them."];
    }
    case "match-attack": {
      const attack = sum(view.exchange?.values[other(draft.seat)] ?? []);
      return ["Your block holds.", `Keep just enough dice to reach ${attack}. The others are discarded.`];
    }
    case "strike":
      return ["Critical hit!", "Tap one more of their dice to discard."];
    case "retrieve": {
      const most = view.exchange?.outcome === "riposte-blocked" ? "up to two discards" : "one discard";
      return ["Win a die back.", `Your block lets you take back ${most}, freshly rolled.`];
    }
    case "reroll":
      return ["Your riposte holds.", "Tap one more of your dice to re-roll it, if you like."];
    case "choose-school":
      return ["Before the duel,", "choose your school."];
    default:
      if (choices === 1) return [`${about?.title}.`, "You can't use it now, but your opponent doesn't know that."];
      return [`${about?.title}.`, `${about?.question}${draft.dice.length ? "" : " Tap a die to pick it."}`];
  }
}

/** `luck` is 1 if it favours the player, -1 if it costs them, and otherwise 0. */
export interface Prospect {
  when: string;
  result: string;
  luck: number;
}

/** How a play would fare against each stance, so that nobody needs the rulebook. */
export function prospects(stance: Stance, values: number[], rules: GameRules): Record<Stance, Prospect[]> {
  const win = { result: "they lose a die", luck: 1 };
  const loss = { result: "you lose a die", luck: -1 };
  const even = { result: "nothing lost", luck: 0 };
  const [hit, struck] = rules.hit === "none" ? [even, even] : [win, loss];
  const [counter, countered] = rules.riposte_counters ? [win, loss] : [{ result: "you stop it", luck: 1 }, even];
  const [total, lowest] = [sum(values), Math.min(...values)];
  const under = (value: number, outcome: typeof win) => (value > 1 ? [{ when: `Under ${value}`, ...outcome }] : []);
  const always = (outcome: typeof win) => [{ when: "Always", ...outcome }];
  switch (stance) {
    case "attack":
      return {
        attack: [...under(total, win), { when: `Over ${total}`, ...loss }],
        block: [...under(total, hit), { when: `${total} or more`, ...loss }],
        riposte: [...under(lowest, hit), { when: `${lowest} or more`, ...countered }],
      };
    case "block":
      return {
        attack: [
          { when: `Up to ${total}`, ...win },
          { when: `Over ${total}`, ...struck },
        ],
        block: always(even),
        riposte: always(win),
      };
    case "riposte":
      return {
        attack: [
          { when: `A die up to ${total}`, ...counter },
          { when: `All over ${total}`, ...struck },
        ],
        block: always(loss),
        riposte: always(even),
      };
  }
}
