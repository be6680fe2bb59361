/** A hint in words. */
import type { Advice, Option } from "./screen";

const LEAST_SHARE = 0.005;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const chanceOf = ({ exact, win_chance }: Advice<unknown>) => `${exact ? "" : "about "}${percent(win_chance)}`;

/** The choices that are worth showing, the commonest first. */
export function mixOf<Action>({ options }: Advice<Action>): Option<Action>[] {
  return options.filter((option) => option.share >= LEAST_SHARE).sort((a, b) => b.share - a.share);
}
