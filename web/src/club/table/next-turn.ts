import { me } from "../profile";

/** Of the player's other tables where it is their turn, the one that is due first. */
export function nextTurnAfter(tableId: string): string | undefined {
  const waiting = me.value?.tables.filter(({ id, your_turn, terms }) => your_turn && terms && id !== tableId) ?? [];
  return waiting.sort((a, b) => (a.due_at ?? 0) - (b.due_at ?? 0))[0]?.id;
}
