import { remembered } from "./kit";

// One for the whole browser, so that a second tab is the same viewer.
const secret = remembered("viewer", "");

/** What this browser is known by, in shops and in a table's chat. */
export function viewerSecret(): string {
  if (!/^.{16,128}$/.test(secret.peek())) {
    const parts = crypto.getRandomValues(new Uint32Array(4));
    secret.value = Array.from(parts, (part) => part.toString(16).padStart(8, "0")).join("");
  }
  return secret.peek();
}
