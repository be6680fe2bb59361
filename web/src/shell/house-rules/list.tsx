import type { GameInfo } from "../../generated/tables";
import { say } from "../kit";
import { Description } from "./description";
import { featuredRuleOf } from "./featured-rule";
import { helpedSide, type Rule, type RuleValues, rulesOf, same } from "./schema";
import "./house-rules.css";

function rulesInForce(game: GameInfo, values: RuleValues): Rule[] {
  return rulesOf(game).filter(({ name }) => name !== "handicap_side" || helpedSide(values) !== undefined);
}

/** The rules in force at a table, those that differ from the defaults first. */
export function HouseRulesList({ game, values }: { game: GameInfo; values: RuleValues }) {
  const usual = (rule: Rule) => same(values[rule.name], rule.default);
  return (
    <dl class="rule-list">
      {rulesInForce(game, values)
        .sort((a, b) => Number(usual(a)) - Number(usual(b)))
        .map((rule) => (
          <div key={rule.name} class="rule">
            <dt>
              {rule.title} {!usual(rule) && <span class="tag">{say("page-rules-changed")}</span>}
            </dt>
            <dd>{rule.show(values[rule.name])}</dd>
            <dd class="soft">
              <Description rule={rule} value={values[rule.name]} />
            </dd>
          </div>
        ))}
    </dl>
  );
}

/** In short, the rules that differ from the defaults. The featured one, such as a map, can be seen on the table. */
export function ChangedRules({ game, values }: { game: GameInfo; values: RuleValues }) {
  const changed = rulesInForce(game, values).filter(
    (rule) => rule.name !== featuredRuleOf(game)?.rule && !same(values[rule.name], rule.default),
  );
  if (!changed.length) return null;
  return (
    <section class="changed-rules">
      <h3>{say("page-rules-different-here")}</h3>
      <dl class="rule-list">
        {changed.map((rule) => (
          <div key={rule.name} class="rule">
            <dt>{rule.title}</dt>
            <dd>{rule.show(values[rule.name])}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
