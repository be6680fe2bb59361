import { useEffect, useState } from "preact/hooks";
import type { Delivery } from "../generated/shop";
import { SideMark, say, worded } from "../shell/kit";
import { Backers, ItemIcon } from "./pieces";
import { itemName, type Shop, sideName } from "./shop";
import { useDeliveries } from "./use-deliveries";
import "./banner.css";

const BANNER_MS = 4500;

/** Announces each purchase on the overlay, one at a time. */
export function Banner(shop: Shop) {
  const { welcome, board } = shop;
  const [queue, setQueue] = useState<Delivery[]>([]);
  useDeliveries(shop, (delivery) => setQueue((waiting) => [...waiting, delivery].slice(-6)));
  const [first] = queue;
  useEffect(() => {
    if (!first) return;
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), BANNER_MS);
    return () => clearTimeout(timer);
  }, [first]);
  // The names come from the latest board, so that a viewer who has just been muted isn't thanked.
  const backers = board.deliveries.find(({ step }) => step === first?.step)?.backers_data ?? [];
  return (
    <div role="status" class="overlay-banners">
      {first && (
        <div key={first.step} class={`overlay-banner side-${first.side}`}>
          <ItemIcon game={welcome.game} item={first.item} />
          <div>
            <h2>{worded(itemName(welcome, first.item))}</h2>{" "}
            <p class="overlay-for">
              <SideMark side={first.side} /> {say("page-shop-banner-side", { side: sideName(welcome, first.side) })}
            </p>{" "}
            <small>
              <Backers names={backers} />
            </small>
          </div>
        </div>
      )}
    </div>
  );
}
