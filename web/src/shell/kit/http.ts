import type { Problem } from "../../generated/tables";

import { message, type Text, worded } from "./say";

const TIMEOUT_MS = 60_000;

/** For `request`: a long record can take longer than usual to send or to replay, and the server limits both. */
export const NO_TIMEOUT: RequestInit = { signal: null };

/** Its message is fit to show. `status` is 0 if the server didn't answer. */
export class RequestError extends Error {
  constructor(
    readonly text: Text,
    readonly status: number,
  ) {
    super(worded(text));
  }
}

/** GETs JSON, or POSTs `body`: a Blob as it is, anything else as JSON. Throws `RequestError`. */
export async function request<T>(path: string, body?: unknown, init: RequestInit = {}): Promise<T> {
  const headers = new Headers(init.headers);
  headers.set("Tumbledown-Messages", "1");
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("content-type", "application/json");
  const post = body === undefined ? {} : { method: "POST", body: isJson ? JSON.stringify(body) : (body as Blob) };
  const options = { ...post, ...init, headers };
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options }).catch(() => {
    throw new RequestError(message("page-common-no-answer"), 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const { status } = response;
  const problem: Partial<Problem> | null = answer;
  throw new RequestError(
    problem?.error_data ?? problem?.error ?? message("page-common-http-status", { status }),
    status,
  );
}

/** As `messageOf`, but keeps the server's message and its arguments. */
export function textOf(error: unknown): Text {
  return error instanceof RequestError ? error.text : messageOf(error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
