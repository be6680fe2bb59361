import { useState } from "preact/hooks";
import type { Replay } from "../../generated/tables";
import { afterEach, type Change } from "../changes";
import { classes, DeadEnd, Icon, Loading, loadGame, NO_TIMEOUT, Page, Problem, request, say, useLoaded } from "../kit";
import type { ReplaySource } from "../page-props";
import { findScreen } from "../play/find-screen";
import { ReplayView } from "./replay-view";
import "./replay.css";

type SentReplay = Omit<Replay, "updates"> & { updates: Change[] };

function fetchReplay(source: ReplaySource): Promise<SentReplay> {
  if ("record" in source) return request("/api/replays?changes=1", source.record, NO_TIMEOUT);
  const owner = "tableId" in source ? `tables/${source.tableId}` : `results/${encodeURIComponent(source.resultId)}`;
  return request(`/api/${owner}/replay?changes=1`, undefined, NO_TIMEOUT);
}

function sourceInAddress(tableId?: string): ReplaySource | undefined {
  const resultId = new URLSearchParams(location.search).get("result");
  if (tableId) return { tableId };
  return resultId ? { resultId } : undefined;
}

async function loadReplay(source: ReplaySource) {
  const sent = await fetchReplay(source);
  const replay = { ...sent, updates: afterEach(sent.updates) as Replay["updates"] };
  const game = await loadGame(replay.game);
  return { source, replay, game, found: await findScreen(game) };
}

function OpenRecord({ problem, onPick }: { problem?: string; onPick(record: File | undefined): void }) {
  const [over, setOver] = useState(false);
  return (
    <Page title={say("page-replay-open")} class="dead-end">
      <h1>{say("page-replay-open")}</h1>
      <p class="soft">{say("page-replay-open-about")}</p>
      {/* The input covers the box, so a file dropped anywhere on it is taken. */}
      <label class={classes("drop", over && "over")}>
        <Icon name="open" />
        <strong>{say("page-replay-choose")}</strong>
        <span class="soft">{say("page-replay-drop")}</span>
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
export default function ReplayPage({ tableId }: { tableId?: string }) {
  const [source, setSource] = useState(() => sourceInAddress(tableId));
  const { value, problem } = useLoaded(async () => source && loadReplay(source), [source]);
  if (value) return <ReplayView {...value} />;
  if (problem && source && !("record" in source)) {
    return (
      <DeadEnd title={say("page-replay-missing")} problem={problem}>
        {tableId && (
          <a class="button" href={`/t/${tableId}`}>
            {say("page-replay-go-to-table")}
          </a>
        )}
      </DeadEnd>
    );
  }
  if (!source || problem) return <OpenRecord problem={problem} onPick={(record) => record && setSource({ record })} />;
  return (
    <main class="room centred">
      <Loading>{say("page-replay-checking")}</Loading>
    </main>
  );
}
