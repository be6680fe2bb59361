import { type Message, message, type Text } from "../../../shell/kit/say";

const [ONE, SEVERAL] = ["brick-battles-event-moved", "page-brick-battles-log-moves"] as const;
/** Any other move has news in it, and keeps its own line. */
const PLAIN = ["forward", "back", "sideways"];

type Moves = { where: string; side: number; figure: Text; figures?: Text[] };

const movesIn = (text: Text) =>
  typeof text !== "string" && (text.id === ONE || text.id === SEVERAL) ? (text.args as Moves) : undefined;

/** One line of the log for a side's figures that go the same way, one after another. */
export function foldLog(last: Text, next: Text): Message | undefined {
  const [before, now] = [movesIn(last), movesIn(next)];
  if (!before || !now || before.side !== now.side || before.where !== now.where || !PLAIN.includes(now.where)) return;
  const figures = [...(before.figures ?? [before.figure]), now.figure];
  return message(SEVERAL, { figures, where: now.where, side: now.side });
}
