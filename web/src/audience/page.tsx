/** The viewer's page: pick a side, then tap the shop. */
import { useState } from "preact/hooks";
import type { Purse } from "../generated/shop";
import {
  Button,
  DeadEnd,
  Loading,
  Page,
  Problem,
  play,
  SideMark,
  say,
  sayWithElements,
  toast,
  worded,
} from "../shell/kit";
import { LanguageMenu } from "../shell/language-menu";
import type { TablePageProps } from "../shell/page-props";
import { viewerSecret } from "../shell/viewer";
import { useShopConnection, type ViewerProps } from "./connection";
import { ItemCard } from "./item-card";
import { PickSide } from "./pick-side";
import { Backers, Coins, ItemIcon } from "./pieces";
import {
  backerCount,
  deliveryNames,
  hasJustSwapped,
  listedItems,
  matchStatus,
  playerNames,
  type Shop,
  sideName,
} from "./shop";
import { useDeliveries } from "./use-deliveries";
import "./page.css";

export default function AudiencePage({ tableId }: TablePageProps) {
  const connection = useShopConnection(tableId, { viewer: useState(viewerSecret)[0] });
  const [shop, purse, refusal] = [connection.shop.value, connection.purse.value, connection.refusal.value];
  if (shop && purse) return <ViewerShop connection={connection} shop={shop} purse={purse} />;
  if (refusal) return <DeadEnd title={say("page-shop-shut")} problem={refusal} />;
  return (
    <Page title={say("page-shop-title")}>
      <Loading>{say("page-shop-opening")}</Loading>
    </Page>
  );
}

function ViewerShop({ connection, shop, purse }: ViewerProps) {
  const { welcome, board } = shop;
  const [switching, setSwitching] = useState(false);
  const side = switching ? null : purse.side;
  useDeliveries(shop, (delivery) => {
    toast(say("page-shop-just-delivered", deliveryNames(welcome, delivery)));
    play(delivery.side === purse.side ? "good" : "place");
  });

  const watch = (
    <a class="button small" href={`/t/${welcome.table}`} target="_blank" rel="noreferrer">
      {say("page-shop-watch")}
    </a>
  );
  return (
    <Page title={say("page-shop-game-title", { game: welcome.title_data })} nav={watch} class="viewer-page stack">
      {!connection.connected.value && <Problem>{connection.refusal.value ?? say("page-shop-reconnecting")}</Problem>}
      <Problem>{purse.barred_data && worded(purse.barred_data)}</Problem>
      {side === null ? (
        <PickSide connection={connection} shop={shop} purse={purse} onPicked={() => setSwitching(false)} />
      ) : (
        <>
          <header class={`viewer-purse side-${side}`}>
            <SideMark side={side} icon="flag" />
            <div>
              <h1>{worded(sideName(welcome, side))}</h1>
              <p class="viewer-players">{playerNames(board, side)}</p>
              <p>
                <span>{matchStatus(shop)} ·</span> <span>{backerCount(board.backers[side])}</span>
              </p>
            </div>
            <p class="viewer-coins" role="status" key={purse.coins}>
              <span class="sr-only">{say("page-shop-you-have")} </span>
              <Coins>{purse.coins}</Coins>
            </p>
          </header>
          {hasJustSwapped(board) && (
            <p class="viewer-swapped" role="status">
              {say("page-shop-swapped")}
            </p>
          )}
          {!purse.barred_data && <p class="viewer-advice">{advice(shop, purse)}</p>}
          <ul class="viewer-items">
            {listedItems(shop).map((listed) => (
              <ItemCard
                key={listed.item.id}
                connection={connection}
                shop={shop}
                purse={purse}
                side={side}
                {...listed}
              />
            ))}
          </ul>
          <Deliveries {...shop} />
          <Button class="viewer-switch" kind="quiet" icon="again" onClick={() => setSwitching(true)}>
            {say("page-shop-change-side")}
          </Button>
        </>
      )}
      <LanguageMenu />
    </Page>
  );
}

function advice({ welcome, board }: Shop, purse: Purse): string {
  if (board.status === "over") return say("page-shop-advice-over");
  if (board.paused) return say("page-shop-advice-paused");
  if (!purse.coins) return say("page-shop-advice-spent", { income: welcome.income });
  return say("page-shop-advice", { most: welcome.deliveries_a_round });
}

function Deliveries({ welcome, board }: Shop) {
  if (!board.deliveries.length) return null;
  return (
    <section class="panel viewer-deliveries">
      <h2>{say("page-shop-deliveries")}</h2>
      <ul>
        {[...board.deliveries].reverse().map((delivery) => (
          <li key={delivery.step}>
            <ItemIcon game={welcome.game} item={delivery.item} />
            <div>
              <strong>
                <SideMark side={delivery.side} /> {say("page-shop-delivery", deliveryNames(welcome, delivery))}
              </strong>
              <p class="soft">
                {sayWithElements("page-shop-delivery-note", {
                  round: delivery.round,
                  thanks: <Backers names={delivery.backers_data} />,
                })}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
