// Shows a caption. The shell tells screen readers the whole sentence.
import { classes, DieFace } from "../../../shell/kit";
import type { Caption } from "../types";
import "./callout.css";

export function Callout({ caption }: { caption: Caption }) {
  return (
    <div
      key={caption.title}
      class={classes("tt-callout", caption.seat !== null && `side-${caption.seat}`)}
      aria-hidden="true"
    >
      {caption.dice && (
        <div class="tt-faces">
          {caption.dice.map(({ seat, face, counts }, index) => (
            <DieFace key={index} face={face} class={classes("tt-face", `side-${seat}`, !counts && "dud")} />
          ))}
        </div>
      )}
      <strong>{caption.title}</strong>
      {caption.note && <span>{caption.note}</span>}
    </div>
  );
}
