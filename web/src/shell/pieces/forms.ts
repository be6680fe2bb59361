/** Turns offers into forms, one for each type of action, and what the player has chosen into an action. */
import type { Text } from "../kit";
import type { Offer } from "../screen";

export type Action = { type: string } & Record<string, unknown>;

export interface Move {
  offer: Offer<Action>;
  label: Text;
  /** None, or one for each mixture of the offer's choices. */
  choiceLabels: Text[];
}

/** The fields that a piece picks, and the value of each of its places. */
export interface Picking {
  fields: string[];
  values: unknown[];
}

/** A lesson points at a place as FIELD-VALUE, such as `start-20`. */
export const isPointedAt = (points: string[], { fields, values }: Picking, place: number) =>
  fields.some((field) => points.includes(`${field}-${values[place]}`));

export interface Tap {
  piece: number;
  place: number;
  field: string;
  value: unknown;
}

export interface Form {
  key: string;
  moves: Move[];
  /** Those chosen by a tap. A `set` is a list of tapped values, in any order. */
  tapped: Record<string, "one" | "set">;
}

export interface Picker {
  field: string;
  value: unknown;
  options: { value: unknown; allowed: boolean }[];
}

export interface Slider {
  field: string;
  value: number;
  low: number;
  high: number;
}

export interface FilledForm {
  pickers: Picker[];
  sliders: Slider[];
  /** A field that still needs a tap. Until none does, `action` is only a default. */
  missing?: string;
  action: Action;
  label?: Text;
}

const MOST_PLAIN_BUTTONS = 4;

const keyOf = (value: unknown) => (typeof value === "object" ? JSON.stringify(value) : `${typeof value} ${value}`);
const valuesOf = ({ offer }: Move, field: string): unknown[] => offer.choices[field] ?? [offer.action[field]];
const placeOf = (move: Move, field: string, value: unknown) => valuesOf(move, field).map(keyOf).indexOf(keyOf(value));
const rangesOf = ({ offer }: Move) => Object.entries(offer.ranges).filter(([, range]) => !("ignored" in range));

function allValues(moves: Move[], field: string): unknown[] {
  const values = [...new Map(moves.flatMap((move) => valuesOf(move, field)).map((one) => [keyOf(one), one])).values()];
  return values.every((value) => typeof value === "number") ? values.sort((a, b) => a - b) : values;
}

/** A field is chosen by a tap only if every value on offer can be, so that no move is out of reach. */
function tappedFields(moves: Move[], pickings: Picking[]): Form["tapped"] {
  const tapped: Form["tapped"] = {};
  for (const field of new Set(pickings.flatMap(({ fields }) => fields))) {
    if (!moves.every(({ offer }) => field in offer.action && !(field in offer.ranges))) continue;
    const onTable = new Set(
      pickings.flatMap(({ fields, values }) => (fields.includes(field) ? values.map(keyOf) : [])),
    );
    const isOnTable = (value: unknown) => onTable.has(keyOf(value));
    const values = allValues(moves, field);
    if (values.every(isOnTable)) tapped[field] = "one";
    else if (values.every((value) => Array.isArray(value) && value.every(isOnTable))) tapped[field] = "set";
  }
  return tapped;
}

export function formsOf(moves: Move[], pickings: Picking[]): Form[] {
  // A field can't be a slider and a picker at once.
  const kindOf = ({ offer }: Move) => [offer.action.type, ...Object.keys(offer.ranges)].join(" ");
  return [...new Set(moves.map(kindOf))].flatMap((kind) => {
    const alike = moves.filter((move) => kindOf(move) === kind);
    const tapped = tappedFields(alike, pickings);
    const hasFields = ({ offer }: Move) => Object.keys({ ...offer.choices, ...offer.ranges, ...tapped }).length > 0;
    if (alike.length > MOST_PLAIN_BUTTONS || alike.some(hasFields)) return [{ key: kind, moves: alike, tapped }];
    return alike.map((move, place) => ({ key: `${kind} ${place}`, moves: [move], tapped }));
  });
}

