import type { GameInfo } from "../../generated/tables";
import { Button, say, sayForGame, titleFromId } from "../kit";
import type { Offer } from "../screen";

interface OfferProps {
  game: GameInfo;
  offer: Offer<object>;
  label: string;
  primary: boolean;
  busy: boolean;
  act(action: unknown): unknown;
}

export function titleOf(game: GameInfo, what: "field" | "action", id: string): string {
  return sayForGame(game, `${what}-${id}`, titleFromId(id));
}

export function showChoice(game: GameInfo, value: unknown): string {
  if (typeof value === "boolean") return say(`page-play-choice-${value}`);
  if (value === null) return sayForGame(game, "choice-null", say("page-play-choice-none"));
  if (typeof value !== "object") return sayForGame(game, `choice-${value}`, String(value));
  const parts = Object.values(value ?? []).map((part) => showChoice(game, part));
  return parts.length ? say("page-play-choice-parts", { parts }) : say("page-play-choice-none");
}

/** A plain offer is a button. One with choices or ranges also has a field for each. */
export function OfferForm({ game, offer, label, primary, busy, act }: OfferProps) {
  const action = offer.action as Record<string, unknown>;
  const choices = Object.entries(offer.choices);
  const ranges = Object.entries(offer.ranges).filter(([, range]) => !("ignored" in range));
  const kind = primary ? "primary" : "plain";
  if (!choices.length && !ranges.length) {
    return (
      <Button kind={kind} disabled={busy} onClick={() => act(action)}>
        {label}
      </Button>
    );
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const chosen = choices.map(([field, values]) => [field, values[Number(data.get(field))]]);
    const typed = ranges.map(([field]) => [field, Number(data.get(field))]);
    act({ ...action, ...Object.fromEntries([...chosen, ...typed]) });
  }

  return (
    <form class="plain-offer" aria-label={label} onSubmit={submit}>
      <p>
        <span class="soft">{say("page-play-suggested")}</span> {label}
      </p>
      {choices.map(([field, values]) => (
        <label key={field} class="field">
          {titleOf(game, "field", field)}
          <select name={field}>
            {values.map((value, index) => (
              <option key={index} value={index} selected={JSON.stringify(value) === JSON.stringify(action[field])}>
                {showChoice(game, value)}
              </option>
            ))}
          </select>
        </label>
      ))}
      {ranges.map(([field, { low, high }]) => (
        <label key={field} class="field">
          <span>
            {titleOf(game, "field", field)} <small class="soft">{say("page-play-range", { low, high })}</small>
          </span>
          <input
            name={field}
            type="number"
            required
            step="any"
            min={low}
            max={high}
            defaultValue={String(action[field])}
          />
        </label>
      ))}
      <Button kind={kind} type="submit" disabled={busy}>
        {titleOf(game, "action", String(action.type))}
      </Button>
    </form>
  );
}
