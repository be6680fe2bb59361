// Shows a caption. The shell tells screen readers the whole sentence.
import { classes } from "../../../shell/kit";
import type { Caption } from "../types";
import "./callout.css";

/** Pips by their place on a three-by-three grid. */
function pips(face: number): number[] {
  const pairs = [0, 8, 2, 6, 3, 5].slice(0, face - (face % 2));
  return face % 2 ? [...pairs, 4] : pairs;
}

function Face({ seat, face, counts }: { seat: number; face: number; counts: boolean }) {
  return (
    <svg class={classes("tt-face", `side-${seat}`, !counts && "dud")} viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {pips(face).map((place) => (
        <circle key={place} cx={6.5 + 5.5 * (place % 3)} cy={6.5 + 5.5 * Math.floor(place / 3)} r="2.1" />
      ))}
    </svg>
  );
}

export function Callout({ caption }: { caption: Caption }) {
  return (
    <div
      key={caption.title}
      class={classes("tt-callout", caption.seat !== null && `side-${caption.seat}`)}
      aria-hidden="true"
    >
      {caption.dice && (
        <div class="tt-faces">
          {caption.dice.map((die, index) => (
            <Face key={index} {...die} />
          ))}
        </div>
      )}
      <strong>{caption.title}</strong>
      {caption.note && <span>{caption.note}</span>}
    </div>
  );
}
