import { useMemo } from "preact/hooks";
import type { GameInfo, ScenarioInfo } from "../../generated/tables";
import { GameArt, inDisplayOrder } from "../home/art/game-art";
import { classes, DeadEnd, Icon, Loading, loadGamesInFull, Page, Problem, say, useLoaded, worded } from "../kit";
import { storedChanges } from "../kit/stored";
import { dailyPuzzle, ofKind } from "./choosing";
import { learned, today } from "./learned";
import { loadScenarios, openScenario, titleOf } from "./open";
import { ScenarioLink } from "./scenario-link";
import "./learn.css";

const GRADES = [1, 2, 3];

function Row({
  scenario,
  title,
  about,
  done,
}: {
  scenario: ScenarioInfo;
  title: string;
  about: string;
  done: boolean;
}) {
  return (
    <li>
      <ScenarioLink scenario={scenario} class={classes("learn-row", done && "done")}>
        <Icon name={done ? "check" : "play"} />
        <strong>{title}</strong>
        <span class="soft">{about}</span>
        {done && <span class="sr-only">{say("page-learn-done")}</span>}
      </ScenarioLink>
    </li>
  );
}

function Puzzles({ puzzles, finished }: { puzzles: ScenarioInfo[]; finished: Record<string, string> }) {
  const daily = dailyPuzzle(puzzles, today());
  if (!daily) return null;
  const solved = puzzles.filter((one) => finished[one.id]).length;
  return (
    <>
      <h3>
        {say("page-learn-puzzles")} <span class="tag">{say("page-learn-solved", { solved, all: puzzles.length })}</span>
      </h3>
      <ul class="learn-rows">
        <Row
          scenario={daily}
          title={say("page-learn-daily")}
          about={say("page-learn-daily-about", { title: titleOf(daily, puzzles), grade: daily.grade ?? 1 })}
          done={finished[daily.id] === today()}
        />
      </ul>
      {GRADES.map((grade) => {
        const graded = puzzles.filter((one) => (one.grade ?? 1) === grade);
        return (
          graded.length > 0 && (
            <div key={grade} class="learn-grade">
              <h4>{say("page-learn-grade", { grade })}</h4>
              <ul>
                {graded.map((one) => {
                  const [number, title] = [puzzles.indexOf(one) + 1, worded(one.title_data)];
                  const state = finished[one.id] ? "solved" : "new";
                  return (
                    <li key={one.id}>
                      <ScenarioLink
                        scenario={one}
                        class={classes("learn-puzzle", finished[one.id] && "done")}
                        label={say("page-learn-puzzle-label", { number, title, titled: title ? 1 : 0, state })}
                      >
                        {number}
                        {finished[one.id] && <Icon name="check" />}
                      </ScenarioLink>
                    </li>
                  );
                })}
              </ul>
            </div>
          )
        );
      })}
    </>
  );
}

function GameSection({ game, all }: { game: GameInfo; all: ScenarioInfo[] }) {
  // A profile's other devices may add to it.
  const { finished } = useMemo(learned, [storedChanges.value]);
  const lessons = ofKind(all, game.id, "lesson");
  const rows = (listed: ScenarioInfo[]) => (
    <ul class="learn-rows">
      {listed.map((one) => (
        <Row
          key={one.id}
          scenario={one}
          title={titleOf(one, all)}
          about={worded(one.about_data)}
          done={one.id in finished}
        />
      ))}
    </ul>
  );
  return (
    <section id={game.id} class="learn-game" aria-labelledby={`learn-${game.id}`}>
      <GameArt game={game.id} />
      <h2 id={`learn-${game.id}`}>{game.title}</h2>
      {lessons.length > 0 && rows(lessons.slice(0, 1))}
      {lessons.length > 1 && <h3>{say("page-learn-extra-lessons")}</h3>}
      {lessons.length > 1 && rows(lessons.slice(1))}
      <Puzzles puzzles={ofKind(all, game.id, "puzzle")} finished={finished} />
    </section>
  );
}

export function LearnPage() {
  const { value, problem } = useLoaded(() => Promise.all([loadGamesInFull(), loadScenarios()]), [], { retries: true });
  const [games = [], all = []] = value ?? [];
  const taught = inDisplayOrder(games).filter((game) => all.some((one) => one.game === game.id));
  return (
    <Page title={say("page-learn-title")} class="learn">
      <h1>{say("page-learn-title")}</h1>
      <Problem>{problem}</Problem>
      {!value && !problem && <Loading />}
      <nav class="learn-jump" aria-label={say("page-home-games")}>
        {taught.map((game) => (
          <a key={game.id} class="button small" href={`#${game.id}`}>
            {game.title}
          </a>
        ))}
      </nav>
      <div class="learn-games">
        {taught.map((game) => (
          <GameSection key={game.id} game={game} all={all} />
        ))}
      </div>
    </Page>
  );
}

/** A scenario's own address, which opens a table for it. */
export function ScenarioOpener({ path }: { path: string }) {
  const { problem } = useLoaded(async () => openScenario(decodeURIComponent(path), true), [path]);
  if (problem) {
    return (
      <DeadEnd title={say("page-table-not-opened")} problem={problem}>
        <a class="button" href="/learn">
          {say("page-learn-title")}
        </a>
      </DeadEnd>
    );
  }
  return (
    <main class="room centred">
      <Loading />
    </main>
  );
}
