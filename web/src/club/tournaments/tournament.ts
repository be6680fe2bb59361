/** Follows one tournament, and sends what its host and its players ask for. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Role, TournamentInfo } from "../../generated/tournaments";
import { messageOf, RequestError, toast } from "../../shell/kit";
import { profile, refreshMe, request } from "../profile";
import { usePoll } from "../use-poll";

const RARELY_MS = 15_000;

type Method = "POST" | "PATCH" | "DELETE";

export interface Followed {
  info: TournamentInfo;
  role: Role;
  /** The server's time, in seconds. */
  now(): number;
  /** Sends a request to a route under the tournament's, and shows any refusal. True if it was done. */
  send(method: Method, route: string, body?: unknown): Promise<boolean>;
}

/** A large tournament has more to send and more who ask, so each asks less often. */
function pollMs(info?: TournamentInfo): number {
  return document.hidden || info?.status === "over" ? RARELY_MS : 1000 + 10 * (info?.players ?? 0);
}

/** `problem` says why it can't be shown, or else why what is shown may be stale. */
export function useTournament(id: string): { followed?: Followed; problem?: string } {
  const path = `/api/tournaments/${id}`;
  const [shown, setShown] = useState<{ info: TournamentInfo; role: Role }>();
  const [problem, setProblem] = useState<string>();
  const [changes, setChanges] = useState(0);
  const player = profile.value?.id;
  const latest = useRef({ info: shown?.info, asked: 0, secondsAhead: 0 }).current;

  // Only the reader's own requests change their role, so it is read once after each.
  let knownRole: Role | undefined;
  async function loadRole(): Promise<Role> {
    const role = await request<Role>(`${path}/me`);
    latest.secondsAhead = role.now - Date.now() / 1000;
    return role;
  }

  async function load() {
    const number = ++latest.asked;
    try {
      const [info, role] = await Promise.all([request<TournamentInfo>(path), knownRole ?? loadRole()]);
      if (number !== latest.asked) return;
      [latest.info, knownRole] = [info, role];
      setShown({ info, role });
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
      if (error instanceof RequestError && error.status === 404) setShown(undefined);
    }
  }
  usePoll(load, () => pollMs(latest.info), [player, changes]);

  // The club takes a player to a table as soon as it hears of it.
  const rounds = shown?.role.entrant ? shown.info.rounds.length : 0;
  useEffect(() => {
    if (rounds) refreshMe();
  }, [rounds]);

  async function send(method: Method, route: string, body?: unknown) {
    try {
      await (method === "POST" ? request(path + route, body ?? {}) : request(path + route, body, method));
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    } finally {
      setChanges((count) => count + 1);
    }
  }

  const now = () => Date.now() / 1000 + latest.secondsAhead;
  return { followed: shown && { ...shown, now, send }, problem };
}
