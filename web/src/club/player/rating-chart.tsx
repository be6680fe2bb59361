import { useState } from "preact/hooks";
import type { RatingPoint } from "../../generated/club";
import { say } from "../../shell/kit";
import { dateOf } from "../time";

/** Round ratings from below the lowest to above the highest, at most six steps apart. */
function gridLines(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings) - 5, Math.max(...ratings) + 5];
  const step = [25, 50, 100, 200, 500].find((each) => (high - low) / each <= 4) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, line) => (first + line) * step);
}

/** The rating after each match, oldest first. An unseen slider lies over it, for pointer and keyboard alike. */
export function RatingChart({ points }: { points: RatingPoint[] }) {
  const last = points.length - 1;
  const [picked, setPicked] = useState(last);
  const lines = gridLines(points.map(({ rating }) => rating));
  const [low = 0, high = 0] = [lines[0], lines.at(-1)];
  const x = (place: number) => (last ? (100 * place) / last : 50);
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = points.map(({ rating }, place) => `${x(place)},${y(rating)}`).join(" ");
  const place = Math.min(picked, last);
  const [first, point, latest] = [points[0], points[place], points[last]];
  if (!first || !point || !latest) return null;
  const reading = say("page-profile-chart-value", { rating: String(point.rating), date: dateOf(point.at) });
  return (
    <figure class="rating-chart">
      <figcaption>{reading}</figcaption>
      <div class="rating-plot">
        {lines.map((rating) => (
          <span key={rating} class="rating-line" style={{ top: `${y(rating)}%` }} aria-hidden="true">
            <small>{rating}</small>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${line} ${x(last)},100`} />
          <polyline points={line} />
        </svg>
        <span class="rating-dot" style={{ left: `${x(place)}%`, top: `${y(point.rating)}%` }} />
        <input
          class="cover"
          type="range"
          max={last}
          value={place}
          aria-label={say("page-profile-chart")}
          aria-valuetext={reading}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="soft" aria-hidden="true">
        {[...new Set([first.at, latest.at].map(dateOf))].map((date) => (
          <time key={date}>{date}</time>
        ))}
      </p>
    </figure>
  );
}
