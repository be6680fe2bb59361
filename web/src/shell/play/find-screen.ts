import type { GameInfo } from "../../generated/tables";
import { say } from "../kit";
import { findRenderer } from "../kit/webgl";
import type { LogWording, ScreenModule, TableFacts } from "../screen";

const SCREENS = import.meta.glob<ScreenModule>("../../games/*/screen.tsx");
const LOG_WORDINGS = import.meta.glob<LogWording>("../../games/*/log-wording.ts", {
  eager: true,
  import: "logWording",
});

/** With no `module`, the plain screen is used. `notice` says why, if the game has a screen of its own. */
export interface FoundScreen {
  module?: ScreenModule;
  notice?: string;
}

export function wantsPlain(): boolean {
  return new URLSearchParams(location.search).has("plain");
}

export async function findScreen(game: GameInfo): Promise<FoundScreen> {
  const load = SCREENS[`../../games/${game.id}/screen.tsx`];
  if (!load || wantsPlain()) return {};
  const module = await load();
  if (!module.needsWebGL || findRenderer() !== null) return { module };
  return { notice: say("page-play-no-webgl") };
}

/** The attribute of the game's messages for what stays written, on its own screen and the plain one alike. */
export function logWordingOf(game: GameInfo, table: TableFacts, view: unknown): string | undefined {
  return LOG_WORDINGS[`../../games/${game.id}/log-wording.ts`]?.(table, view);
}

export function hasOwnScreen(game: GameInfo): boolean {
  return `../../games/${game.id}/screen.tsx` in SCREENS;
}
