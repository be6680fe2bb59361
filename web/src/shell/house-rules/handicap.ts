import type { GameInfo } from "../../generated/tables";
import { message, say } from "../kit";
import { textForGame } from "../kit/game-words";
import type { RuleValues } from "./schema";

/** "Help for Ada: 2 extra soldiers" */
export function handicapSentence(game: GameInfo, values: RuleValues, names: string[]): string {
  const args = { count: Number(values.handicap) };
  const help = textForGame(game, "rule-handicap-given", message("page-rules-handicap-amount", args), args);
  return say("page-rules-handicap-given", { names, help });
}
