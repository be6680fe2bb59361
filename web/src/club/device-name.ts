import { say } from "../shell/kit";

// In order: Edge also claims to be Chrome, and Chrome to be Safari.
const BROWSERS = { edge: /Edg/, firefox: /Firefox|FxiOS/, chrome: /Chrome|CriOS/, safari: /Safari/ };
const SYSTEMS = { iphone: /iPhone/, ipad: /iPad/, android: /Android/, windows: /Windows/, mac: /Mac/ };

function firstOf(patterns: Record<string, RegExp>): string {
  return Object.entries(patterns).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0] ?? "other";
}

/** What the list of a profile's devices calls this one. */
export function deviceName(): string {
  return say("page-club-device-name", { browser: firstOf(BROWSERS), system: firstOf(SYSTEMS) });
}
