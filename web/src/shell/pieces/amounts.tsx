/** The pieces that are a number: a score, and a heap of counters. */
import type { Counters, Score } from "../../generated/tables";
import { LOCALE, say, worded } from "../kit";

const MOST_DRAWN = 30;
const STACK = 5;

const shown = (number: number) => number.toLocaleString(LOCALE, { maximumFractionDigits: 2 });

export function ScoreView({ value, out_of, label = "" }: Score) {
  return (
    <div class="piece-score">
      <p>
        <span>{worded(label)}</span> <b key={value}>{shown(value)}</b>{" "}
        {out_of ? (
          <>
            <span>{say("page-play-out-of", { total: shown(out_of) })}</span>
            <i style={{ "--full": Math.min(1, Math.max(0, value / out_of)) }} />
          </>
        ) : null}
      </p>
    </div>
  );
}

export function CountersView({ count }: Counters) {
  const drawn = Math.min(count, MOST_DRAWN);
  return (
    <div class="piece-counters">
      {Array.from({ length: Math.ceil(drawn / STACK) }, (_, stack) => (
        <span key={stack} class="piece-stack">
          {Array.from({ length: Math.min(STACK, drawn - stack * STACK) }, (_, place) => (
            <i key={place} />
          ))}
        </span>
      ))}
      <b key={count}>{shown(count)}</b>
    </div>
  );
}