/** The first of a move's values for a field that has all that was tapped for it, and with `whole`, no more. */
function valueTapped(form: Form, move: Move, field: string, taps: Tap[], whole: boolean): { value: unknown } | null {
  const wanted = taps.filter((tap) => tap.field === field).map(({ value }) => keyOf(value));
  for (const value of valuesOf(move, field)) {
    const parts = (form.tapped[field] === "set" ? (value as unknown[]) : [value]).map(keyOf);
    const hasAll = wanted.every((key) => parts.includes(key) && parts.splice(parts.indexOf(key), 1));
    if (hasAll && !(whole && parts.length)) return { value };
  }
  return null;
}

function leadsToMove(forms: Form[], taps: Tap[]): boolean {
  return forms.some(
    (form) =>
      taps.every(({ field }) => field in form.tapped) &&
      form.moves.some((move) => taps.every(({ field }) => valueTapped(form, move, field, taps, false))),
  );
}

/**
 * The taps after one more, or null if it can choose nothing.
 *
 * A second tap on the same place takes it back. One that doesn't follow from those so far starts again.
 */
export function afterTap(
  forms: Form[],
  taps: Tap[],
  { fields, values }: Picking,
  piece: number,
  place: number,
): { taps: Tap[]; follows: boolean } | null {
  const [first] = fields;
  if (first === undefined) return null;
  const tap = (field: string) => ({ piece, place, field, value: values[place] });
  const isSet = (field: string) => forms.some((form) => form.tapped[field] === "set");
  const next = fields.find((field) => isSet(field) || !taps.some((one) => one.field === field));
  const same = taps.find((one) => one.piece === piece && one.place === place);
  // A move may name one place twice, as one that ends where it starts does.
  if (next !== undefined && !(same && isSet(next)) && leadsToMove(forms, [...taps, tap(next)])) {
    return { taps: [...taps, tap(next)], follows: true };
  }
  if (same) {
    const later = fields.slice(fields.indexOf(same.field) + 1);
    return { taps: taps.filter((one) => one !== same && !later.includes(one.field)), follows: false };
  }
  const others = taps.filter(({ field }) => !fields.includes(field));
  const lastChanged = [...taps.filter(({ field }) => field !== fields.at(-1)), tap(fields.at(-1) ?? first)];
  const tries = [...(next === undefined ? [lastChanged] : []), [...others, tap(first)], [tap(first)]];
  const found = tries.find((each) => leadsToMove(forms, each));
  return found ? { taps: found, follows: false } : null;
}

/** Each field narrows those after it. `picked` has the pickers' and sliders' values, which give way if they must. */
export function fill(form: Form, taps: Tap[], picked: Record<string, unknown>): FilledForm {
  let open = form.moves;
  let missing: string | undefined;
  const first = () => open[0] as Move;
  const chosen: Record<string, unknown> = {};
  const choose = (field: string, value: unknown) => {
    chosen[field] = value;
    open = open.filter((move) => placeOf(move, field, value) >= 0);
  };

  for (const field of Object.keys(form.tapped)) {
    const found = open.map((move) => valueTapped(form, move, field, taps, true)).find(Boolean);
    if (found) choose(field, found.value);
    else missing ??= field;
  }

  const pickers: Picker[] = [];
  for (const field of Object.keys(first().offer.action)) {
    const values = allValues(form.moves, field);
    if (field in form.tapped || field in first().offer.ranges || values.length < 2) continue;
    const allowed = new Set(allValues(open, field).map(keyOf));
    const value = field in picked && allowed.has(keyOf(picked[field])) ? picked[field] : first().offer.action[field];
    pickers.push({ field, value, options: values.map((one) => ({ value: one, allowed: allowed.has(keyOf(one)) })) });
    choose(field, value);
  }

  const move = first();
  const sliders = rangesOf(move).map(([field, { low, high }]) => {
    const value = Math.min(high, Math.max(low, Number(picked[field] ?? move.offer.action[field])));
    chosen[field] = value;
    return { field, value, low, high };
  });
  const action = { ...move.offer.action, ...chosen };
  return { pickers, sliders, missing, action, label: missing || sliders.length ? undefined : labelOf(move, action) };
}

function labelOf(move: Move, action: Action): Text | undefined {
  if (keyOf(action) === keyOf(move.offer.action)) return move.label;
  const mixture = Object.keys(move.offer.choices)
    .sort()
    .reduce((place, field) => place * valuesOf(move, field).length + placeOf(move, field, action[field]), 0);
  return move.choiceLabels[mixture];
}
