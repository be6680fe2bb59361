import { useEffect } from "preact/hooks";
import { announce, say } from "../../../shell/kit";
import { sentences } from "../controls/descriptions";
import type { Props } from "../types";

/** How the war began and how a battle is won, or else how this one ended. */
export function Story({ props: { result, rules } }: { props: Props }) {
  const story = result
    ? say("brick-battles-story-ending", { winner: result.winner ?? "none", ending: result.ending })
    : say("brick-battles-story-opening");
  const goal = !result && say(rules.power_plants ? "page-brick-battles-goal" : "page-brick-battles-goal-no-plants");
  useEffect(() => announce(sentences(story, goal)), [story]);
  return (
    <p class="prompt bb-story">
      <i>{story}</i> {goal && <b>{goal}</b>}
    </p>
  );
}
