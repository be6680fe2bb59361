import { useState } from "preact/hooks";
import type { Replay } from "../../generated/tables";
import { classes, DeadEnd, Icon, Loading, loadGame, Page, Problem, request, useLoaded } from "../kit";
import { findScreen } from "../play/find-screen";
import type { ReplaySource } from "../slots";
import { ReplayView } from "./replay-view";
import "./replay.css";

async function loadReplay(source: ReplaySource) {
  const replay = await ("tableId" in source
    ? request<Replay>(`/api/tables/${source.tableId}/replay`)
    : request<Replay>("/api/replays", source.record));
  const game = await loadGame(replay.game);
  return { source, replay, game, found: await findScreen(game) };
}

function OpenRecord({ problem, onPick }: { problem?: string; onPick(record: File | undefined): void }) {
  const [over, setOver] = useState(false);
  return (
    <Page title="Open a record" class="dead-end">
      <h1>Open a record</h1>
      <p class="soft">Every finished match can be downloaded as a record. Open one to watch it again.</p>
      {/* The input covers the box, so a file dropped anywhere on it is taken. */}
      <label class={classes("drop", over && "over")}>
        <Icon name="open" />
        <strong>Choose a record</strong>
        <span class="soft">or drop it here</span>
        <input
          type="file"
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onChange={(event) => onPick(event.currentTarget.files?.[0])}
        />
      </label>
      <Problem>{problem}</Problem>
    </Page>
  );
}

/** A finished table's replay, or, with no table, that of a record which the user picks. */
export function ReplayPage({ tableId }: { tableId?: string }) {
  const [source, setSource] = useState<ReplaySource | undefined>(tableId ? { tableId } : undefined);
  const { value, problem } = useLoaded(async () => source && loadReplay(source), [source]);
  if (value) return <ReplayView {...value} />;
  if (tableId && problem) {
    return (
      <DeadEnd title="There is no replay" problem={problem}>
        <a class="button" href={`/t/${tableId}`}>
          Go to the table
        </a>
      </DeadEnd>
    );
  }
  if (!source || problem) return <OpenRecord problem={problem} onPick={(record) => record && setSource({ record })} />;
  return (
    <main class="room centred">
      <Loading>Checking the record…</Loading>
    </main>
  );
}
