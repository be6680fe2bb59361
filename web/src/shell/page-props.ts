/** What the shell hands to the pages and panels that live in other folders. */
import type { GameInfo, Replay, TableInfo } from "../generated/tables";
import type { ReviewMoment } from "./replay/moment-card";

/** For `audience/page.tsx` and `audience/overlay.tsx`. */
export interface TablePageProps {
  tableId: string;
}

/** For `audience/streaming-panel.tsx`, in a dialog that the host of a game with a shop opens from the menu. */
export interface StreamingPanelProps {
  game: GameInfo;
  table: TableInfo;
  hostToken: string;
}

/** A finished match: a table on this server, a record that the user opened, or a result on another player's page. */
export type ReplaySource = ReviewSource | { resultId: string };
export type ReviewSource = { tableId: string } | { record: Blob };

/** For `lab/review/panel.tsx`, beside a replay. `step` indexes `replay.updates`. */
export interface ReviewPanelProps {
  source: ReviewSource;
  replay: Replay;
  step: number;
  seek(step: number): void;
  /** The screen's `wording`. */
  wording?: string;
  /** The moment that the board is showing. */
  chosen?: ReviewMoment;
  choose(moment: ReviewMoment): void;
}
