import { useMemo } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { type Text, worded } from "../kit/say";
import { type Rule, type RuleValues, rulesOf, same } from "./schema";

export interface RuleProblem {
  /** As the server sent it. */
  refusal: Text;
  /** Empty once it has been mended. */
  words: string;
  /** The names of the rules to mark. */
  faulty: string[];
}

function isOutOfRange({ type, minimum, maximum }: Rule, value: unknown): boolean {
  if (type !== "integer" && type !== "number") return false;
  const number = Number(value);
  const isFraction = type === "integer" && number % 1 > 0;
  return value === "" || isFraction || number < (minimum ?? number) || number > (maximum ?? number);
}

/**
 * What to show of a refusal of the values in `sent`, now that the form has `values`.
 *
 * It is about the rule in its argument `rule`, and each rule that has an argument named for it.
 */
export function ruleProblem(rules: Rule[], refusal: Text, sent: RuleValues, values: RuleValues): RuleProblem {
  const args = (typeof refusal !== "string" && refusal.args) || {};
  const faulty = rules.filter(({ name }) => args.rule === name || name in args);
  const isChanged = (faulty.length ? faulty : rules).some(({ name }) => !same(values[name], sent[name]));
  if (isChanged && !faulty.some((rule) => isOutOfRange(rule, values[rule.name])))
    return { refusal, words: "", faulty: [] };
  const label = faulty.find(({ name }) => name === args.rule)?.title;
  const text = label && typeof refusal !== "string" ? { id: refusal.id, args: { ...args, rule: label } } : refusal;
  return { refusal, words: worded(text, "form"), faulty: faulty.map(({ name }) => name) };
}

export function useRuleProblem(game: GameInfo, refusal: Text, values: RuleValues): RuleProblem {
  const sent = useMemo(() => values, [refusal]);
  return ruleProblem(rulesOf(game), refusal, sent, values);
}
