import type { LabLimits, NewLeague, NewPlaytest, NewTuning, NewWorth } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { FeaturedRule } from "../shell/house-rules/featured-rule";
import { HouseRulesForm } from "../shell/house-rules/form";
import { useRuleProblem } from "../shell/house-rules/problem";
import { Button, Choices, Problem, type Text } from "../shell/kit";
import { botLevel } from "../shell/seats";
import { type Draft, type Typed, useDraft } from "./draft";
import { GoalFields } from "./goals";
import { LeagueFields, OptionFields } from "./options";
import { STUDIES, type Study } from "./studies";
import { VaryFields } from "./vary";

type NewStudy = NewLeague & Partial<NewPlaytest & NewWorth & NewTuning>;

interface FormProps {
  game: GameInfo;
  limits: LabLimits;
  busy: boolean;
  problem: Text;
  onRun(path: string, study: NewStudy): void;
}

const BOT_LABELS: Partial<Record<Study, string[]>> = { worth: ["Bot"], league: [] };

function requestOf(game: GameInfo, draft: Draft): NewStudy {
  const { bots, games, seed, rules } = draft;
  const settings = (all: Typed[]) => all.map(({ name, values }) => (name ? `${name}=${values}` : values));
  const common = { game: game.id, games: games ? Number(games) : null, seed: seed ? Number(seed) : null, rules };
  if (draft.study === "league") return { ...common, players: draft.league };
  if (draft.study === "worth")
    return { ...common, players: bots.slice(0, 1), options: draft.options, grant: Number(draft.grant) || null };
  const players = Array.from({ length: game.seat_counts[0] ?? 2 }, (_, seat) => bots[seat % 2] ?? "random");
  if (draft.study === "playtest") return { ...common, players, vary: settings(draft.varied) };
  const timed = { ...common, players, decision_seconds: Number(draft.seconds) };
  if (draft.study === "minutes") return { ...timed, vary: settings(draft.varied) };
  return { ...timed, vary: settings(draft.searched), goals: settings(draft.goals) };
}

export function StudyForm({ game, limits, busy, problem: refusal, onRun }: FormProps) {
  const [draft, change] = useDraft(game, limits);
  const { study, bots, rules } = draft;
  const setRules = (values: Draft["rules"]) => change({ rules: values });
  const varied = study === "tune" ? draft.searched : draft.varied;
  const compared = Object.fromEntries(varied.map(({ name, values }) => [name, values]));
  const problem = useRuleProblem(game, refusal, { ...rules, ...compared });

  function run(event: Event) {
    event.preventDefault();
    if (!busy) onRun(STUDIES[study].path, requestOf(game, draft));
  }

  const numberField = (label: string, field: "games" | "seed" | "seconds" | "grant", more: object) => (
    <label class="field">
      {label}
      <input
        type="number"
        {...more}
        value={draft[field]}
        onInput={(event) => change({ [field]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <form class="panel lab-form" aria-label={`Study ${game.title}`} onSubmit={run}>
      <div>
        <Choices
          label="Question"
          class="lab-studies"
          value={study}
          options={Object.entries(STUDIES).map(([value, { label }]) => ({ value: value as Study, label }))}
          onChange={(value) => change({ study: value })}
        />
        <p class="soft lab-about">{STUDIES[study].about}</p>
      </div>
      {study === "worth" && (
        <OptionFields
          game={game}
          rules={rules}
          granting={Number(draft.grant) > 0}
          chosen={draft.options}
          onChange={(options) => change({ options })}
        />
      )}
      {study === "league" && (
        <LeagueFields game={game} rules={rules} chosen={draft.league} onChange={(league) => change({ league })} />
      )}
      {study === "tune" && (
        <>
          <VaryFields ranges game={game} rules={rules} varied={varied} onChange={(searched) => change({ searched })} />
          <GoalFields goals={draft.goals} onChange={(goals) => change({ goals })} />
        </>
      )}
      <div class="lab-fields">
        {(BOT_LABELS[study] ?? ["Bot", "Against"]).map((label, place) => (
          <label key={label} class="field">
            {label}
            <select
              value={bots[place]}
              onChange={(event) => change({ bots: bots.with(place, event.currentTarget.value) })}
            >
              {game.bots.map((bot) => (
                <option key={bot} value={bot}>
                  {botLevel(bot)}
                </option>
              ))}
            </select>
          </label>
        ))}
        {numberField(study === "tune" ? "Games a trial" : "Games", "games", {
          min: 1,
          max: limits.games,
          placeholder: study === "tune" ? "The usual" : "For a minute",
        })}
        {numberField("Seed", "seed", { min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Any" })}
        {study === "worth" &&
          game.has_shop &&
          numberField("Free items, to judge prices", "grant", { min: 1, max: 10, placeholder: "Deny instead" })}
        {(study === "minutes" || study === "tune") &&
          numberField("Seconds a decision", "seconds", { min: 0, step: "any", required: true })}
      </div>
      <FeaturedRule game={game} values={rules} onChange={setRules} />
      <HouseRulesForm game={game} values={rules} onChange={setRules} problem={problem} />
      {(study === "playtest" || study === "minutes") && (
        <VaryFields game={game} rules={rules} varied={varied} onChange={(all) => change({ varied: all })} />
      )}
      <Problem>{problem.words}</Problem>
      <div class="lab-go">
        <Button type="submit" kind="primary" size="large" icon="flask" disabled={busy}>
          {STUDIES[study].go}
        </Button>
        <p class="soft">
          Up to {limits.games.toLocaleString("en")} games, {limits.variants} variants and {limits.seconds} seconds. Live
          tables always come first.
        </p>
      </div>
    </form>
  );
}
