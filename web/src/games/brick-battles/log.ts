import type { GameEvent } from "./types";

const SET_UP = ["turret-placed", "power-up-placed", "plates-rolled"];

/**
 * The server's sentences name pieces and squares as a terminal needs them. The field shows neither ids nor
 * coordinates, and it shows the set-up better than a list does.
 */
export function forLog(event: GameEvent, text: string): string {
  if (SET_UP.includes(event.type)) return "";
  if (event.type === "wall-built") return text.replace(/wall \w+ at [\d,]+/, "a wall");
  return text
    .replace(/(?:, and stands)? (?:at|to|round) \d+,\d+/g, "")
    .replace(/debris round \S+?\.\d+/g, "debris")
    .replace(/\b(Knight|Vampire) [KV](\d+)/g, "$1 $2")
    .replace(
      /(launcher|turret|power plant|Defensive Wall|wall) ([KV])[A-Z](\d+)/gi,
      (_, kind: string, side, number) => {
        const noun = kind === "Defensive Wall" ? kind : kind.toLowerCase();
        return `${side === "K" ? "Knight" : "Vampire"} ${noun} ${number}`;
      },
    );
}
