/** A table's shop as the server last described it, and its facts in words. */
import type { Board, Delivery, ItemInfo, Stock, Welcome } from "../generated/shop";
import { LOCALE, say, type Text } from "../shell/kit";

export interface Shop {
  welcome: Welcome;
  board: Board;
}

// Without its region, since British English would write 12k, not 12K.
const COMPACT = new Intl.NumberFormat(new Intl.Locale(LOCALE).language, {
  notation: "compact",
  maximumSignificantDigits: 3,
  roundingMode: "floor",
} as Intl.NumberFormatOptions);

export function shortNumber(number: number): string {
  return number < 10_000 ? number.toLocaleString(LOCALE) : COMPACT.format(number);
}

export function backerCount(count = 0): string {
  return say("page-shop-backers", { count, number: shortNumber(count) });
}

/** The items that the host hasn't taken off sale, with their places in the welcome's list. */
export function listedItems({ welcome, board }: Shop): { item: ItemInfo; stock: Stock; index: number }[] {
  return welcome.items.flatMap((item, index) => {
    const stock = board.stock[index];
    return stock && stock.state !== "disabled" ? [{ item, stock, index }] : [];
  });
}

export function itemName(welcome: Welcome, id: string): Text {
  return welcome.items.find((item) => item.id === id)?.name_data ?? id;
}

export function sideName(welcome: Welcome, side: number): Text {
  return welcome.sides[side]?.name_data ?? "";
}

/** Who plays a side. It is empty while none of them has a name. */
export function playerNames(board: Board, side: number): string {
  const players = board.players_data[side] ?? [];
  return players.length ? say("page-shop-players", { players }) : "";
}

/** Whether to say that the players have swapped sides. By the third round it is no longer news. */
export function hasJustSwapped(board: Board): boolean {
  return board.swapped && board.round < 3 && board.status !== "over";
}

/** The arguments of a message about a delivery. */
export function deliveryNames(welcome: Welcome, { item, side }: Delivery): { item: Text; side: Text } {
  return { item: itemName(welcome, item), side: sideName(welcome, side) };
}

/** Where the match stands, in a few words. */
export function matchStatus({ welcome, board }: Shop): string {
  if (board.status === "over") {
    if (board.winner === null) return say("page-shop-match-over");
    return say("page-shop-winner", { side: sideName(welcome, board.winner) });
  }
  if (board.paused) return say("page-shop-paused");
  return board.status === "waiting" ? say("page-shop-starting") : say("page-shop-round", { round: board.round });
}
