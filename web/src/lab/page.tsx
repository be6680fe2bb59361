import { useEffect, useState } from "preact/hooks";
import type { LabJob, LabLimits } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { GameArt, inDisplayOrder } from "../shell/home/art/game-art";
import { DeadEnd, Loading, loadGames, Page, request, useLoaded } from "../shell/kit";
import { PlaytestForm } from "./form";
import { Job, jobPath } from "./job";
import { JobProgress } from "./job-progress";
import { Results } from "./results";
import "./page.css";

function inAddress(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

function resume(): Job | null {
  const id = inAddress("job");
  return id ? new Job(request<LabJob>(jobPath(id))) : null;
}

function Playtests({ games, limits }: { games: GameInfo[]; limits: LabLimits }) {
  const [game, setGame] = useState(games.find(({ id }) => id === inAddress("game")) ?? games[0]);
  const [job, setJob] = useState(resume);
  const state = job?.state.value;
  useEffect(() => () => job?.drop(), [job]);
  // A reload, or a link sent to a friend, finds the same playtest.
  useEffect(() => {
    if (state && game) history.replaceState(null, "", `?${new URLSearchParams({ game: game.id, job: state.id })}`);
  }, [state?.id]);
  if (!game) return <p>This server has no games.</p>;
  return (
    <>
      <div class="lab-bench">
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
          <PlaytestForm
            key={game.id}
            game={game}
            limits={limits}
            busy={job?.busy ?? false}
            problem={job?.problem.value ?? ""}
            onRun={(playtest) => setJob(new Job(request<LabJob>("/api/lab/playtests", playtest)))}
          />
          {job?.busy && <JobProgress job={job} label="Playtest" />}
          <p role="status" class="soft">
            {state?.status === "stopped" && "Stopped before any game had finished."}
            {job?.busy && <span class="sr-only">The playtest is running.</span>}
          </p>
        </div>
      </div>
      {state?.sheet && <Results id={state.id} sheet={state.sheet} />}
    </>
  );
}

export default function LabPage() {
  const { value, problem } = useLoaded(() => Promise.all([loadGames(), request<LabLimits>("/api/lab")]), []);
  if (problem) return <DeadEnd title="The lab is closed" problem={problem} />;
  return (
    <Page title="Playtest lab" class="lab-page">
      <header>
        <h1>Playtest lab</h1>
        <p class="soft">Is it fair? Does it end? Do choices matter? Change a rule, and let the bots find out.</p>
      </header>
      {value ? <Playtests games={inDisplayOrder(value[0])} limits={value[1]} /> : <Loading>Opening the lab…</Loading>}
    </Page>
  );
}
