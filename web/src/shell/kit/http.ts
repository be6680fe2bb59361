import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";

const TIMEOUT_MS = 60_000;

/** Its message is fit to show. `status` is 0 if the server didn't answer. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** GETs JSON, or POSTs `body`: a Blob as it is, anything else as JSON. Throws `RequestError`. */
export async function request<T>(path: string, body?: unknown, init: RequestInit = {}): Promise<T> {
  const post: RequestInit =
    body instanceof Blob
      ? { method: "POST", body }
      : {
          method: "POST",
          body: JSON.stringify(body),
          headers: { "content-type": "application/json", ...init.headers },
        };
  const options = body === undefined ? init : { ...post, ...init, headers: post.headers ?? init.headers };
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options }).catch(() => {
    throw new RequestError("The server isn't answering. Check that it is running, and your connection.", 0);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new RequestError(answer?.error ?? `The server answered ${response.status}.`, response.status);
  return answer;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

let games: Promise<GameInfo[]> | undefined;

export function loadGames(): Promise<GameInfo[]> {
  games ??= request<GameInfo[]>("/api/games").catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}

export async function loadGame(id: string): Promise<GameInfo> {
  const game = (await loadGames()).find((known) => known.id === id);
  if (!game) throw new Error(`This server doesn't have the game '${id}'.`);
  return game;
}

/** Runs `load` whenever `keys` change. Both fields are undefined until it settles. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): { value?: T; problem?: string } {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    setState({});
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}
