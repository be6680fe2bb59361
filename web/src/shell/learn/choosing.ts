/** Which lesson or puzzle comes first, next, or today. */
import type { ScenarioInfo } from "../../generated/tables";

const DAY_MS = 24 * 60 * 60_000;
// A prime, so that the days visit every puzzle, and mix the grades.
const DAILY_STRIDE = 7919;

export function ofKind(all: ScenarioInfo[], game: string, kind: ScenarioInfo["kind"]): ScenarioInfo[] {
  return all.filter((one) => one.game === game && one.kind === kind);
}

/** The same for everyone on a date. */
export function dailyPuzzle(puzzles: ScenarioInfo[], date: string): ScenarioInfo | undefined {
  return puzzles[((Date.parse(date) / DAY_MS) * DAILY_STRIDE) % puzzles.length];
}

/** The next of its game and kind that isn't finished, going round to the start. */
export function nextAfter(
  all: ScenarioInfo[],
  current: ScenarioInfo,
  finished: Record<string, string>,
): ScenarioInfo | undefined {
  const alike = ofKind(all, current.game, current.kind);
  const place = alike.indexOf(current);
  return [...alike.slice(place + 1), ...alike.slice(0, place)].find((one) => !finished[one.id]);
}
