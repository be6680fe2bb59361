import { signal } from "@preact/signals";

/** This tab shows a match in play, from one of its seats. The club then takes its player nowhere. */
export const isMidGame = signal(false);
