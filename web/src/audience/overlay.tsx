/** For a streaming program's browser source. Twitch viewers get all their answers here. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Notice } from "../generated/shop";
import { classes, LANGUAGE, Name, SideMark, say, sayWithElements, useTitle, worded } from "../shell/kit";
import type { TablePageProps } from "../shell/page-props";
import { isLocal } from "../shell/table/share";
import { Banner } from "./banner";
import { useShopConnection } from "./connection";
import { Coins, ItemIcon, PledgeBar } from "./pieces";
import { backerCount, hasJustSwapped, listedItems, matchStatus, type Shop } from "./shop";
import "./overlay.css";

const GUIDE_MS = 12_000;
// However often chat asks for the guide, it covers the game for a fifth of the time at most.
const GUIDE_EVERY_MS = 60_000;

export default function Overlay({ tableId }: TablePageProps) {
  const connection = useShopConnection(tableId, {
    key: new URLSearchParams(location.hash.slice(1)).get("key"),
    language: LANGUAGE,
  });
  const options = new URLSearchParams(location.search);
  const [shop, refusal] = [connection.shop.value, connection.refusal.value];
  useTitle(say("page-shop-overlay"));
  return (
    <main class={classes("overlay", options.get("side") === "left" && "left")}>
      <div class="overlay-column">
        {shop ? (
          <>
            <ShopCard shop={shop} connected={connection.connected.value} />
            {options.get("qr") !== "off" && <Invitation {...shop} />}
            <Notices {...shop} />
          </>
        ) : (
          refusal && <p class="overlay-card">{refusal}</p>
        )}
      </div>
      {shop && <Guide {...shop} />}
      {shop && <Banner {...shop} />}
    </main>
  );
}

function ShopCard({ shop, connected }: { shop: Shop; connected: boolean }) {
  const { welcome, board } = shop;
  return (
    <section class={classes("overlay-card overlay-shop", (board.paused || board.status === "over") && "shut")}>
      <header>
        <h1>{say("page-shop-overlay-heading")}</h1>
        <p>{connected ? matchStatus(shop) : say("page-shop-reconnecting")}</p>
      </header>
      <div class="overlay-sides">
        {welcome.sides.map(({ command, command_data, name_data }, side) => (
          <p key={command} class={`side-${side}`}>
            <SideMark side={side} />
            {board.channel ? (
              <strong class="overlay-join">!{worded(command_data)}</strong>
            ) : (
              <strong class="overlay-side">{worded(name_data)}</strong>
            )}
            {board.players_data[side]?.map((player, place) => (
              <span key={place} class="overlay-player">
                {worded(player)}
              </span>
            ))}
            {!board.simulated && <span class="overlay-backers">{backerCount(board.backers[side])}</span>}
          </p>
        ))}
      </div>
      {hasJustSwapped(board) ? (
        <Swap {...shop} />
      ) : (
        (board.channel || board.phones) && (
          <p class="overlay-help">
            {sayWithElements("page-shop-overlay-help", { coins: <Coins>{welcome.income}</Coins> })}
          </p>
        )
      )}
      <ul>
        {listedItems(shop).map(({ item, stock }) => (
          <li key={item.id} data-item={item.id} class={stock.state}>
            <ItemIcon game={welcome.game} item={item.id} />
            {board.channel ? (
              <p class="overlay-command">
                <span>!{say("shop-command-buy")}</span> {worded(item.word_data)}
              </p>
            ) : (
              <p class="overlay-item">{worded(item.name_data)}</p>
            )}
            {stock.state === "sold-out" ? (
              <p class="overlay-sold">{say("page-shop-sold-out")}</p>
            ) : (
              <>
                <Coins>{stock.price}</Coins>
                <div class="overlay-bars">
                  {welcome.sides.map(({ command }, side) => (
                    <PledgeBar key={command} stock={stock} side={side} />
                  ))}
                </div>
              </>
            )}
          </li>
        ))}
      </ul>
      {(board.simulated || board.channel) && (
        <p class="overlay-help">
          {board.simulated
            ? say("page-shop-simulated")
            : sayWithElements("page-shop-commands", {
                shop: <b>!{say("shop-command-shop")}</b>,
                coins: <b>!{say("shop-command-coins")}</b>,
              })}
        </p>
      )}
    </section>
  );
}

function Swap({ welcome, board }: Shop) {
  return (
    <section class="overlay-swap">
      <p>{say("page-shop-swapped-short")}</p>
      {board.channel &&
        welcome.sides.map(({ command, command_data }, side) => {
          const players = board.players_data[side];
          if (!players?.length) return null;
          return (
            <p key={command}>
              {sayWithElements("page-shop-command-backs", { command: <b>!{worded(command_data)}</b>, players })}
            </p>
          );
        })}
    </section>
  );
}

function Invitation({ welcome, board }: Shop) {
  if (!board.phones || !welcome.audience_qr || isLocal(welcome.audience_url)) return null;
  return (
    <section class="overlay-card overlay-invitation">
      <img src={welcome.audience_qr} alt={welcome.audience_url} />
      <p>
        <strong>{say("page-shop-by-phone")}</strong> {say("page-shop-by-phone-about")}
      </p>
    </section>
  );
}

function NoticeText({ name_data, text_data, refused }: Notice) {
  const args = { name: <Name>{worded(name_data)}</Name>, text: text_data };
  return <>{sayWithElements(refused ? "page-shop-refused-notice" : "page-shop-notice", args)}</>;
}

function Notices({ welcome, board }: Shop) {
  return (
    <ul class="overlay-feed">
      {[...board.notices].reverse().map((notice) => (
        <li
          key={`${welcome.table}/${notice.number}`}
          class={classes(notice.side !== null && `side-${notice.side}`, notice.refused && "refused")}
        >
          {notice.side !== null && <SideMark side={notice.side} />} <NoticeText {...notice} />
        </li>
      ))}
    </ul>
  );
}

/** What each item does, for a while after someone types !shop. */
function Guide(shop: Shop) {
  const calls = shop.board.shop_calls;
  const [shown, setShown] = useState(false);
  const last = useRef({ calls, at: -GUIDE_EVERY_MS });
  useEffect(() => {
    const asked = calls > last.current.calls;
    last.current.calls = calls;
    if (!asked || performance.now() - last.current.at < GUIDE_EVERY_MS) return;
    last.current.at = performance.now();
    setShown(true);
    setTimeout(() => setShown(false), GUIDE_MS);
  }, [calls]);
  if (!shown) return null;
  return (
    <ul class="overlay-card overlay-guide">
      {listedItems(shop).map(({ item }) => (
        <li key={item.id}>
          <ItemIcon game={shop.welcome.game} item={item.id} />
          <p>
            <strong>{worded(item.name_data)}</strong> {worded(item.blurb_data)}
          </p>
        </li>
      ))}
    </ul>
  );
}
