// Where things are drawn. The view gives the sites and the bomb's places; the rest is the page's own choice.
import type { Vector3 } from "three";
import type { GameView } from "../../../generated/topple-towers";
import { dieAt, facing } from "../geometry";

const POOL_LINE = 11;
export const POOL_GAP = 2;
const LEAST_POOL_BEHIND = 6.8;
// The further a row is, the flatter it is seen, and the more of the table its towers hide.
const POOL_BEHIND_SHARE = 0.5;
const ROLL_LINE = 8;
const ROLL_GAP = 2.8;

export class Layout {
  /** How far each row is from the middle. */
  readonly row: number;
  readonly halfWidth: number;
  readonly halfLength: number;
  /** How many dice each player has in all. */
  readonly dice: number;
  readonly poolColumns: number;
  readonly poolLines: number;
  private readonly poolBehind: number;

  constructor(readonly view: GameView) {
    const [camp] = view.camps;
    this.row = Math.abs(camp.ground.right[1]);
    this.dice = camp.pool + camp.standing;
    this.poolColumns = Math.min(this.dice, POOL_LINE);
    this.poolLines = Math.ceil(this.dice / POOL_LINE);
    this.halfWidth = Math.max(camp.ground.right[0], 10) + 3;
    this.poolBehind = Math.max(LEAST_POOL_BEHIND, POOL_BEHIND_SHARE * this.row);
    this.halfLength = this.row + this.poolBehind + POOL_GAP * this.poolLines + 0.9;
  }

  /** Pool dice line up behind their row, from their owner's left. */
  pool(seat: number, slot: number): Vector3 {
    const x = ((slot % POOL_LINE) - (this.poolColumns - 1) / 2) * POOL_GAP;
    const y = this.row + this.poolBehind + Math.floor(slot / POOL_LINE) * POOL_GAP;
    return dieAt([facing(seat) * x, -facing(seat) * y]);
  }

  /** Where one of `count` rolled dice comes to rest: loosely in line, in front of its row. */
  rolled(seat: number, index: number, count: number): Vector3 {
    const lines = Math.ceil(count / ROLL_LINE);
    const columns = Math.ceil(count / lines);
    const x = ((index % columns) - (columns - 1) / 2) * ROLL_GAP;
    const stagger = lines > 1 ? (Math.floor(index / columns) - 0.5) * 2.4 : Math.sin(index * 2.4 + count);
    return dieAt([facing(seat) * x, -facing(seat) * Math.max(0, this.row - 9) + stagger]);
  }
}
