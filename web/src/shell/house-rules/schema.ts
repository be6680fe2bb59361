import type { GameInfo } from "../../generated/tables";
import { titleFromId } from "../words";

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
}

export function rulesOf(game: GameInfo): Rule[] {
  const properties = (game.rules.properties ?? {}) as Record<string, RuleSchema>;
  return Object.entries(properties).map(([name, schema]) => ({ name, title: titleFromId(name), ...schema }));
}

/** A typed "12" is the same as 12. */
export function same(a: unknown, b: unknown): boolean {
  return String(a) === String(b);
}

export function showValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value !== "string") return String(value);
  return value.includes("\n") ? "Custom" : titleFromId(value);
}
