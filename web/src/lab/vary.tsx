import type { GameInfo } from "../generated/tables";
import { type Rule, type RuleValues, rulesOf } from "../shell/house-rules/schema";
import { Button, IconButton } from "../shell/kit";

/** A house rule, and the values to compare as they were typed. */
export interface Varied {
  name: string;
  values: string;
}

const MOST_VARIED = 3;

/** Values worth trying, with the present one first, since the others are measured against it. */
function suggest(rule: Rule, present: unknown): string {
  if (Array.isArray(present)) return [present, present.slice(0, -1)].map((list) => list.join(",")).join(" / ");
  let others = rule.type === "boolean" ? [true, false] : (rule.enum ?? rule.examples);
  if (!others) {
    const [now, low, high] = [Number(present), rule.minimum ?? 0, rule.maximum ?? Number.POSITIVE_INFINITY];
    const near = now ? [now * 1.5, now * 2, now / 2] : [1, 2];
    const rounded = near.map((value) => (rule.type === "integer" ? Math.round(value) : Number(value.toPrecision(3))));
    others = rounded.filter((value) => value >= low && value <= high).slice(0, 2);
  }
  return [...new Set([present, ...others].map(String))].join(", ");
}

interface VaryProps {
  game: GameInfo;
  rules: RuleValues;
  varied: Varied[];
  onChange(varied: Varied[]): void;
}

export function VaryFields({ game, rules, varied, onChange }: VaryProps) {
  const all = rulesOf(game);
  const free = all.filter((rule) => !varied.some(({ name }) => name === rule.name));
  const fresh = (rule: Rule): Varied => ({ name: rule.name, values: suggest(rule, rules[rule.name]) });
  const next = free[0];
  return (
    <>
      {varied.map(({ name, values }, place) => {
        const rule = all.find((one) => one.name === name);
        const options = all.filter((one) => one === rule || free.includes(one));
        return (
          <div key={place} class="lab-vary">
            <label class="field">
              Compare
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
              At these values
              <input
                value={values}
                onInput={(event) => onChange(varied.with(place, { name, values: event.currentTarget.value }))}
              />
            </label>
            <IconButton
              icon="trash"
              label={`Don't compare ${rule?.title}`}
              onClick={() => onChange(varied.toSpliced(place, 1))}
            />
            <p class="soft">{rule?.description}</p>
          </div>
        );
      })}
      {next && varied.length < MOST_VARIED && (
        <Button icon="plus" onClick={() => onChange([...varied, fresh(next)])}>
          {varied.length ? "Compare another rule" : "Compare a house rule"}
        </Button>
      )}
    </>
  );
}
