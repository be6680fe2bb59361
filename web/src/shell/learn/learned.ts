/** What this browser's player has learned, as one plain value. */
import { readStored, writeStored } from "../kit/stored";

export interface Learned {
  version: 1;
  /** The date on which each lesson or puzzle was last finished, by its id. */
  finished: Record<string, string>;
  /** The games whose first lesson needn't be offered again. */
  offered: string[];
}

export function learned(): Learned {
  const stored = readStored("learned") as Partial<Learned> | null;
  const { finished, offered } = stored?.version === 1 ? stored : ({} as Partial<Learned>);
  return {
    version: 1,
    finished: finished && typeof finished === "object" ? finished : {},
    offered: Array.isArray(offered) ? offered : [],
  };
}

/** By this device's calendar, as "2031-02-28". */
export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function noteFinished(id: string): void {
  const known = learned();
  writeStored("learned", { ...known, finished: { ...known.finished, [id]: today() } });
}

export function keepLearned(finished: Learned["finished"], offered: string[]): void {
  writeStored("learned", { version: 1, finished, offered });
}

export function forgetLearned(): void {
  writeStored("learned", null);
}

export function noteOffered(game: string): void {
  const known = learned();
  if (!known.offered.includes(game)) writeStored("learned", { ...known, offered: [...known.offered, game] });
}
