import { say } from "../../../shell/kit";
import type { Layout } from "../scene/layout";
import type { Overlay } from "../scene/projection";
import "./recap.css";

// More would hide the opponent's dice. The log has them all.
const MOST_RECAPPED = 3;

/** The last exchange's losses stay in sight until the next play takes shape. */
export function Recap({ layout, overlay, sentences }: { layout: Layout; overlay: Overlay; sentences: string[] }) {
  return (
    <div class="duel-recap" style={overlay(layout.far.card)}>
      <p>{say("page-throwdown-recap", { sentences: sentences.slice(0, MOST_RECAPPED) })}</p>
    </div>
  );
}
