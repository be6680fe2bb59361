/** Tells the player of what waits for them on other pages: by the tab's title, and with a sound. */
import { useEffect, useRef } from "preact/hooks";
import type { MyTable } from "../../generated/club";
import { play, say } from "../../shell/kit";
import { titleStart } from "../../shell/kit/page";
import { myTable } from "../../shell/my-tables";
import { path } from "../../shell/router";
import { me } from "../profile";
import { usePoll } from "../use-poll";
import { closeNotifications, isPushOn, renewPush, rereadPermission } from "./push";

// Longer than a hidden tab may wait between polls.
const LATELY_MS = 90_000;

const pathOf = (table: MyTable) => `/t/${table.id}`;

/** A private game against a bot, or against oneself, can wait. */
function isWaiting({ your_turn, terms, players, seats }: MyTable): boolean {
  return your_turn && (terms !== null || players.some((person, seat) => !person.bot && !seats.includes(seat)));
}

/** The table's own tab rings for it, and so does the notice of a table that waits to start. */
function ringsElsewhere(table: MyTable): boolean {
  if (table.status === "waiting") return true;
  const { standing, opened = 0 } = myTable(table.id) ?? {};
  return typeof standing === "object" && standing.id === "page-status-your-turn" && Date.now() - opened < LATELY_MS;
}

export function useReminders(): void {
  const [known, at] = [me.value, path.value];
  const waiting = known?.tables.filter(isWaiting) ?? [];
  const elsewhere = waiting.filter((table) => pathOf(table) !== at);
  const challenges = known?.challenges ?? [];

  const count = elsewhere.length + challenges.length;
  // At a table, words would seem to be about that table.
  const about = at.startsWith("/t/") ? "count" : elsewhere.length ? "turn" : "challenge";
  const start = count ? `${say(`page-notify-title-${about}`, { count })} ` : "";
  useEffect(() => {
    titleStart.value = start;
    return () => {
      titleStart.value = "";
    };
  }, [start]);

  const heard = useRef<string[] | null>(null);
  useEffect(() => {
    if (!known) return;
    const before = heard.current;
    heard.current = [...waiting, ...challenges].map(({ id }) => id);
    const ringing = [...elsewhere.filter((table) => !ringsElsewhere(table)), ...challenges];
    if (before && ringing.some(({ id }) => !before.includes(id))) play("turn");
  }, [known]);

  useEffect(() => {
    if (!known || document.hidden || !isPushOn()) return;
    const answered = known.tables.filter((table) => table.status !== "waiting" && !table.your_turn);
    void closeNotifications([at, ...answered.map(pathOf)]);
  }, [known, at]);

  usePoll(
    () => {
      rereadPermission();
      return renewPush();
    },
    () => Infinity,
    [],
  );
}
