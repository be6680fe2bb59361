/** What has been typed into the lab's form. It is kept for each game, so that a reload loses nothing. */
import { useState } from "preact/hooks";
import type { LabLimits } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { type RuleValues, rulesOf, startingRules } from "../shell/house-rules/schema";
import { readStored, writeStored } from "../shell/kit";
import { STUDIES, type Study } from "./studies";

/** A house rule or a figure, and its values as they were typed. */
export interface Typed {
  name: string;
  values: string;
}

export interface Draft {
  study: Study;
  bots: string[];
  games: string;
  seed: string;
  seconds: string;
  rules: RuleValues;
  varied: Typed[];
  searched: Typed[];
  goals: Typed[];
  options: string[];
  grant: string;
  league: string[];
}

function restore(game: GameInfo, limits: LabLimits): Draft {
  const strongest = game.bots.at(-1) ?? "random";
  const fresh: Draft = {
    study: "playtest",
    bots: [strongest, strongest],
    games: "",
    seed: "",
    seconds: String(limits.decision_seconds),
    rules: startingRules(game),
    varied: [],
    searched: [],
    goals: [{ name: "minutes", values: "10" }],
    options: [],
    grant: "",
    league: game.bots,
  };
  const draft = { ...fresh, ...(readStored(`lab.${game.id}`) as Partial<Draft> | null) };
  // The game may have changed since.
  const known = rulesOf(game).map(({ name }) => name);
  const named = [...Object.keys(draft.rules), ...[...draft.varied, ...draft.searched].map(({ name }) => name)];
  const fits = named.every((name) => known.includes(name)) && draft.bots.every((bot) => game.bots.includes(bot));
  return fits && draft.study in STUDIES ? { ...draft, rules: { ...fresh.rules, ...draft.rules } } : fresh;
}

export function useDraft(game: GameInfo, limits: LabLimits): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(() => restore(game, limits));
  function change(fields: Partial<Draft>) {
    setDraft((before) => {
      const after = { ...before, ...fields };
      writeStored(`lab.${game.id}`, after);
      return after;
    });
  }
  return [draft, change];
}

/** Sets house rules for the next playtest of a game. */
export function presetDraft(game: GameInfo, rules: RuleValues): void {
  const stored = readStored(`lab.${game.id}`) as Partial<Draft> | null;
  const varied = stored?.varied?.filter(({ name }) => !(name in rules)) ?? [];
  writeStored(`lab.${game.id}`, { ...stored, study: "playtest", varied, rules: { ...stored?.rules, ...rules } });
}
