import { Button } from "../kit";
import type { Offer } from "../screen";
import { titleFromId } from "../words";

interface OfferProps {
  offer: Offer<object>;
  label: string;
  primary: boolean;
  busy: boolean;
  act(action: unknown): unknown;
}

function show(value: unknown): string {
  if (value === null) return "none";
  return typeof value === "object" ? Object.values(value).map(show).join(", ") || "none" : String(value);
}

/** A plain offer is a button. One with choices or ranges also has a field for each. */
export function OfferForm({ offer, label, primary, busy, act }: OfferProps) {
  const action = offer.action as Record<string, unknown>;
  const choices = Object.entries(offer.choices);
  const ranges = Object.entries(offer.ranges);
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
        <span class="soft">Suggested:</span> {label}
      </p>
      {choices.map(([field, values]) => (
        <label key={field} class="field">
          {titleFromId(field)}
          <select name={field}>
            {values.map((value, index) => (
              <option key={index} value={index} selected={show(value) === show(action[field])}>
                {show(value)}
              </option>
            ))}
          </select>
        </label>
      ))}
      {ranges.map(([field, { low, high }]) => (
        <label key={field} class="field">
          <span>
            {titleFromId(field)} <small class="soft">{`${+low.toFixed(2)} to ${+high.toFixed(2)}`}</small>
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
        {titleFromId(String(action.type))}
      </Button>
    </form>
  );
}
