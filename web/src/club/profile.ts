/** This device's profile: requests that carry its key, and what the server last said of it. */
import { computed, signal } from "@preact/signals";
import type { Me, SignedIn } from "../generated/club";
import { loadWords, messageOf, request as plainRequest, RequestError, toast } from "../shell/kit";
import { forgetLearned } from "../shell/learn/learned";
import { forgetAdoptedTables, myName } from "../shell/my-tables";
import { keepProfile, profile } from "../shell/stored-profile";
import { withWords } from "../shell/with-words";

export { profile };

export const me = signal<Me | null>(null);

/** The invitation that came in a link, until a profile is made with it. */
export const invitation = signal("");

/** Why the server no longer takes this device's key. The key is kept until its player has been told. */
export const shutOut = signal<"revoked" | "banned" | null>(null);

const ownKey = computed(() => profile.value?.key);
// Also when another tab signs in or out.
ownKey.subscribe(() => {
  me.value = null;
  shutOut.value = null;
});

const SHUT_OUT = new Map([
  ["club-no-key", "revoked" as const],
  ["club-banned", "banned" as const],
]);

/** As the kit's `request`, with the key if there is one. */
export async function request<T>(path: string, body?: unknown, method?: "PATCH" | "DELETE"): Promise<T> {
  await loadWords("club");
  const key = ownKey.peek();
  try {
    return await plainRequest<T>(path, body, {
      ...(method && { method }),
      headers: key ? { authorization: `Bearer ${key}` } : {},
    });
  } catch (error) {
    const why = error instanceof RequestError && typeof error.text !== "string" && SHUT_OUT.get(error.text.id);
    if (why && key && key === ownKey.peek()) shutOut.value = why;
    throw error;
  }
}

let [lastAsked, lastAnswered] = [0, 0];

/** Never rejects. After a failure `me` stays as it was, until the next poll. */
export async function refreshMe(): Promise<void> {
  if (!profile.peek() || shutOut.peek()) return;
  const number = ++lastAsked;
  const found = await request<Me>("/api/me").catch(() => null);
  const stored = profile.peek();
  if (!found || found.id !== stored?.id || number < lastAnswered) return;
  lastAnswered = number;
  me.value = found;
  if (found.name !== stored.name) signIn({ ...stored, name: found.name });
}

export function signIn({ id, name, key }: Pick<SignedIn, "id" | "name" | "key">): void {
  myName.value = name;
  keepProfile({ version: 1, id, name, key });
}

/** Leaves nothing of the profile for the device's next user. */
export function forgetProfile(): void {
  keepProfile(null);
  forgetAdoptedTables();
  forgetLearned();
  myName.value = "";
}

/** Asks for a name, unless there is a profile. False if there still is none. */
export async function needProfile(start: "name" | "code" = "name"): Promise<boolean> {
  if (profile.peek()) return true;
  await withWords("page-club", import("./sign-in")).then(
    ({ askToSignIn }) => askToSignIn(start),
    (error) => toast(messageOf(error)),
  );
  return profile.peek() !== null;
}
