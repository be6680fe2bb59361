/** Hands the profile what this browser holds: its seats, and what its player has learned. */
import type { Progress } from "../generated/club";
import { keepLearned, learned } from "../shell/learn/learned";
import { amendTable, myTables, tokensFor } from "../shell/my-tables";
import { PAGE } from "./paged";
import { profile, request } from "./profile";

/** What was learned, as JSON, when the server and this browser last agreed. */
let agreed = "";
let running: Promise<unknown> = Promise.resolve();

async function adoptSeats(): Promise<void> {
  const held = myTables().flatMap(({ id, adopted = 0 }) => {
    const tokens = tokensFor(id);
    return tokens.length > adopted ? [[id, tokens] as const] : [];
  });
  while (held.length) {
    const some = held.splice(0, PAGE);
    await request("/api/me/tables", { tables: Object.fromEntries(some) });
    for (const [id, tokens] of some) amendTable(id, { adopted: tokens.length });
  }
}

async function shareProgress(): Promise<void> {
  const { finished, offered } = learned();
  const sent = JSON.stringify(learned());
  if (sent === agreed) return;
  const merged = await request<Progress>("/api/me/progress", { finished, offered });
  // What was learned meanwhile goes with the next request, and the next answer has all of this one.
  if (sent !== JSON.stringify(learned()) || !profile.peek()) return;
  keepLearned({ ...finished, ...merged.finished }, [...new Set([...offered, ...merged.offered])]);
  agreed = JSON.stringify(learned());
}

/**
 * Sends only what has changed, and never rejects: what fails is sent the next time.
 *
 * With `afresh`, it also fetches what the profile's other devices have learned.
 */
export function sync({ afresh = false } = {}): Promise<unknown> {
  running = running.then(() => {
    if (afresh) agreed = "";
    return profile.peek() && Promise.allSettled([adoptSeats(), shareProgress()]);
  });
  return running;
}
