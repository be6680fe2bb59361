import { useRef } from "preact/hooks";
import type { ItemInfo, Stock } from "../generated/shop";
import { announce, messageOf, play, say, sayWithElements, toast, worded } from "../shell/kit";
import type { ViewerProps } from "./connection";
import { Coins, ItemIcon, PledgeBar } from "./pieces";

interface ItemCardProps extends ViewerProps {
  side: number;
  item: ItemInfo;
  stock: Stock;
  index: number;
}

/** One item of the shop. The whole card is the button that pledges to it. */
export function ItemCard({ connection, shop: { welcome }, purse, side, item, stock, index }: ItemCardProps) {
  const asking = useRef(false);
  const [paid, gift] = [stock.paid[side] ?? 0, purse.gifts?.[index] ?? 0];
  const soldOut = stock.state === "sold-out" || (item.once_a_game && !paid && stock.paid.some(Boolean));
  const open = gift > 0;

  async function pledge() {
    // A double tap must not spend twice.
    if (!open || asking.current) return;
    asking.current = true;
    try {
      const { coins } = await connection.ask({ type: "pledge", item: item.id, coins: gift, paid });
      play("coin");
      announce(say("page-shop-you-pledged", { coins, item: item.name_data }));
    } catch (error) {
      toast(messageOf(error));
    }
    setTimeout(() => {
      asking.current = false;
    }, 400);
  }

  return (
    <li>
      <button type="button" class="item-card" data-item={item.id} aria-disabled={!open || undefined} onClick={pledge}>
        <ItemIcon game={welcome.game} item={item.id} />
        <span class="item-card-words">
          <strong>
            {worded(item.name_data)}{" "}
            {item.once_a_game && (
              <span class="tag">{soldOut ? say("page-shop-sold-out") : say("page-shop-once-a-game")}</span>
            )}
          </strong>
          <span class="soft">{worded(item.blurb_data)}</span>
        </span>
        {!soldOut && <PledgeBar stock={stock} side={side} withPrice />}
        {open && (
          <span class="item-card-give">
            {!paid
              ? sayWithElements("page-shop-give", { coins: <Coins>{gift}</Coins> })
              : sayWithElements("page-shop-give-again", { coins: <Coins>{gift}</Coins> })}
          </span>
        )}
      </button>
    </li>
  );
}
