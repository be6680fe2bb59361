import { Name, Prompt, say, sayWithElements, worded } from "../../../shell/kit";
import { type Hinting, hintTitle } from "../controls/hint";
import { campOf } from "../geometry";
import type { Props } from "../types";

function advice({ view, seats, rules }: Props): string {
  if (view.turns < 2) return say("page-topple-towers-first-advice", { face: rules.piece_from, goal: view.goal });
  const rival = campOf(view, 1 - view.seat);
  if (rival.can_win && rival.standing) {
    return say("page-topple-towers-rival-could-win", { name: seats[1 - view.seat]?.name ?? "" });
  }
  return say("page-topple-towers-advice");
}

/** Whose turn it is, and what they might do. */
export function TurnPrompt({ table, hinting }: { table: Props; hinting: Hinting }) {
  const { view, offers, seats, mine, result, busy, mode } = table;
  if (result || mode === "replay" || table.scenario) return null;
  const name = seats[view.seat]?.name ?? "";
  if (!offers.length) {
    return busy ? null : (
      <Prompt waiting>{sayWithElements("page-topple-towers-waiting", { name: <Name>{name}</Name> })}</Prompt>
    );
  }
  if (hinting.thinking) return <Prompt waiting>{say("page-topple-towers-hint-thinking")}</Prompt>;
  if (hinting.best) return <Prompt title={hintTitle(hinting.best)}>{worded(hinting.best.reason ?? "")}</Prompt>;
  const title = mine.length > 1 ? say("page-topple-towers-turn-of", { name }) : say("page-topple-towers-your-turn");
  return <Prompt title={title}>{advice(table)}</Prompt>;
}
