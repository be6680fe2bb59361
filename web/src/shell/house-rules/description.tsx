import type { Rule } from "./schema";

/** What a rule is for, and a line for each chosen value that has words of its own. */
export function Description({ rule, value }: { rule: Rule; value: unknown }) {
  const explained = [value].flat().filter(rule.explain);
  return (
    <>
      {rule.description}
      {explained.map((choice) => (
        <span key={choice} class="rule-choice">
          <b>{rule.show(choice)}</b> {rule.explain(choice)}
        </span>
      ))}
    </>
  );
}
