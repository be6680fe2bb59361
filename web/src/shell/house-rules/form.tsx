import { useEffect, useId, useRef } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { Button, Choices, classes, Icon, say } from "../kit";
import { featuredRuleOf } from "./featured-rule";
import type { RuleProblem } from "./problem";
import { RuleInput } from "./rule-input";
import { presetsOf, type Rule, type RuleValues, rulesOf, same, startingRules } from "./schema";
import "./house-rules.css";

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
  problem: RuleProblem;
}

/** The game's presets, then its rulebook's options, then the rest folded away. Its featured rule isn't here. */
export function HouseRulesForm({ game, values, onChange, problem }: FormProps) {
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const faulty = form.current?.querySelector<HTMLElement>(".faulty :is(input, select)");
    faulty?.closest("details")?.setAttribute("open", "");
    faulty?.focus();
  }, [problem.refusal]);

  const featured = featuredRuleOf(game)?.rule;
  const rules = rulesOf(game).filter((rule) => rule.name !== featured);
  if (!rules.length) return null;
  const fromRulebook = game.rulebook_options.flatMap((name) => rules.filter((rule) => rule.name === name));
  const rest = rules.filter((rule) => !fromRulebook.includes(rule));

  const differing = (among: Rule[], from: RuleValues) => among.filter(({ name }) => !same(values[name], from[name]));
  const adopt = (from: RuleValues) =>
    onChange({ ...values, ...Object.fromEntries(rules.map(({ name }) => [name, from[name]])) });
  const start = startingRules(game);
  const presets = presetsOf(game);
  const chosen = presets.find((preset) => !differing(rules, preset.values).length);
  const row = (rule: Rule) => (
    <RuleRow
      key={rule.name}
      rule={rule}
      value={values[rule.name]}
      faulty={problem.faulty.includes(rule.name)}
      onChange={(value) => onChange({ ...values, [rule.name]: value })}
    />
  );
  return (
    <div ref={form} class="house-rules stack">
      {presets.length > 0 && (
        <div class="rule-presets">
          <Choices
            label={say("page-rules-presets")}
            value={chosen}
            options={presets.map((preset) => ({ value: preset, label: preset.title }))}
            onChange={(preset) => preset && adopt(preset.values)}
          />
          <p class="soft" aria-live="polite">
            {chosen ? chosen.description : say("page-rules-no-preset")}
          </p>
        </div>
      )}
      {fromRulebook.length > 0 && (
        <fieldset class="field-group rulebook-options">
          <legend>{say("page-rules-rulebook-options")}</legend>
          <div>{fromRulebook.map(row)}</div>
        </fieldset>
      )}
      {rest.length > 0 && (
        <details>
          <summary>
            <Icon name="sliders" />{" "}
            {say(presets.length || fromRulebook.length ? "page-rules-more" : "page-rules-title")}
            <span class="tag">{say("page-rules-changes", { count: differing(rest, start).length })}</span>
            <Icon name="down" />
          </summary>
          {rest.map(row)}
          <Button size="small" icon="undo" disabled={!differing(rules, start).length} onClick={() => adopt(start)}>
            {say("page-rules-reset")}
          </Button>
        </details>
      )}
    </div>
  );
}
