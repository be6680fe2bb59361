/** A tournament's names for its players, games and rounds. */
import type { GameInfo } from "../../generated/tables";
import type { ListedTournament, Placing, Round, TournamentInfo } from "../../generated/tournaments";
import { say } from "../../shell/kit";
import { titleOf } from "../games";

export const TRIATHLON = "triathlon";

export function gameTitle(game: string, games: GameInfo[]): string {
  return game === TRIATHLON ? say("page-tournaments-triathlon") : titleOf(games, game);
}

export function tournamentTitle({ name, game }: ListedTournament, games: GameInfo[]): string {
  if (name) return name;
  return game === TRIATHLON
    ? gameTitle(game, games)
    : say("page-tournaments-unnamed", { game: gameTitle(game, games) });
}

/** Its game, unless its title says that, and its system. */
export function kindOf({ name, game, system }: ListedTournament, games: GameInfo[]): string[] {
  return [...(name ? [gameTitle(game, games)] : []), say(`page-tournaments-${system}`)];
}

export function entrantName({ name, bot, entrant }: Placing): string {
  if (bot) return say("page-tournaments-bot", { bot: say("match-bot", { bot }), number: entrant });
  return name || say("page-club-someone");
}

/** "Round 2", or a knockout's "Semi-finals". */
export function stageTitle({ system, stages }: TournamentInfo, stage: number): string {
  if (system === "swiss") return say("page-tournaments-round", { number: stage + 1 });
  return say("page-tournaments-stage", { lines: 2 ** (stages - stage) });
}

/** "Round 2 of 5", or "Final, match 2". */
export function roundTitle(info: TournamentInfo, round: Round): string {
  if (info.system === "swiss") return say("page-tournaments-round-of", { number: round.stage + 1, count: info.stages });
  const stage = stageTitle(info, round.stage);
  const number = info.rounds.filter((each) => each.stage === round.stage).indexOf(round) + 1;
  return number > 1 || info.games.length > 1 ? say("page-tournaments-stage-match", { stage, number }) : stage;
}

/** 2.5 is "2½". */
export function pointsText(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return fraction && points < 1 ? fraction : `${Math.floor(points)}${fraction}`;
}
