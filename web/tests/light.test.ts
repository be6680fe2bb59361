import { expect, test } from "vitest";
import kept from "../../tests/server/light-1.json";
import { LightReader } from "../src/shell/table/light";

test("the frames of version 1 give each update, past the end of the window", async () => {
  const reader = new LightReader();
  const updates = [];
  for (const frame of kept.frames) {
    updates.push(await reader.read(Uint8Array.from(atob(frame), (byte) => byte.charCodeAt(0)).buffer));
  }
  expect(updates.at(-1)).toEqual(kept.last);
  expect(updates.map((update) => (update as { step: number }).step)).toEqual([...kept.frames.keys()]);
});
