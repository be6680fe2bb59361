/** What the viewer's page, the overlay and the host's panel all draw. */
import type { Stock } from "../generated/shop";
import { classes, Icon, LOCALE, Name, SideMark, say, sayWithElements } from "../shell/kit";
import { shortNumber } from "./shop";
import "./pieces.css";

// A game draws its shop's items by exporting ITEM_ICONS from its folder's icons.ts.
const ICONS = import.meta.glob<{ ITEM_ICONS?: Record<string, string> }>("../games/*/icons.ts", { eager: true });
const PLAIN_ICON = "M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C6 8 8 1.5 12 8c4-6.5 6 0 0 0";

export function ItemIcon({ game, item }: { game: string; item: string }) {
  return (
    <span class="shop-icon">
      <Icon path={ICONS[`../games/${game}/icons.ts`]?.ITEM_ICONS?.[item] ?? PLAIN_ICON} />
    </span>
  );
}

export function Coins({ children }: { children: number }) {
  return (
    <span class="shop-coins">
      {shortNumber(children)}
      <span class="sr-only"> {say("page-shop-coins")}</span>
    </span>
  );
}

/** One side's pledges toward an item. */
export function PledgeBar({ stock, side, withPrice = false }: { stock: Stock; side: number; withPrice?: boolean }) {
  const pledged = stock.pledged[side] ?? 0;
  const copies = Math.floor(pledged / stock.price);
  const [coins, price] = [shortNumber(pledged), shortNumber(stock.price)];
  const unpaid = withPrice ? say("page-shop-pledged", { coins, price }) : coins;
  return (
    <span class={classes("shop-pledges", `side-${side}`, copies > 0 && "full", !pledged && "empty")}>
      <span class="shop-fill" style={{ width: `${Math.min(100, (100 * pledged) / stock.price)}%` }} />
      <SideMark side={side} />
      <span>{copies ? say("page-shop-paid", { copies }) : unpaid}</span>
    </span>
  );
}

export function Backers({ names }: { names: string[] }) {
  if (!names.length) return null;
  // A catalogue's LIST takes only text, so these elements are joined here in the same way.
  const parts = new Intl.ListFormat(LOCALE).formatToParts(names);
  const list = parts.map(({ type, value }, index) => (type === "element" ? <Name key={index}>{value}</Name> : value));
  return <>{sayWithElements("page-shop-thanks", { names: <span>{list}</span> })}</>;
}
