import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../generated/tables";
import { type Rule, type RuleValues, rulesOf } from "../shell/house-rules/schema";
import { Button, IconButton } from "../shell/kit";
import type { Typed } from "./draft";

const MOST_VARIED = 3;

/** Values worth trying, with the present one first, since the others are measured against it. */
function suggest(rule: Rule, present: unknown): string {
  if (Array.isArray(present))
    return [present, present.slice(0, -1)].map((list) => list.join(",") || "none").join(" / ");
  let others = rule.type === "boolean" ? [true, false] : (rule.enum ?? rule.examples);
  if (!others) {
    const [now, low, high] = [Number(present), rule.minimum ?? 0, rule.maximum ?? Number.POSITIVE_INFINITY];
    const near = now ? [now * 1.5, now * 2, now / 2] : [1, 2];
    const rounded = near.map((value) => (rule.type === "integer" ? Math.round(value) : Number(value.toPrecision(3))));
    others = rounded.filter((value) => value >= low && value <= high).slice(0, 2);
  }
  // A map of the designer's own can't be typed on one line.
  return [...new Set([present, ...others].map(String))].filter((value) => !value.includes("\n")).join(", ");
}

/** From half the present number to twice it. Empty for a rule that is no number. */
function suggestRange({ type, minimum = 0, maximum = Number.POSITIVE_INFINITY }: Rule, present: unknown): string {
  if (type !== "integer" && type !== "number") return "";
  const now = Number(present) || 0;
  return `${Math.max(minimum, Math.floor(now / 2))}..${Math.min(maximum, Math.ceil(now * 2) || 10)}`;
}

interface VaryProps {
  game: GameInfo;
  rules: RuleValues;
  varied: Typed[];
  /** For a search, a number takes a range, and there is always a rule. */
  ranges?: boolean;
  onChange(varied: Typed[]): void;
}

export function VaryFields({ game, rules, varied, ranges, onChange }: VaryProps) {
  const all = rulesOf(game);
  const free = all.filter((rule) => !varied.some(({ name }) => name === rule.name));
  const fresh = (rule: Rule): Typed => ({
    name: rule.name,
    values: (ranges && suggestRange(rule, rules[rule.name])) || suggest(rule, rules[rule.name]),
  });
  const verb = ranges ? "Search" : "Compare";
  const next = (ranges && free.find((rule) => suggestRange(rule, rules[rule.name]))) || free[0];
  useLayoutEffect(() => {
    if (ranges && next && !varied.length) onChange([fresh(next)]);
  });
  return (
    <>
      {varied.map(({ name, values }, place) => {
        const rule = all.find((one) => one.name === name);
        const options = all.filter((one) => one === rule || free.includes(one));
        return (
          <div key={place} class="lab-row">
            <label class="field">
              {verb}
              <select
                onChange={(event) => {
                  const picked = options[event.currentTarget.selectedIndex];
                  if (picked) onChange(varied.with(place, fresh(picked)));
                }}
              >
                {options.map((one) => (
                  <option key={one.name} selected={one === rule}>
                    {one.title}
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              {ranges ? "Among these values" : "At these values"}
              <input
                value={values}
                onInput={(event) => onChange(varied.with(place, { name, values: event.currentTarget.value }))}
              />
            </label>
            <IconButton
              icon="trash"
              label={`Don't ${verb.toLowerCase()} ${rule?.title}`}
              disabled={ranges && varied.length === 1}
              onClick={() => onChange(varied.toSpliced(place, 1))}
            />
            <p class="soft">{rule?.description}</p>
          </div>
        );
      })}
      {next && varied.length < MOST_VARIED && (
        <Button icon="plus" onClick={() => onChange([...varied, fresh(next)])}>
          {`${verb} ${varied.length ? "another" : "a house"} rule`}
        </Button>
      )}
    </>
  );
}
