// Shows a caption. The shell tells screen readers the whole sentence.
import { classes, pipsOf } from "../../../shell/kit";
import type { Caption } from "../types";
import "./callout.css";

function Face({ seat, face, counts }: { seat: number; face: number; counts: boolean }) {
  return (
    <svg class={classes("tt-face", `side-${seat}`, !counts && "dud")} viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {pipsOf(face).map(({ across, down }, place) => (
        <circle key={place} cx={12 + 5.5 * across} cy={12 + 5.5 * down} r="2.1" />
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
