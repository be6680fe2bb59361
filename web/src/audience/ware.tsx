import { useRef } from "preact/hooks";
import type { ItemInfo, Purse, Stock } from "../generated/shop";
import { announce, messageOf, play, toast } from "../shell/kit";
import type { ShopLine } from "./line";
import { Coins, ItemIcon, Progress, type Shop } from "./pieces";

interface WareProps {
  line: ShopLine;
  shop: Shop;
  purse: Purse;
  side: number;
  item: ItemInfo;
  stock: Stock;
}

/** One item of the shop. The whole card is the button that pledges to it. */
export function Ware({ line, shop: { welcome, board }, purse, side, item, stock }: WareProps) {
  const asking = useRef(false);
  const pledged = stock.pledged[side] ?? 0;
  const soldOut = stock.state === "sold-out";
  const complete = soldOut || (item.once_a_game && pledged >= stock.price);
  const gift = Math.min(purse.coins, stock.price - (pledged % stock.price));
  const open = gift > 0 && !complete && !board.paused && board.status !== "over" && !purse.barred;

  async function pledge() {
    // A double tap must not spend twice.
    if (!open || asking.current) return;
    asking.current = true;
    try {
      const { coins } = await line.ask({ type: "pledge", item: item.id, coins: gift });
      play("coin");
      announce(`You put ${coins} toward ${item.name}.`);
    } catch (error) {
      toast(messageOf(error));
    }
    setTimeout(() => {
      asking.current = false;
    }, 400);
  }

  return (
    <li>
      <button type="button" class="ware" data-item={item.id} aria-disabled={!open || undefined} onClick={pledge}>
        <ItemIcon game={welcome.game} item={item.id} />
        <span class="ware-words">
          <strong>
            {item.name} {item.once_a_game && <span class="tag">{soldOut ? "Sold out" : "One a game"}</span>}
          </strong>
          <span class="soft">{item.blurb}</span>
        </span>
        {!soldOut && <Progress stock={stock} side={side} of />}
        {open && (
          <span class="ware-give">
            {pledged < stock.price ? "Give" : "Another"} <Coins>{gift}</Coins>
          </span>
        )}
      </button>
    </li>
  );
}
