import { classes, Icon, PlayerPlate, say, worded } from "../../../shell/kit";
import type { Board } from "../board";
import { effectText } from "../effect-text";
import { other, type Props, type Seat } from "../types";
import "./plates.css";

const MOST_TROPHIES = 3;

function schoolName(table: Props, id: string, spent: boolean): string {
  const school = effectText(table, id, "title");
  return spent ? say("throwdown-school-spent", { school }) : worded(school);
}

/** Each player's name, rounds won and school. */
export function Plates({ table, board, near }: { table: Props; board: Board; near: Seat }) {
  const { rounds_to_win: needed, schools, school_spent: spent } = table.view;
  return (
    <div class="duel-plates">
      {[near, other(near)].map((seat) => (
        <PlayerPlate table={table} seat={seat} key={seat} class={seat === near ? "near" : "far"}>
          <span
            class="duel-rounds"
            role="img"
            aria-label={say("page-throwdown-rounds-won", { won: board.wins[seat], needed })}
          >
            {Array.from({ length: needed > MOST_TROPHIES ? 1 : needed }, (_, round) => (
              <span key={round} class={classes(round < board.wins[seat] && "won")}>
                <Icon name="trophy" />
              </span>
            ))}
            {needed > MOST_TROPHIES && <b>{`${board.wins[seat]}/${needed}`}</b>}
          </span>
          {schools[seat] !== "none" && <span class="duel-school">{schoolName(table, schools[seat], spent[seat])}</span>}
        </PlayerPlate>
      ))}
    </div>
  );
}
