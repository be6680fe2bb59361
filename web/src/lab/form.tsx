import { useState } from "preact/hooks";
import type { LabLimits, NewPlaytest } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { FeaturedRule } from "../shell/house-rules/featured-rule";
import { HouseRulesForm } from "../shell/house-rules/form";
import { useRuleProblem } from "../shell/house-rules/problem";
import { startingRules } from "../shell/house-rules/schema";
import { Button, Problem, type Text } from "../shell/kit";
import { botLevel } from "../shell/seats";
import { type Varied, VaryFields } from "./vary";

interface FormProps {
  game: GameInfo;
  limits: LabLimits;
  busy: boolean;
  problem: Text;
  onRun(playtest: NewPlaytest): void;
}

export function PlaytestForm({ game, limits, busy, problem: refusal, onRun }: FormProps) {
  const strongest = game.bots.at(-1) ?? "random";
  const [bots, setBots] = useState([strongest, strongest]);
  const [rules, setRules] = useState(() => startingRules(game));
  const [varied, setVaried] = useState<Varied[]>([]);
  const [games, setGames] = useState("");
  const [seed, setSeed] = useState("");
  const compared = Object.fromEntries(varied.map(({ name, values }) => [name, values]));
  const problem = useRuleProblem(game, refusal, { ...rules, ...compared });

  function run(event: Event) {
    event.preventDefault();
    if (busy) return;
    onRun({
      game: game.id,
      players: Array.from({ length: game.seat_counts[0] ?? 2 }, (_, seat) => bots[seat % 2] ?? strongest),
      games: games ? Number(games) : null,
      seed: seed ? Number(seed) : null,
      rules,
      vary: varied.map(({ name, values }) => `${name}=${values}`),
    });
  }

  return (
    <form class="panel lab-form" aria-label={`Playtest ${game.title}`} onSubmit={run}>
      <div class="lab-fields">
        {["Bot", "Against"].map((label, place) => (
          <label key={label} class="field">
            {label}
            <select onChange={(event) => setBots(bots.with(place, event.currentTarget.value))}>
              {game.bots.map((bot) => (
                <option key={bot} value={bot} selected={bot === bots[place]}>
                  {botLevel(bot)}
                </option>
              ))}
            </select>
          </label>
        ))}
        <label class="field">
          Games
          <input
            type="number"
            min={1}
            max={limits.games}
            placeholder="A minute's worth"
            value={games}
            onInput={(event) => setGames(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Seed
          <input
            type="number"
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            placeholder="Any"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </div>
      <FeaturedRule game={game} values={rules} onChange={setRules} />
      <HouseRulesForm game={game} values={rules} onChange={setRules} problem={problem} />
      <VaryFields game={game} rules={rules} varied={varied} onChange={setVaried} />
      <Problem>{problem.words}</Problem>
      <div class="lab-go">
        <Button type="submit" kind="primary" size="large" icon="flask" disabled={busy}>
          Run the playtest
        </Button>
        <p class="soft">
          Up to {limits.games.toLocaleString("en")} games, {limits.variants} variants and {limits.seconds} seconds. Live
          tables always come first.
        </p>
      </div>
    </form>
  );
}
