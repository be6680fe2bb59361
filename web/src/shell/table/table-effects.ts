import { useEffect, useRef } from "preact/hooks";
import { noteKnown } from "../how-to-play";
import { announce, play, say, useTitle, worded } from "../kit";
import { amendTable, keepRematch, keepTable, myTable } from "../my-tables";
import { mySide, nameOf } from "../seats";
import { summaryOf, turnOrResult } from "../status";
import type { Session } from "./session";
import { useWakeLock } from "./wake-lock";

/** Updates the title and "My games", keeps the screen on, and announces turns, the result and chat, with sounds. */
export function useTableEffects(session: Session): void {
  const [table, mine, shown] = [session.table.value, session.mine.value, session.playback.shown.value];
  const [welcome, busy] = [session.welcome.value, session.busy.value];
  const words = worded(turnOrResult(shown, table.seats, mine));
  useTitle(`${words} · ${session.game.title}`);
  useWakeLock(table.status !== "over");

  useEffect(() => {
    if (!welcome) return;
    // A seat that comes with the profile has no token here, but its chat is remembered like any other.
    if (mine.length && !myTable(table.id)) keepTable(table.id, { game: table.game });
    amendTable(table.id, { ...summaryOf(table, shown, mine), seats: mine, opened: Date.now() });
    if (table.rematch && !myTable(table.id)?.rematchListed) keepRematch(table.id, table.rematch);
  }, [words, table, welcome]);

  // A turn that came and went while events were being shown is still announced.
  const status = useRef({ words: "", fresh: false });
  if (words !== status.current.words) status.current = { words, fresh: true };
  const live = useRef(false);
  useEffect(() => {
    if (busy || !shown || !status.current.fresh) return;
    status.current.fresh = false;
    announce(words);
    if (!shown.result) {
      live.current = true;
      if (session.due.peek().length) play("turn");
    } else if (live.current) {
      const side = mySide(table.seats, mine);
      play(shown.result.winner === null || (side !== null && side !== shown.result.winner) ? "lose" : "win");
      if (mine.length) noteKnown(session.game);
    }
  }, [words, busy, shown]);

  const line = session.chat.lines.value.at(-1);
  useEffect(() => {
    if (!line || welcome?.chat.includes(line) || mine.some((seat) => seat === line.seat)) return;
    announce(say("page-table-chat-says", { name: nameOf(line), text: line.text }));
    play("chat");
  }, [line]);
}
