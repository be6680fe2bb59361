/** What the viewer's page, the overlay and the host's panel all draw. */
import type { Board, Delivery, ItemInfo, Stock, Welcome } from "../generated/shop";
import { classes, Icon, Name, SideMark } from "../shell/kit";
import "./pieces.css";

export interface Shop {
  welcome: Welcome;
  board: Board;
}

// A game draws its shop's items by exporting ITEM_ICONS from its folder's icons.ts.
const ICONS = import.meta.glob<{ ITEM_ICONS?: Record<string, string> }>("../games/*/icons.ts", { eager: true });
const PARCEL = "M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C6 8 8 1.5 12 8c4-6.5 6 0 0 0";

export function ItemIcon({ game, item }: { game: string; item: string }) {
  return (
    <span class="shop-icon">
      <Icon path={ICONS[`../games/${game}/icons.ts`]?.ITEM_ICONS?.[item] ?? PARCEL} />
    </span>
  );
}

const COMPACT = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
  roundingMode: "floor",
} as Intl.NumberFormatOptions);

export function figure(number: number): string {
  return number < 10_000 ? number.toLocaleString("en") : COMPACT.format(number);
}

export function backing(count = 0): string {
  return `${figure(count)} ${count === 1 ? "backer" : "backers"}`;
}

export function Coins({ children }: { children: number }) {
  return (
    <span class="shop-coins">
      {figure(children)}
      <span class="sr-only"> coins</span>
    </span>
  );
}

/** One side's pledges toward an item. */
export function Progress({ stock, side, of = false }: { stock: Stock; side: number; of?: boolean }) {
  const pledged = stock.pledged[side] ?? 0;
  const copies = Math.floor(pledged / stock.price);
  return (
    <span class={classes("shop-progress", `side-${side}`, copies > 0 && "full", !pledged && "empty")}>
      <span class="shop-fill" style={{ width: `${Math.min(100, (100 * pledged) / stock.price)}%` }} />
      <SideMark side={side} />
      <span>
        {copies
          ? `Paid${copies > 1 ? ` ×${copies}` : ""}!`
          : `${figure(pledged)}${of ? ` of ${figure(stock.price)}` : ""}`}
      </span>
    </span>
  );
}

export function shelves({ welcome, board }: Shop): { item: ItemInfo; stock: Stock }[] {
  return welcome.items.flatMap((item, index) => {
    const stock = board.stock[index];
    return stock && stock.state !== "disabled" ? [{ item, stock }] : [];
  });
}

export function itemName(welcome: Welcome, id: string): string {
  return welcome.items.find((item) => item.id === id)?.name ?? id;
}

export function headline(welcome: Welcome, delivery: Delivery): string {
  return `${itemName(welcome, delivery.item)} for the ${welcome.sides[delivery.side]?.name}`;
}

export function Backers({ names }: { names: string[] }) {
  return (
    <>
      {names.map((name, index) => (
        <span key={index}>
          {index === 0 ? "Thanks to " : index === names.length - 1 ? " and " : ", "}
          <Name>{name}</Name>
        </span>
      ))}
    </>
  );
}

/** Where the match stands, in a few words. */
export function standing({ welcome, board }: Shop): string {
  if (board.status === "over") {
    return board.winner === null ? "The match is over" : `The ${welcome.sides[board.winner]?.name} win`;
  }
  if (board.paused) return "Shop paused";
  return board.status === "waiting" ? "Starting soon" : `Round ${board.round}`;
}
