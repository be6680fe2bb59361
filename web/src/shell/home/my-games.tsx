import { useEffect, useState } from "preact/hooks";
import type { GameInfo, TableSummary } from "../../generated/tables";
import { Button, LOCALE, message, RequestError, request, say, worded } from "../kit";
import { amendTable, forgetTable, keepRematch, keepTable, type MyTable, myTable, myTables } from "../my-tables";
import { withWordedNames } from "../seats";
import { summaryOf } from "../status";
import { AT_FIRST, GameList, type ListedGame } from "./game-list";

// For this long after a finished game was last opened, the page looks for its rematch.
const REMATCH_MS = 24 * 60 * 60_000;

function ago(time: number): string {
  const minutes = Math.round((Date.now() - time) / 60_000);
  const format = new Intl.RelativeTimeFormat(LOCALE, { numeric: "auto" });
  if (!(minutes >= 1)) return say("page-home-just-now");
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.round(minutes / 60), "hour");
  return format.format(-Math.round(minutes / (24 * 60)), "day");
}

function mayHaveChanged(table: MyTable): boolean {
  return !table.over || (!table.rematchListed && Date.now() - table.opened < REMATCH_MS);
}

/** Others may have moved, or asked for a rematch, since this browser last looked. */
async function refresh(table: MyTable): Promise<void> {
  try {
    const summary = await request<TableSummary>(`/api/tables/${table.id}`);
    amendTable(table.id, summaryOf(withWordedNames(summary), summary.update, table.seats));
    if (!summary.rematch || table.rematchListed) return;
    keepRematch(table.id, summary.rematch);
    const rematch = myTable(summary.rematch);
    if (rematch) await refresh(rematch);
  } catch (error) {
    if (error instanceof RequestError && error.status === 404 && !table.over)
      amendTable(table.id, { standing: message("page-home-table-gone") });
  }
}

/** The games that this browser holds, of those that `load` gives. Forgetting one drops its tokens. */
export function useStoredGames(games: GameInfo[], load: () => MyTable[]): ListedGame[] {
  const [tables, setTables] = useState(load);
  useEffect(() => {
    const stale = tables.slice(0, AT_FIRST).filter(mayHaveChanged);
    void Promise.all(stale.map(refresh)).then(() => setTables(load()));
  }, []);
  return tables.map((table) => {
    const { id, game } = table;
    let kept = table;
    const set = async (isForgotten: boolean) => {
      kept = myTable(id) ?? kept;
      if (isForgotten) forgetTable(id);
      else keepTable(id, kept);
      setTables(load());
    };
    return {
      id,
      game,
      title: games.find((each) => each.id === game)?.title ?? game,
      players: worded(table.players),
      standing: worded(table.standing),
      note: ago(table.opened),
      isOver: table.over,
      forgetting: { warning: say("page-home-forget-warning"), set },
    };
  });
}

export function MyGames({ games }: { games: GameInfo[] }) {
  const listed = useStoredGames(games, myTables);
  const [all, setAll] = useState(false);
  // It stays after its last game is forgotten, for the undo.
  const [isShown] = useState(listed.length > 0);
  if (!isShown) return null;
  return (
    <section class="my-games stack" aria-labelledby="my-games">
      <h2 id="my-games">{say("page-home-my-games")}</h2>
      <GameList listed={listed} most={all ? undefined : AT_FIRST} />
      {!all && listed.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>{say("page-home-show-all", { count: listed.length })}</Button>
      )}
    </section>
  );
}
