import { useEffect } from "preact/hooks";
import type { ScenarioProgress, Update } from "../../generated/tables";
import { announce, classes, Icon, play, say, worded } from "../kit";

interface Lines {
  prompt?: string;
  remark?: string;
  tone?: "right" | "wrong";
}

/** Between tries the remark takes the prompt's place, so that the game keeps its size. */
function linesOf({ kind, status, prompt_data, remark_data }: ScenarioProgress, wording: string | undefined): Lines {
  const [prompt, remark] = [worded(prompt_data, wording), worded(remark_data, wording)];
  switch (status) {
    case "playing":
      return remark ? { prompt, remark, tone: "wrong" } : { prompt };
    case "showing":
      return { prompt: say("page-learn-showing") };
    case "judging":
      return { prompt: say("page-learn-judging") };
    case "shown":
      // A puzzle's praise says why the move is best.
      if (kind === "puzzle" && remark) return { prompt: remark };
      return { prompt: say(kind === "coach" ? "page-learn-coach-shown" : "page-learn-shown") };
    case "failed":
      return { remark: remark || say("page-learn-missed"), tone: "wrong" };
    case "solved":
      return remark ? { remark, tone: "right" } : { prompt };
  }
}

/** The strip above the game: what to do, and how the last move went. It lies over nothing. */
export function Brief({ shown, isLearner, wording }: { shown: Update | null; isLearner: boolean; wording?: string }) {
  const progress = shown?.scenario;
  const { remark, tone, ...lines } = progress ? linesOf(progress, wording) : ({} as Lines);
  const prompt = shown?.result && progress?.status !== "solved" ? say("page-learn-the-end") : lines.prompt;
  useEffect(() => {
    if (prompt) announce(prompt);
  }, [prompt, progress?.step, progress?.tries]);
  // The same wrong move, made again, is answered again.
  useEffect(() => {
    if (!remark) return;
    announce(remark);
    play(tone === "right" ? "turn" : "chat");
  }, [remark && shown?.step]);

  const done = progress ? (shown.result ? progress.steps : progress.step - 1) / progress.steps : 0;
  return (
    <section
      class="brief"
      aria-label={say("page-learn-what-to-do")}
      data-status={progress?.status}
      style={{ "--done": `${100 * done}%` }}
    >
      {shown && !isLearner && <p class="soft">{say("page-learn-watching")}</p>}
      {prompt && (
        <p key={prompt} class="brief-prompt">
          {prompt}
        </p>
      )}
      {remark && (
        <p key={shown?.step} class={classes("brief-remark", tone)}>
          <Icon name={tone === "right" ? "check" : "warning"} />
          <span>{remark}</span>
        </p>
      )}
    </section>
  );
}
