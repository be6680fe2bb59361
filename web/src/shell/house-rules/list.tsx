import type { GameInfo } from "../../generated/tables";
import { say } from "../kit";
import { Description } from "./description";
import { helpedSide, type Rule, type RuleValues, rulesOf, same } from "./schema";
import "./house-rules.css";

/** The rules in force at a table, those that differ from the defaults first. */
export function HouseRulesList({ game, values }: { game: GameInfo; values: RuleValues }) {
  const usual = (rule: Rule) => same(values[rule.name], rule.default);
  return (
    <dl class="rule-list">
      {rulesOf(game)
        .filter(({ name }) => name !== "handicap_side" || helpedSide(values) !== undefined)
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
