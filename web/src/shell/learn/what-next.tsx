import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result, ScenarioInfo, ScenarioProgress } from "../../generated/tables";
import { Button, Icon, type IconName, say, useQuestion } from "../kit";
import { ScenarioLink } from "./scenario-link";

export type Request = ScenarioProgress["requests"][number];

const ICONS: Record<Request, IconName> = { again: "again", show: "eye", next: "next" };

/** It lies over the game's own controls, which have nothing to offer meanwhile. */
function NextPanel({ label, children }: { label: string; children: ComponentChildren }) {
  const panel = useRef<HTMLElement>(null);
  useQuestion(label);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return (
    <section ref={panel} class="what-next" aria-label={label}>
      {children}
    </section>
  );
}

export function BetweenTries({ requests, ask }: { requests: Request[]; ask(request: Request): void }) {
  return (
    <NextPanel label={say("page-learn-what-next")}>
      <div class="row">
        {requests.map((request, place) => (
          <Button key={request} kind={place ? "plain" : "primary"} icon={ICONS[request]} onClick={() => ask(request)}>
            {say(`scenario-command-${request}`)}
          </Button>
        ))}
      </div>
    </NextPanel>
  );
}

interface FinishProps {
  kind: ScenarioProgress["kind"];
  result: Result;
  next: ScenarioInfo | undefined;
  /** After the first lesson, a real game comes before the extra lessons. */
  isFirstLesson: boolean;
  coached: string | null;
  playForReal(): void;
}

export function Finish({ kind, result, next, isFirstLesson, coached, playForReal }: FinishProps) {
  const isDone = result.ending === "scenario" && (kind !== "puzzle" || result.winner !== null);
  const title = isDone ? say(`page-learn-finished-${kind}`) : say("page-learn-unfinished");
  const nextComesFirst = next && !isFirstLesson;
  return (
    <NextPanel label={title}>
      <h2>
        {isDone && <Icon name="trophy" />} {title}
      </h2>
      <div class="row">
        {next && (
          <ScenarioLink scenario={next} class={nextComesFirst ? "button primary" : "button"}>
            {say(next.kind === "lesson" ? "page-learn-next-lesson" : "page-learn-next-puzzle")}
          </ScenarioLink>
        )}
        <Button kind={nextComesFirst ? "plain" : "primary"} onClick={playForReal}>
          {say("page-learn-real-game")}
        </Button>
      </div>
      <a class="button quiet small" href={coached ? `/t/${coached}/replay#review` : "/learn"}>
        {say(coached ? "page-learn-back-to-review" : "page-learn-title")}
      </a>
    </NextPanel>
  );
}
