import { useEffect, useRef, useState } from "preact/hooks";
import type { GameInfo, TableSummary } from "../../generated/tables";
import {
  announce,
  Button,
  Confirm,
  classes,
  IconButton,
  LOCALE,
  message,
  RequestError,
  request,
  say,
  worded,
} from "../kit";
import { amendTable, forgetTable, keepRematch, keepTable, type MyTable, myTable, myTables } from "../my-tables";
import { withWordedNames } from "../seats";
import { summaryOf } from "../status";
import { GameArt } from "./art/game-art";
import "./my-games.css";

const AT_FIRST = 6;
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

function Forgotten({ title, onUndo }: { title: string; onUndo(): void }) {
  const row = useRef<HTMLLIElement>(null);
  // The bin that had the keyboard's focus has gone.
  useEffect(() => row.current?.querySelector("button")?.focus(), []);
  return (
    <li ref={row} class="forgotten">
      <span class="soft">{say("page-home-forgotten", { game: title })}</span>
      <Button size="small" icon="undo" onClick={onUndo}>
        {say("page-home-undo")}
      </Button>
    </li>
  );
}

export function MyGames({ games }: { games: GameInfo[] }) {
  const [tables, setTables] = useState(myTables);
  const [forgotten, setForgotten] = useState<MyTable[]>([]);
  const [all, setAll] = useState(false);
  const [confirming, setConfirming] = useState<MyTable | null>(null);
  useEffect(() => {
    const stale = tables.slice(0, AT_FIRST).filter(mayHaveChanged);
    void Promise.all(stale.map(refresh)).then(() => setTables(myTables()));
  }, []);
  // A forgotten game keeps its place, so that a second tap can't land on the next game's bin.
  const listed = [...tables, ...forgotten].sort((a, b) => b.opened - a.opened);
  if (!listed.length) return null;

  const titleOf = (table: MyTable) => games.find((game) => game.id === table.game)?.title ?? table.game;
  const forget = (table: MyTable) => {
    setForgotten([...forgotten, myTable(table.id) ?? table]);
    forgetTable(table.id);
    setTables(myTables());
    announce(say("page-home-forgotten", { game: titleOf(table) }));
  };
  const restore = (table: MyTable) => {
    keepTable(table.id, table);
    setForgotten(forgotten.filter((other) => other !== table));
    setTables(myTables());
  };
  return (
    <section class="my-games stack" aria-labelledby="my-games">
      <h2 id="my-games">{say("page-home-my-games")}</h2>
      <ul>
        {(all ? listed : listed.slice(0, AT_FIRST)).map((table) => {
          const title = titleOf(table);
          if (forgotten.includes(table))
            return <Forgotten key={table.id} title={title} onUndo={() => restore(table)} />;
          return (
            <li key={table.id}>
              <a href={`/t/${table.id}`}>
                <GameArt game={table.game} />
                <div>
                  <strong>{title}</strong>
                  <span class="soft">{worded(table.players)}</span>
                  <span>
                    <b class={classes(!table.over && "live")}>{worded(table.standing)}</b>
                    <span class="soft"> · {ago(table.opened)}</span>
                  </span>
                </div>
              </a>
              <IconButton
                icon="trash"
                label={say("page-home-forget-game", { game: title })}
                onClick={() => (table.over ? forget(table) : setConfirming(table))}
              />
            </li>
          );
        })}
      </ul>
      {!all && listed.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>{say("page-home-show-all", { count: listed.length })}</Button>
      )}
      {confirming && (
        <Confirm
          title={say("page-home-forget-title")}
          yes={say("page-home-forget-yes")}
          no={say("page-home-forget-no")}
          onYes={() => forget(confirming)}
          onClose={() => setConfirming(null)}
        >
          {say("page-home-forget-warning")}
        </Confirm>
      )}
    </section>
  );
}
