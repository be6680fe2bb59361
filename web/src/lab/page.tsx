import { useEffect, useRef, useState } from "preact/hooks";
import type { LabJob, LabLimits } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { GameArt, inDisplayOrder } from "../shell/home/art/game-art";
import { DeadEnd, Loading, loadGamesInFull, Page, request, useLoaded } from "../shell/kit";
import { PageHeading } from "../shell/page-heading";
import { StudyForm } from "./form";
import { Job, jobPath } from "./job";
import { JobProgress } from "./job-progress";
import { PlayRuleFile } from "./play-rules";
import { Results } from "./results";
import "./page.css";

function inAddress(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

function resume(): Job | null {
  const id = inAddress("job");
  return id ? new Job(request<LabJob>(jobPath(id))) : null;
}

function Studies({ games, limits }: { games: GameInfo[]; limits: LabLimits }) {
  const [game, setGame] = useState(games.find(({ id }) => id === inAddress("game")) ?? games[0]);
  const [job, setJob] = useState(resume);
  const state = job?.state.value;
  useEffect(() => () => job?.drop(), [job]);
  // The last result stays until there is another, whatever goes wrong meanwhile.
  const last = useRef<LabJob>(null);
  if (state?.sheet) last.current = state;
  const shown = last.current;
  // A reload, or a link sent to a friend, finds the same study.
  const followed = job?.busy ? (state?.id ?? inAddress("job")) : shown?.id;
  useEffect(() => {
    if (!game) return;
    history.replaceState(null, "", `?${new URLSearchParams({ game: game.id, ...(followed && { job: followed }) })}`);
  }, [game, followed]);
  if (!game) return <p>This server has no games.</p>;
  return (
    <>
      <div class="lab-columns">
        <fieldset class="lab-games">
          <legend class="sr-only">Game</legend>
          {games.map((one) => (
            <label key={one.id}>
              <GameArt game={one.id} />
              <input class="cover" type="radio" name="game" checked={one === game} onChange={() => setGame(one)} />
              <span>{one.title}</span>
            </label>
          ))}
        </fieldset>
        <div class="stack">
          <StudyForm
            key={game.id}
            game={game}
            limits={limits}
            busy={job?.busy ?? false}
            problem={job?.problem.value ?? ""}
            onRun={(path, study) => setJob(new Job(request<LabJob>(path, study)))}
          />
          {job?.busy && <JobProgress job={job} label="Playtest" />}
          <p role="status" class="soft">
            {state?.status === "stopped" && "Stopped before there was anything to report."}
            {job?.busy && <span class="sr-only">The games are being played.</span>}
          </p>
          <PlayRuleFile game={game} />
        </div>
      </div>
      {shown?.sheet && <Results id={shown.id} sheet={shown.sheet} />}
    </>
  );
}

export default function LabPage() {
  const { value, problem } = useLoaded(() => Promise.all([loadGamesInFull(), request<LabLimits>("/api/lab")]), []);
  if (problem) return <DeadEnd title="The lab is closed" problem={problem} />;
  return (
    <Page
      title="Playtest lab"
      class="lab-page"
      nav={
        <a class="button small" href="/maps">
          Map editor
        </a>
      }
    >
      <PageHeading title="Playtest lab" about="Pick a game and a question, and let the bots find out." />
      {value ? <Studies games={inDisplayOrder(value[0])} limits={value[1]} /> : <Loading>Opening the lab…</Loading>}
    </Page>
  );
}
