import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { Button, Choices, classes, Icon, type IconName, say, sayForGame } from "../kit";
import { titleFromId } from "../kit/game-words";
import { lazy } from "../lazy";
import { Description } from "./description";
import { featuredRuleOf } from "./featured-rule";
import type { RuleProblem } from "./problem";
import { RuleInput } from "./rule-input";
import { HANDICAP, helpedSide, presetsOf, type Rule, type RuleValues, rulesOf, same, startingRules } from "./schema";
import "./house-rules.css";

const HandicapFields = lazy(() => import("./handicap-fields"));

function RuleRow(props: { rule: Rule; value: unknown; faulty: boolean; onChange(value: unknown): void }) {
  const id = useId();
  return (
    <div class={classes("rule", props.faulty && "faulty")}>
      <label id={`${id}-title`} for={id}>
        {props.rule.title}
      </label>
      <RuleInput id={id} {...props} />
      <p id={`${id}-about`} class="soft">
        {props.rule.unit && Number(props.value) > 0 && <b>{props.rule.show(props.value)} · </b>}
        <Description {...props} />
      </p>
    </div>
  );
}

function Fold(props: { icon?: IconName; title: string; tag: string; onOpen?(): void; children: ComponentChildren }) {
  return (
    <details onToggle={props.onOpen}>
      <summary>
        {props.icon && <Icon name={props.icon} />} {props.title}
        <span class="tag">{props.tag}</span>
        <Icon name="down" />
      </summary>
      {props.children}
    </details>
  );
}

interface FormProps {
  game: GameInfo;
  values: RuleValues;
  onChange(values: RuleValues): void;
  problem: RuleProblem;
  /** Who plays each side, for a handicap. Without it, the sides go by their own names. */
  players?: readonly string[];
}

/** The game's presets, then its rulebook's options, then a handicap and the rest folded away. Its featured rule isn't here. */
export function HouseRulesForm({ game, values, onChange, problem, players = game.side_names }: FormProps) {
  const [hasOpenedHandicap, setHasOpenedHandicap] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const faulty = form.current?.querySelector<HTMLElement>(".faulty :is(input, select)");
    for (const fold of form.current?.querySelectorAll("details") ?? []) fold.open ||= fold.contains(faulty ?? null);
    faulty?.focus();
  }, [problem.refusal]);

  const featured = featuredRuleOf(game)?.rule;
  const all = rulesOf(game);
  const hasHandicap = HANDICAP.every((name) => all.some((rule) => rule.name === name));
  const rules = all.filter(({ name }) => name !== featured && !(hasHandicap && HANDICAP.includes(name)));
  if (!rules.length && !hasHandicap) return null;
  const fromRulebook = game.rulebook_options.flatMap((name) => rules.filter((rule) => rule.name === name));
  const rest = rules.filter((rule) => !fromRulebook.includes(rule));

  const differing = (among: Rule[], from: RuleValues) => among.filter(({ name }) => !same(values[name], from[name]));
  const adopt = (from: RuleValues) =>
    onChange({ ...values, ...Object.fromEntries(rules.map(({ name }) => [name, from[name]])) });
  const start = startingRules(game);
  const presets = presetsOf(game);
  const chosen = presets.find((preset) => !differing(rules, preset.values).length);
  const changes = (among: Rule[]) => say("page-rules-changes", { count: differing(among, start).length });
  const inGroup = (group?: string) => rest.filter((rule) => rule.group === group);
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
      {hasHandicap && (
        <Fold
          icon="plus"
          title={say("page-rules-handicap")}
          tag={players[helpedSide(values) ?? -1] ?? say("page-rules-handicap-nobody")}
          onOpen={() => setHasOpenedHandicap(true)}
        >
          {hasOpenedHandicap && (
            <HandicapFields
              game={game}
              values={values}
              players={players}
              faulty={problem.faulty.includes("handicap")}
              onChange={onChange}
            />
          )}
        </Fold>
      )}
      {rest.length > 0 && (
        <Fold
          icon="sliders"
          title={say(presets.length || fromRulebook.length ? "page-rules-more" : "page-rules-title")}
          tag={changes(rest)}
        >
          {inGroup(undefined).map(row)}
          {[...new Set(rest.flatMap((rule) => rule.group ?? []))].map((group) => (
            <Fold
              key={group}
              title={sayForGame(game, `rule-group-${group}`, titleFromId(group))}
              tag={changes(inGroup(group))}
            >
              <p class="soft">{sayForGame(game, `rule-group-${group}-about`, "")}</p>
              {inGroup(group).map(row)}
            </Fold>
          ))}
          <Button size="small" icon="undo" disabled={!differing(rules, start).length} onClick={() => adopt(start)}>
            {say("page-rules-reset")}
          </Button>
        </Fold>
      )}
    </div>
  );
}
