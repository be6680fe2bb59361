/** What the dock says of a decision. */
import type { GameAction, HeldAttack } from "../../../generated/throwdown";
import { message, say, worded } from "../../../shell/kit";
import { effectText } from "../effect-text";
import { diceText, other, type Props, sorted, stancesOf, sum } from "../types";
import { type Draft, valuesOf } from "./draft";

/** What the button says that takes an action. */
export function labelOf(action: GameAction, table: Props, draft: Draft): string {
  const { view } = table;
  // Each school has a button of its own.
  if (action.type === "choose-school") return "";
  const some = action.dice.length > 0;
  const dice = message("page-throwdown-dice", {
    dice: sorted(action.dice).map((a) => message("throwdown-dice-1", { a })),
  });
  switch (action.type) {
    case "play":
      return say(`page-throwdown-confirm-${action.stance}`, { total: sum(valuesOf(view, draft)) });
    case "match-attack":
      return say("page-throwdown-keep", { dice });
    case "strike":
      return say("page-throwdown-strike", { dice });
    case "retrieve":
      return some ? say("page-throwdown-retrieve", { dice }) : say("page-throwdown-retrieve-none");
    case "reroll":
      return some ? say("page-throwdown-reroll", { dice }) : say("page-throwdown-reroll-none");
    default:
      if (!some) return say("throwdown-label-pass");
      return say("page-throwdown-use-effect", { verb: effectText(table, view.about[0]?.id ?? "", "verb"), dice });
  }
}

type Prompt = [title: string, text: string];

export function promptOf(table: Props, draft: Draft, ready: boolean, choices: number): Prompt {
  const { view } = table;
  switch (view.phase) {
    case "play":
      return playPrompt(table, draft, ready);
    case "match-attack": {
      const attack = sum(view.exchange?.values[other(draft.seat)] ?? []);
      return [say("page-throwdown-ask-match-title"), say("page-throwdown-ask-match", { attack })];
    }
    case "strike":
      return [say("page-throwdown-critical-hit"), say("page-throwdown-ask-strike")];
    case "retrieve": {
      if (!draft.dice.length) return [say("page-throwdown-ask-none-title"), say("page-throwdown-ask-none")];
      const most = view.picking?.most_retrieved ?? 0;
      return [say("page-throwdown-ask-retrieve-title"), say("page-throwdown-ask-retrieve", { most })];
    }
    case "reroll":
      return [say("page-throwdown-ask-reroll-title"), say("page-throwdown-ask-reroll")];
    case "choose-school":
      return [say("page-throwdown-ask-school-title"), say("page-throwdown-ask-school")];
    default:
      return effectPrompt(table, view.about[0]?.id ?? "", draft, choices);
  }
}

/** What a Block would cost against one Attack. */
export function costPrompt({ total, they_lose, you_lose, spare }: HeldAttack): Prompt {
  const title = say("page-throwdown-cost-title", { they: they_lose, you: Math.max(you_lose, 0) });
  if (!spare.length) return [title, say("page-throwdown-cost-no-spare", { total })];
  const spares = message("page-throwdown-cost-spare", { total, dice: diceText(spare), count: spare.length });
  return [title, you_lose < spare.length ? say("page-throwdown-cost-one-back", { spares }) : worded(spares)];
}

function playPrompt({ rules }: Props, { stance, dice }: Draft, ready: boolean): Prompt {
  const stances = stancesOf(rules).map((each) => message(`throwdown-stance-${each}`));
  if (!stance && dice.length)
    return [say("page-throwdown-ask-space-title"), say("page-throwdown-ask-space", { stances })];
  if (!stance) return [say("page-throwdown-ask-play-title"), say("page-throwdown-ask-play")];
  if (ready) return [say("page-throwdown-ready"), say(`page-throwdown-ready-${stance}`)];
  const [title, takes] = [message(`throwdown-stance-${stance}`), message(`page-throwdown-takes-${stance}`)];
  return [say("page-throwdown-ask-dice-title", { title, takes }), say("page-throwdown-ask-dice")];
}

function effectPrompt(table: Props, id: string, draft: Draft, choices: number): Prompt {
  const title = say("page-throwdown-ask-effect-title", { title: effectText(table, id, "title") });
  if (choices === 1) return [title, say("page-throwdown-ask-effect-unusable")];
  const question = effectText(table, id, "question");
  return [title, draft.dice.length ? worded(question) : say("page-throwdown-ask-effect", { question })];
}
