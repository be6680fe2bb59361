/** A hint in words. */
import { LOCALE, say } from "./kit";
import type { Advice, Option } from "./screen";

const LEAST_SHARE = 0.005;

export const percent = (share: number) => share.toLocaleString(LOCALE, { style: "percent" });

export function chanceOf({ exact, win_chance }: Pick<Advice<unknown>, "exact" | "win_chance">): string {
  const chance = percent(win_chance);
  return exact ? chance : say("page-play-rough-chance", { chance });
}

/** The choices that are worth showing, the commonest first. */
export function mixOf<Action>({ options }: Advice<Action>): Option<Action>[] {
  return options.filter((option) => option.share >= LEAST_SHARE).sort((a, b) => b.share - a.share);
}
