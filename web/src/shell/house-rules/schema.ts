import type { GameInfo } from "../../generated/tables";
import { sayForGame, textForGame, titleFromId } from "../kit/game-words";
import { LOCALE } from "../kit/language";
import { say, worded } from "../kit/say";

/** Numbers stay as they were typed: the server reads them, and says what is wrong. */
export type RuleValues = Record<string, unknown>;

/** As much of JSON Schema as house rules use. */
export interface RuleSchema {
  title?: string;
  description?: string;
  type?: string;
  default?: unknown;
  enum?: unknown[];
  examples?: unknown[];
  minimum?: number;
  maximum?: number;
  items?: RuleSchema;
  /** A form folds the rules of a group away together. */
  group?: string;
  /** A length in inches is shown with its centimetres. */
  unit?: string;
  /** By value, the words of those that no catalogue has. */
  choices?: Record<string, { title: string; description: string }>;
}

export interface Rule extends RuleSchema {
  name: string;
  title: string;
  /** One of its values in words. */
  show(value: unknown): string;
  /** What one of its choices does, or nothing. */
  explain(choice: unknown): string;
}

export interface Preset {
  title: string;
  description: string;
  /** One for every rule. */
  values: RuleValues;
}

export function rulesOf(game: GameInfo): Rule[] {
  const properties = (game.rules.properties ?? {}) as Record<string, RuleSchema>;
  const inForm = (key: string, plain: string) => worded(textForGame(game, key, plain), "form");
  return Object.entries(properties).map(([name, schema]) => {
    const own = (schema.items ?? schema).choices ?? {};
    return {
      ...schema,
      name,
      title: inForm(`rule-${name}`, schema.title ?? titleFromId(name)),
      show: (value) => (schema.unit === "inch" ? showInches(Number(value)) : showValue(game, name, value, own)),
      description: inForm(`rule-${name}-about`, schema.description ?? ""),
      explain: (choice) => inForm(`rule-${name}-${choice}-about`, own[String(choice)]?.description ?? ""),
    };
  });
}

export function startingRules(game: GameInfo): RuleValues {
  return { ...Object.fromEntries(rulesOf(game).map((rule) => [rule.name, rule.default])), ...game.suggested_rules };
}

export function presetsOf(game: GameInfo): Preset[] {
  const start = startingRules(game);
  return game.presets.map(({ id, title, description, rules }) => ({
    title: sayForGame(game, `preset-${id}`, title),
    description: sayForGame(game, `preset-${id}-about`, description),
    values: { ...start, ...rules },
  }));
}

/** A game with both of these rules has a handicap: how much, and for which side. */
export const HANDICAP = ["handicap", "handicap_side"];

/** The side that a handicap helps, if there is one. */
export function helpedSide({ handicap, handicap_side }: RuleValues): number | undefined {
  return Number(handicap) && handicap_side ? Number(handicap_side === "second") : undefined;
}

/** A typed "12" is the same as 12. */
export function same(a: unknown, b: unknown): boolean {
  return String(a) === String(b);
}

function showInches(inches: number): string {
  return say("page-rules-inches", { inches, centimetres: inches * 2.54 });
}

function showValue(game: GameInfo, rule: string, value: unknown, own: RuleSchema["choices"]): string {
  if (typeof value === "boolean") return value ? say("page-rules-on") : say("page-rules-off");
  if (Array.isArray(value) && !value.length) return say("page-rules-none");
  if (Array.isArray(value))
    return say("page-rules-values", { values: value.map((one) => showValue(game, rule, one, own)) });
  if (typeof value === "number") return sayForGame(game, `rule-${rule}-${value}`, value.toLocaleString(LOCALE));
  if (typeof value !== "string") return sayForGame(game, `rule-${rule}-${value}`, String(value));
  if (value.includes("\n")) return say("page-rules-custom");
  return sayForGame(game, `rule-${rule}-${value}`, own?.[value]?.title ?? titleFromId(value));
}
