import type { GameInfo } from "../../generated/tables";
import { Choices, classes, say } from "../kit";
import { handicapSentence } from "./handicap";
import { helpedSide, type RuleValues, rulesOf } from "./schema";
import "./handicap.css";

interface Props {
  game: GameInfo;
  values: RuleValues;
  players: readonly string[];
  /** Whether the server has refused this handicap. */
  faulty: boolean;
  onChange(values: RuleValues): void;
}

/** The rules `handicap` and `handicap_side`, as who is helped and how much. */
export default function HandicapFields({ game, values, players, faulty, onChange }: Props) {
  const rule = rulesOf(game).find(({ name }) => name === "handicap");
  const helped = helpedSide(values);
  const choose = (side?: number) =>
    onChange({
      ...values,
      handicap: side === undefined ? 0 : Number(values.handicap) || 1,
      handicap_side: side ? "second" : "first",
    });
  return (
    <div class="handicap-fields stack">
      <Choices
        label={say("page-rules-handicap-who")}
        value={helped}
        options={[
          { value: undefined, label: say("page-rules-handicap-nobody") },
          ...players.map((label, value) => ({ value, label })),
        ]}
        onChange={choose}
      />
      {helped !== undefined && (
        <label class={classes("field", faulty && "faulty")}>
          {say("page-rules-handicap-how-much")}
          <input
            type="range"
            name="handicap"
            aria-invalid={faulty}
            min={1}
            max={rule?.maximum}
            value={Number(values.handicap)}
            onInput={(event) => onChange({ ...values, handicap: event.currentTarget.valueAsNumber })}
          />
          <output>{handicapSentence(game, values, players.slice(helped, helped + 1))}</output>
        </label>
      )}
      {helped !== undefined && <p class="soft">{rule?.description}</p>}
    </div>
  );
}
