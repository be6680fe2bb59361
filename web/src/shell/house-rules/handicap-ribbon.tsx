import type { GameInfo, SeatInfo } from "../../generated/tables";
import { SideMark } from "../kit";
import { handicapSentence } from "./handicap";
import { helpedSide, type RuleValues } from "./schema";

/** A line above the game that says whom its handicap helps. */
export default function HandicapRibbon(props: { game: GameInfo; rules: RuleValues; seats: SeatInfo[] }) {
  const side = helpedSide(props.rules) ?? 0;
  const names = props.seats.filter((seat) => seat.side === side).map((seat) => seat.name);
  return (
    <p class="ribbon">
      <SideMark side={side} />
      <span>{handicapSentence(props.game, props.rules, names)}</span>
    </p>
  );
}
