import type { ComponentType } from "preact";
import type { GameInfo } from "../../generated/tables";
import type { OpenStage } from "../../stage/open-stage";
import { say } from "../kit";
import { findRenderer } from "../kit/webgl";
import { CONTRACT, type LogWording, type ScreenModule, type TableFacts } from "../screen";
import type { SightScreenProps } from "./plain-screen";

const SCREENS = import.meta.glob<ScreenModule>("../../games/*/screen.tsx");
const LOG_WORDINGS = import.meta.glob<LogWording>("../../games/*/log-wording.ts", {
  eager: true,
  import: "logWording",
});

/** With neither `module` nor `Pieces`, the plain screen is used. `notice` says why the game's own isn't. */
export interface FoundScreen {
  module?: ScreenModule;
  openStage?: OpenStage;
  Pieces?: ComponentType<SightScreenProps>;
  notice?: string;
}

export function wantsPlain(): boolean {
  return new URLSearchParams(location.search).has("plain");
}

export async function findScreen(game: GameInfo): Promise<FoundScreen> {
  if (wantsPlain()) return {};
  const own = await findOwnScreen(game);
  if (own.module || !game.has_pieces) return own;
  return { ...own, Pieces: (await import("../pieces/pieces-screen")).default };
}

async function findOwnScreen(game: GameInfo): Promise<FoundScreen> {
  const module = await (game.screen ? loadPackaged(game.screen) : SCREENS[`../../games/${game.id}/screen.tsx`]?.());
  if (!module) return game.screen ? { notice: say("page-play-screen-not-loaded") } : {};
  if (!module.needsWebGL) return { module };
  if (findRenderer() === null) return { notice: say(game.has_pieces ? "page-play-flat-table" : "page-play-no-webgl") };
  return { module, openStage: game.screen ? (await import("../../stage/open-stage")).openStage : undefined };
}

/** Null if it is broken, in which case the console says why. The game can still be played. */
async function loadPackaged(url: string): Promise<ScreenModule | null> {
  try {
    const module: ScreenModule = await import(/* @vite-ignore */ url);
    if (module.contract !== CONTRACT || typeof module.mount !== "function") {
      throw new TypeError(`${url} must export contract = ${CONTRACT} and a function mount.`);
    }
    if (module.stylesheet) await loadStylesheet(new URL(module.stylesheet, new URL(url, location.href)).href);
    return module;
  } catch (error) {
    console.error(error);
    return null;
  }
}

function loadStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new TypeError(`${href} didn't load.`));
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** The attribute of the game's messages for what stays written, on its own screen and the plain one alike. */
export function logWordingOf(game: GameInfo, table: TableFacts, view: unknown): string | undefined {
  return LOG_WORDINGS[`../../games/${game.id}/log-wording.ts`]?.(table, view);
}

export function hasMoreThanWords(game: GameInfo): boolean {
  return game.has_pieces || game.screen !== null || `../../games/${game.id}/screen.tsx` in SCREENS;
}
