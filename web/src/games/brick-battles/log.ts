import type { GameEvent } from "./types";

const ARMIES = ["Knight", "Vampire"];
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function plain(words: string): string {
  const army = (id: string) => ARMIES[id.startsWith("K") ? 0 : 1];
  return words
    .replace(/(?:, and stands)? (?:at|to|round) \d+,\d+/g, "")
    .replace(/debris round \S+?\.\d+/g, "debris")
    .replace(/\b(Knight|Vampire) [KV](\d+)/g, "$1 $2")
    .replace(/\b(built|placed|manned|mended) (wall|turret) [KV][WT]\d+/, "$1 a $2")
    .replace(/\b(fired (?:launcher|turret)|mended power plant) [KV][LTP]/, "$1 ")
    .replace(/(?:a brick of )?wall ([KV]W)\d+/i, (_, id) => `a ${army(id)} wall`)
    .replace(/Defensive Wall ([KV]D)\d+/, (_, id) => `a ${army(id)} Defensive Wall`)
    .replace(/(turret|power plant) ([KV][TP])/i, (_, kind, id) => `${army(id)} ${kind.toLowerCase()} `);
}

/** The server's sentences give ids and coordinates, as a terminal needs them. The field shows neither. */
export function forLog({ type }: GameEvent, text: string): string {
  if (type === "plates-rolled") return "";
  // These two begin with a player's name, which stays as it was typed.
  if (type === "drank") return text;
  if (type !== "fired") return capital(plain(text));
  const deed = text.lastIndexOf(" fired ");
  return text.slice(0, deed) + plain(text.slice(deed));
}
