/** Made by `server/tables/changes.py`: a whole new value, a splice of a list, or changes inside. */
export type Change = [unknown] | [number, number, unknown[]] | { [key: string]: Change };

/** The value after each change in turn. They share whatever didn't change, so a long match stays small. */
export function afterEach(changes: Change[]): unknown[] {
  let value: unknown;
  return changes.map((change) => {
    value = changed(value, change);
    return value;
  });
}

export function changed(old: unknown, change: Change): unknown {
  if (Array.isArray(change)) {
    if (change.length === 1) return change[0];
    const [start, count, items] = change;
    const list = old as unknown[];
    return [...list.slice(0, start), ...items, ...list.slice(start + count)];
  }
  const copy = (Array.isArray(old) ? [...old] : { ...(old as object) }) as Record<string, unknown>;
  for (const [key, inner] of Object.entries(change)) copy[key] = changed(copy[key], inner);
  return copy;
}
