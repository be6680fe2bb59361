/** A game's own words, by the ids that `core/words.py` lists. A game with no catalogue has only its English. */
import type { GameInfo } from "../../generated/tables";
import { type Argument, hasMessage, message, type Text, worded } from "./say";

/** "rocky-outcrop" is "Rocky outcrop". */
export function titleFromId(id: string): string {
  const spaced = id.replace(/[-_]/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** The game's message for a key such as `title` or `side-0`, or else `plain`. */
export function textForGame(game: GameInfo, key: string, plain: Text, args?: Record<string, Argument>): Text {
  const id = `${game.catalogue}-${key}`;
  return game.catalogue && hasMessage(id) ? { id, args } : plain;
}

export function sayForGame(...wanted: Parameters<typeof textForGame>): string {
  return worded(textForGame(...wanted));
}

/** "3 rounds" */
export function turnCount(game: GameInfo, count: number): string {
  return sayForGame(game, "turns", message("page-common-turns", { count, name: game.turn_name }), { count });
}

/** The same game, with the catalogue's words in place of the server's English. */
export function wordedGame(game: GameInfo): GameInfo {
  const own = (key: string, plain: string) => worded(textForGame(game, key, plain), "screen");
  return {
    ...game,
    title: own("title", game.title),
    blurb: own("blurb", game.blurb),
    credit: own("credit", game.credit),
    side_names: [own("side-0", game.side_names[0]), own("side-1", game.side_names[1])],
    how_to_play: game.how_to_play.map(({ title, text }, index) => ({
      title: own(`lesson-${index + 1}-title`, title),
      text: own(`lesson-${index + 1}`, text),
    })),
  };
}
