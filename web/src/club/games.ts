import type { ClubInfo } from "../generated/club";
import type { GameInfo } from "../generated/tables";
import { inDisplayOrder } from "../shell/home/art/game-art";
import { loadGames, titleFromId } from "../shell/kit";
import { request } from "./profile";

/** A game that can be played through the club, with its bots' ratings. */
export type RatedGame = GameInfo & { botRatings: Record<string, number> };

export async function loadRatedGames(): Promise<RatedGame[]> {
  const [games, club] = await Promise.all([loadGames(), request<ClubInfo>("/api/club")]);
  return inDisplayOrder(games).flatMap((game) => {
    const botRatings = club.games[game.id]?.bots;
    return botRatings ? { ...game, botRatings } : [];
  });
}

export function titleOf(games: GameInfo[] | undefined, id: string): string {
  return games?.find((game) => game.id === id)?.title ?? titleFromId(id);
}
