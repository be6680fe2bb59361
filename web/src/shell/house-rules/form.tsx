import { useEffect, useId, useRef } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { Button, classes, Icon, say, type Text } from "../kit";
import { RuleInput } from "./rule-input";
import { type Rule, rulesOf, same } from "./schema";
import "./house-rules.css";

/** Numbers stay as they were typed: the server reads them, and says what is wrong. */
export type RuleValues = Record<string, unknown>;

export function startingRules(game: GameInfo): RuleValues {
  return { ...Object.fromEntries(rulesOf(game).map((rule) => [rule.name, rule.default])), ...game.suggested_rules };
}

function RuleRow(props: { rule: Rule; value: unknown; faulty: boolean; onChange(value: unknown): void }) {
  const id = useId();
  return (
    <div class={classes("rule", props.faulty && "faulty")}>
      <label id={`${id}-title`} for={id}>
        {props.rule.title}
      </label>
      <RuleInput id={id} {...props} />
      <p id={`${id}-about`} class="soft">
        {props.rule.description}
      </p>
    </div>
  );
}

interface FormProps {
  game: GameInfo;
  values: RuleValues;
  onChange(values: RuleValues): void;
  /** The server's refusal. It marks the rule in its argument `rule`, and each rule that has an argument named for it. */
  problem?: Text;
}

export function HouseRulesForm({ game, values, onChange, problem = "" }: FormProps) {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const faulty = details.current?.querySelector<HTMLElement>(".faulty :is(input, select)");
    if (!faulty || !details.current) return;
    details.current.open = true;
    faulty.focus();
  }, [problem]);

  const rules = rulesOf(game);
  if (!rules.length) return null;
  const args = (typeof problem !== "string" && problem.args) || {};
  const start = startingRules(game);
  const changed = rules.filter((rule) => !same(values[rule.name], start[rule.name])).length;
  return (
    <details ref={details} class="house-rules">
      <summary>
        <Icon name="sliders" /> {say("page-rules-title")}
        <span class="tag">{say("page-rules-changes", { count: changed })}</span>
        <Icon name="down" />
      </summary>
      {rules.map((rule) => (
        <RuleRow
          key={rule.name}
          rule={rule}
          value={values[rule.name]}
          faulty={args.rule === rule.name || rule.name in args}
          onChange={(value) => onChange({ ...values, [rule.name]: value })}
        />
      ))}
      <Button size="small" icon="undo" disabled={!changed} onClick={() => onChange(start)}>
        {say("page-rules-reset")}
      </Button>
    </details>
  );
}

/** The rules in force at a table, those that differ from the defaults first. */
export function HouseRulesList({ game, values }: Pick<FormProps, "game" | "values">) {
  const usual = (rule: Rule) => same(values[rule.name], rule.default);
  return (
    <dl class="rule-list">
      {rulesOf(game)
        .sort((a, b) => Number(usual(a)) - Number(usual(b)))
        .map((rule) => (
          <div key={rule.name} class="rule">
            <dt>
              {rule.title} {!usual(rule) && <span class="tag">{say("page-rules-changed")}</span>}
            </dt>
            <dd>{rule.show(values[rule.name])}</dd>
            <dd class="soft">{rule.description}</dd>
          </div>
        ))}
    </dl>
  );
}
