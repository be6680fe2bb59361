import { useEffect, useState } from "preact/hooks";
import type { GameInfo, TableSummary } from "../../generated/tables";
import { Button, Confirm, classes, IconButton, RequestError, request } from "../kit";
import { forgetTable, keepTable, type MyTable, myTables } from "../my-tables";
import { ago, summaryOf } from "../words";
import { GameArt } from "./art/game-art";
import "./my-games.css";

const AT_FIRST = 6;

/** Others may have moved since this browser last looked. */
async function refresh(table: MyTable): Promise<void> {
  try {
    const summary = await request<TableSummary>(`/api/tables/${table.id}`);
    keepTable(table.id, summaryOf(summary, summary.update, table.seats));
  } catch (error) {
    if (error instanceof RequestError && error.status === 404) keepTable(table.id, { standing: "Not on this server" });
  }
}

export function MyGames({ games }: { games: GameInfo[] }) {
  const [tables, setTables] = useState(myTables);
  const [all, setAll] = useState(false);
  const [confirming, setConfirming] = useState<MyTable | null>(null);
  useEffect(() => {
    const live = tables.slice(0, AT_FIRST).filter((table) => !table.over);
    void Promise.all(live.map(refresh)).then(() => setTables(myTables()));
  }, []);
  if (!tables.length) return null;

  const forget = (table: MyTable) => {
    forgetTable(table.id);
    setTables(myTables());
  };
  return (
    <section class="my-games stack" aria-labelledby="my-games">
      <h2 id="my-games">My games</h2>
      <ul>
        {(all ? tables : tables.slice(0, AT_FIRST)).map((table) => {
          const title = games.find((game) => game.id === table.game)?.title ?? table.game;
          return (
            <li key={table.id}>
              <a href={`/t/${table.id}`}>
                <GameArt game={table.game} />
                <div>
                  <strong>{title}</strong>
                  <span class="soft">{table.players}</span>
                  <span>
                    <b class={classes(!table.over && "live")}>{table.standing}</b>
                    <span class="soft"> · {ago(table.opened)}</span>
                  </span>
                </div>
              </a>
              <IconButton
                icon="trash"
                label={`Forget this game of ${title}`}
                onClick={() => (table.over ? forget(table) : setConfirming(table))}
              />
            </li>
          );
        })}
      </ul>
      {!all && tables.length > AT_FIRST && <Button onClick={() => setAll(true)}>Show all {tables.length}</Button>}
      {confirming && (
        <Confirm
          title="Forget this game?"
          yes="Forget it"
          no="Keep it"
          onYes={() => forget(confirming)}
          onClose={() => setConfirming(null)}
        >
          It isn't over, and only this browser holds your seat. You won't be able to get it back.
        </Confirm>
      )}
    </section>
  );
}
