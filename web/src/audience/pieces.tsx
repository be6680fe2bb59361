/** What the viewer's page, the overlay and the host's panel all draw. */
import type { Stock } from "../generated/shop";
import { classes, Icon, Name, SideMark, say, sayWithElements, type Text, WORDS_LOCALE, worded } from "../shell/kit";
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
      <span class="sr-only"> {say("page-shop-coins", { count: children })}</span>
    </span>
  );
}

/** One side's pledges toward an item. */
export function PledgeBar({ stock, side, withPrice = false }: { stock: Stock; side: number; withPrice?: boolean }) {
  const [copies, pledged] = [stock.paid[side] ?? 0, stock.toward_next[side] ?? 0];
  const [coins, price] = [shortNumber(pledged), shortNumber(stock.price)];
  function words(): string {
    if (!copies) return withPrice ? say("page-shop-pledged", { coins, price }) : coins;
    const paid = say("page-shop-paid", { copies });
    return withPrice && pledged ? say("page-shop-paid-and-pledged", { paid, coins }) : paid;
  }
  return (
    <span class={classes("shop-pledges", `side-${side}`, copies > 0 && "full", !copies && !pledged && "empty")}>
      <span class="shop-fill" style={{ width: `${copies ? 100 : (100 * pledged) / stock.price}%` }} />
      <SideMark side={side} />
      <span>{words()}</span>
    </span>
  );
}

export function Backers({ names }: { names: Text[] }) {
  if (!names.length) return null;
  // A catalogue's LIST takes only text, so these elements are joined here in the same way.
  const parts = new Intl.ListFormat(WORDS_LOCALE).formatToParts(names.map((name) => worded(name)));
  const list = parts.map(({ type, value }, index) => (type === "element" ? <Name key={index}>{value}</Name> : value));
  return <>{sayWithElements("page-shop-thanks", { names: <span>{list}</span> })}</>;
}
