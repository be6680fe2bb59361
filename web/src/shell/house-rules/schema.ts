import type { GameInfo } from "../../generated/tables";
import { say, sayForGame, titleFromId } from "../kit";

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
}

export interface Rule extends RuleSchema {
  name: string;
  title: string;
  /** One of its values in words. */
  show(value: unknown): string;
}

export function rulesOf(game: GameInfo): Rule[] {
  const properties = (game.rules.properties ?? {}) as Record<string, RuleSchema>;
  return Object.entries(properties).map(([name, schema]) => ({
    ...schema,
    name,
    title: sayForGame(game, `rule-${name}`, schema.title ?? titleFromId(name)),
    description: sayForGame(game, `rule-${name}-about`, schema.description ?? ""),
    show: (value) => showValue(game, name, value),
  }));
}

/** A typed "12" is the same as 12. */
export function same(a: unknown, b: unknown): boolean {
  return String(a) === String(b);
}

function showValue(game: GameInfo, rule: string, value: unknown): string {
  if (typeof value === "boolean") return value ? say("page-rules-on") : say("page-rules-off");
  if (Array.isArray(value)) return say("page-rules-values", { values: value.map((one) => showValue(game, rule, one)) });
  if (typeof value !== "string") return String(value);
  return value.includes("\n")
    ? say("page-rules-custom")
    : sayForGame(game, `rule-${rule}-${value}`, titleFromId(value));
}
