/** Asking for a game, and following the seek until it has a table. */
import { signal } from "@preact/signals";
import type { NewSeek, Seek } from "../generated/club";
import { play, RequestError, say, toast } from "../shell/kit";
import { isMidGame } from "../shell/mid-game";
import { navigate } from "../shell/router";
import { needProfile, refreshMe, request } from "./profile";

/** The player's open seek for a game that isn't slow. There is at most one. */
export const searching = signal<Seek | null>(null);

// An answer that was already on its way may still list one of these.
const ended = new Set<string>();
// While the player's own request may be replacing or withdrawing the seek, its going needs no telling.
let changesUnderWay = 0;

/** "Let others watch" is ticked. It also holds for a seek that the player accepts. */
export const wantsPublic = signal(false);

export function resumeSearch(seek: Seek): void {
  if (!searching.peek() && !ended.has(seek.id)) searching.value = seek;
}

function endSearch(): void {
  const seek = searching.peek();
  if (seek) ended.add(seek.id);
  searching.value = null;
}

function follow(seek: Seek): void {
  if (!seek.days) endSearch();
  if (seek.table) navigate(`/t/${seek.table}`);
  else if (seek.days) toast(say("page-club-slow-posted"));
  else searching.value = seek;
  void refreshMe();
}

async function change<T>(...asked: Parameters<typeof request>): Promise<T> {
  changesUnderWay++;
  return request<T>(...asked).finally(() => changesUnderWay--);
}

export async function seekGame(wanted: Partial<NewSeek>): Promise<void> {
  if (!(await needProfile())) return;
  follow(await change<Seek>("/api/seeks", { ...wanted, public: wantsPublic.peek() }));
}

export function takeBot({ game, rated, days, seats, bot }: Seek): Promise<void> {
  return seekGame({ game, rated, days, seats, bot });
}

/** A seek for teams is joined by asking for the same game. */
export async function accept({ id, game, rated, days, seats }: Seek): Promise<void> {
  if (seats > 2) return seekGame({ game, rated, days, seats });
  if (await needProfile()) follow(await change<Seek>(`/api/seeks/${id}/accept`, { public: wantsPublic.peek() }));
}

/** Or declines, if it is a challenge to this player. */
export async function withdraw(seek: Seek): Promise<void> {
  await change(`/api/seeks/${seek.id}`, undefined, "DELETE").catch((error) => {
    if (!isGone(error)) throw error;
  });
  if (searching.peek()?.id === seek.id) endSearch();
  await refreshMe();
}

function isGone(error: unknown): boolean {
  return error instanceof RequestError && error.status === 404;
}

export async function checkSearch(): Promise<void> {
  const asked = searching.peek();
  if (!asked) return;
  const seek = await request<Seek>(`/api/seeks/${asked.id}`).catch((error) => (isGone(error) ? null : asked));
  if (changesUnderWay || searching.peek()?.id !== asked.id) return;
  if (seek && !seek.table) {
    searching.value = seek;
    return;
  }
  endSearch();
  void refreshMe();
  if (!seek) {
    toast(asked.opponent ? say("page-club-declined", { name: asked.opponent.name }) : say("page-club-search-ended"));
  } else if (!isMidGame.peek()) {
    play("turn");
    navigate(`/t/${seek.table}`);
  }
}
