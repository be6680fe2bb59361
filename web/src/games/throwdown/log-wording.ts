/** The memory aid's part in what is written. The plain screen loads this without the game's own. */
import type { Covered, GameView } from "../../generated/throwdown";
import type { TableFacts } from "../../shell/screen";
import { isAgainstBot } from "./types";

/** Spectators and replays see whatever is public. */
export function mustRemember({ seats, mode, mine }: TableFacts, covered: Covered): boolean {
  if (mode !== "play" || !mine.length) return false;
  return isAgainstBot(seats) ? covered.against_bot : covered.between_people;
}

/** The log mustn't do the remembering for a player. */
export function logWording(table: TableFacts, view: Pick<GameView, "covered">): "covered" | "log" {
  return mustRemember(table, view.covered) ? "covered" : "log";
}
