import { useEffect, useMemo } from "preact/hooks";
import type { GameInfo, TableInfo, TableSummary } from "../../generated/tables";
import { Button, DeadEnd, Loading, loadGame, request, say, useLoaded, worded } from "../kit";
import { noteOffered } from "../learn/learned";
import { ScenarioTable } from "../learn/scenario-table";
import { isMidGame } from "../mid-game";
import { forgetTable } from "../my-tables";
import type { TablePageProps } from "../page-props";
import { type FoundScreen, findScreen } from "../play/find-screen";
import { Session } from "./session";
import { Table } from "./table";

function Retry() {
  return <Button onClick={() => location.reload()}>{say("page-common-try-again")}</Button>;
}

function ConnectedTable({ game, table, found }: { game: GameInfo; table: TableInfo; found: FoundScreen }) {
  const session = useMemo(() => new Session(game, table, !found.module), []);
  useEffect(() => () => session.close(), []);
  const isSeated = session.mine.value.length > 0;
  useEffect(() => {
    if (isSeated) noteOffered(game.id);
  }, [isSeated]);
  const { state, refusal } = session.connection;
  const isPlaying = isSeated && state.value !== "refused" && session.table.value.status === "playing";
  useEffect(() => {
    isMidGame.value = isPlaying;
    return () => {
      isMidGame.value = false;
    };
  }, [isPlaying]);
  const removed = refusal.value?.rule === "removed";
  useEffect(() => {
    if (removed && !session.welcome.peek()?.host) forgetTable(table.id);
  }, [removed]);
  const Shown = table.scenario ? ScenarioTable : Table;
  if (state.value !== "refused") return <Shown session={session} found={found} />;
  return (
    <DeadEnd title={say("page-table-refused")} problem={worded(refusal.value?.message_data ?? "")}>
      {!removed && <Retry />}
    </DeadEnd>
  );
}

export function TablePage({ tableId }: TablePageProps) {
  const { value, problem } = useLoaded(
    async () => {
      const table = await request<TableSummary>(`/api/tables/${tableId}`);
      const game = await loadGame(table.game, { scenarios: table.scenario !== null });
      return { table, game, found: await findScreen(game) };
    },
    [tableId],
    { retries: true },
  );
  if (value) return <ConnectedTable {...value} />;
  if (problem) {
    return (
      <DeadEnd title={say("page-table-not-opened")} problem={problem}>
        <Retry />
      </DeadEnd>
    );
  }
  return (
    <main class="room centred">
      <Loading />
    </main>
  );
}
