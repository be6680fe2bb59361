/** The club's matches and their players, in words. */
import type { Person } from "../generated/club";
import { message, say, type Text } from "../shell/kit";

interface Terms {
  rated: boolean;
  days: number | null;
  tournament?: string | null;
}

/** Short facts on one line, which may break only after a dot. */
export function dotted(parts: (string | false | 0 | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : [])).join("\u00a0· ");
}

/** "Rated · 3 days a move · 2 against 2" */
export function termsOf({ rated, days, tournament }: Terms, seats = 2): string {
  return dotted([
    tournament && say("page-club-tournament"),
    rated ? say("page-club-rated") : !tournament && say("page-club-unrated"),
    days && say("page-club-days-a-move", { days }),
    seats > 2 && say("page-home-team-size", { size: seats / 2 }),
  ]);
}

export function nameOf({ name, bot }: Person, unnamed: Text = message("page-club-someone")): Text {
  return bot ? message("match-bot", { bot }) : name || unnamed;
}

export function matchUp(players: Person[], unnamed?: Text): string {
  const namesOn = (side: number) => players.filter((_, seat) => seat % 2 === side).map((one) => nameOf(one, unnamed));
  return say("page-status-against", { first: namesOn(0), second: namesOn(1) });
}

/** "+12" or "−7" */
export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}
