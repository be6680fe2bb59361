import { classes, Icon, PlayerPlate } from "../../../shell/kit";
import type { Board } from "../board";
import { other, type Props, type Seat } from "../types";

const MOST_TROPHIES = 3;

const titleOf = (id: string) => id.replaceAll("-", " ");

/** Each player's name, rounds won and school. */
export function Plates({ table, board, near }: { table: Props; board: Board; near: Seat }) {
  const { rounds_to_win: needed, schools, school_spent: spent } = table.view;
  return (
    <div class="duel-plates">
      {[near, other(near)].map((seat) => (
        <PlayerPlate table={table} seat={seat} key={seat} class={seat === near ? "near" : "far"}>
          <span class="duel-rounds" role="img" aria-label={`${board.wins[seat]} of ${needed} rounds won`}>
            {Array.from({ length: needed > MOST_TROPHIES ? 1 : needed }, (_, round) => (
              <span key={round} class={classes(round < board.wins[seat] && "won")}>
                <Icon name="trophy" />
              </span>
            ))}
            {needed > MOST_TROPHIES && <b>{`${board.wins[seat]}/${needed}`}</b>}
          </span>
          {schools[seat] !== "none" && (
            <span class="duel-school">
              {titleOf(schools[seat])}
              {spent[seat] && " (used)"}
            </span>
          )}
        </PlayerPlate>
      ))}
    </div>
  );
}
