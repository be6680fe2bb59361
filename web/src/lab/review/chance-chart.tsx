import type { Review } from "../../generated/jobs";
import { chanceOf } from "../../shell/advice";
import { Name, SideMark, say, worded } from "../../shell/kit";

const [WIDTH, HEIGHT] = [300, 130];

interface ChartProps {
  review: Review;
  /** Steps to flag, in the order of their numbers. */
  flags: number[];
  step: number;
  seek(step: number): void;
}

/** Side 0's colour rises with its chance. An unseen slider lies over the chart, for pointer and keyboard alike. */
export function ChanceChart({ review, flags, step, seek }: ChartProps) {
  const { chances, sides_data: sides } = review;
  const last = Math.max(1, chances.length - 1);
  const now = chances[step] ?? { win_chance: 0.5, exact: false };
  const line = chances.map((point) => `${(WIDTH * point.step) / last},${HEIGHT * (1 - point.win_chance)}`).join(" ");
  const across = (at: number) => `${(100 * at) / last}%`;
  const shares = [chanceOf(now), chanceOf({ ...now, win_chance: 1 - now.win_chance })] as const;
  const legend = (side: 0 | 1) => (
    <p class={`review-legend side-${side}`}>
      <SideMark side={side} /> <Name>{worded(sides[side])}</Name> <b>{shares[side]}</b>
    </p>
  );
  return (
    <section>
      <h3>{say("page-review-chart")}</h3>
      {legend(1)}
      <div class="review-chart">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
          <line x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
          <polyline points={line} />
        </svg>
        <span class="review-cursor" style={{ left: across(step) }} />
        {flags.map((at, place) => {
          const top = `${Math.max(8, Math.min(92, 100 * (1 - (chances[at]?.win_chance ?? 0.5))))}%`;
          return (
            <span key={place} class="review-flag" style={{ left: across(at), top }} aria-hidden="true">
              {place + 1}
            </span>
          );
        })}
        <input
          class="cover"
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={say("page-review-chart")}
          aria-valuetext={say("page-review-chart-value", {
            moment: chances[step]?.moment_data || say("page-review-chart-end"),
            first: sides[0],
            firstChance: shares[0],
            second: sides[1],
            secondChance: shares[1],
          })}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      {legend(0)}
    </section>
  );
}
