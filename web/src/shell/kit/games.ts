import type { GameInfo } from "../../generated/tables";
import { wordedGame } from "./game-words";
import { request } from "./http";
import { say } from "./say";
import { loadWords } from "./words";

let games: Promise<GameInfo[]> | undefined;

/** Of a game's words, only its title, blurb and sides may be used before `loadGame`. */
export function loadGames(): Promise<GameInfo[]> {
  games ??= request<GameInfo[]>("/api/games").then(
    (listed) => listed.map(wordedGame),
    (error) => {
      games = undefined;
      throw error;
    },
  );
  return games;
}

/** With its words. A match can do without those of its lessons and puzzles. */
export async function loadGame(id: string, { scenarios = true } = {}): Promise<GameInfo> {
  const words = [loadWords(`games/${id}`), scenarios && loadWords(`games/${id}/scenarios`)];
  const [all] = await Promise.all([loadGames(), ...words]);
  const game = all.find((known) => known.id === id);
  if (!game) throw new Error(say("page-common-no-such-game", { game: id }));
  return wordedGame(game);
}

export async function loadGamesInFull(): Promise<GameInfo[]> {
  return Promise.all((await loadGames()).map((game) => loadGame(game.id)));
}
