/** For a streaming program's browser source. Twitch viewers get all their answers here. */
import { useEffect, useRef, useState } from "preact/hooks";
import { classes, Name, SideMark, useTitle } from "../shell/kit";
import type { TablePageProps } from "../shell/slots";
import { isLocal } from "../shell/table/share";
import { Banner } from "./banner";
import { useShopLine } from "./line";
import { backing, Coins, ItemIcon, Progress, type Shop, shelves, standing } from "./pieces";
import "./overlay.css";

const GUIDE_MS = 12_000;
// However often chat asks for the guide, it covers the game for a fifth of the time at most.
const GUIDE_EVERY_MS = 60_000;

export default function Overlay({ tableId }: TablePageProps) {
  const line = useShopLine(tableId, { key: new URLSearchParams(location.hash.slice(1)).get("key") });
  const options = new URLSearchParams(location.search);
  const [shop, refusal] = [line.shop.value, line.refusal.value];
  useTitle("Overlay");
  return (
    <main class={classes("overlay", options.get("side") === "left" && "left")}>
      <div class="overlay-column">
        {shop ? (
          <>
            <Counter shop={shop} connected={line.connected.value} />
            {options.get("qr") !== "off" && <Invitation {...shop} />}
            <Feed {...shop} />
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

function Counter({ shop, connected }: { shop: Shop; connected: boolean }) {
  const { welcome, board } = shop;
  return (
    <section class={classes("overlay-card overlay-shop", (board.paused || board.status === "over") && "shut")}>
      <header>
        <h1>Power-up shop</h1>
        <p>{connected ? standing(shop) : "Reconnecting…"}</p>
      </header>
      <div class="overlay-sides">
        {welcome.sides.map(({ command }, side) => (
          <p key={command} class={`side-${side}`}>
            <SideMark side={side} />
            <strong class="overlay-join">!{command}</strong>
            {!board.simulated && <span class="overlay-backers">{backing(board.backers[side])}</span>}
          </p>
        ))}
      </div>
      <p class="overlay-help">
        Pick a side, then pool your <Coins>{welcome.income}</Coins> a round
      </p>
      <ul>
        {shelves(shop).map(({ item, stock }) => (
          <li key={item.id} data-item={item.id} class={stock.state}>
            <ItemIcon game={welcome.game} item={item.id} />
            <p class="overlay-command">
              <span>!buy</span> {item.word}
            </p>
            {stock.state === "sold-out" ? (
              <p class="overlay-sold">Sold out</p>
            ) : (
              <>
                <Coins>{stock.price}</Coins>
                <div class="overlay-bars">
                  {welcome.sides.map(({ command }, side) => (
                    <Progress key={command} stock={stock} side={side} />
                  ))}
                </div>
              </>
            )}
          </li>
        ))}
      </ul>
      <p class="overlay-help">
        {board.simulated ? (
          "Simulated viewers, until you join in"
        ) : (
          <>
            <b>!shop</b> explains · <b>!coins</b> counts yours
          </>
        )}
      </p>
    </section>
  );
}

function Invitation({ welcome, board }: Shop) {
  if (!board.phones || !welcome.audience_qr || isLocal(welcome.audience_url)) return null;
  return (
    <section class="overlay-card overlay-invitation">
      <img src={welcome.audience_qr} alt={welcome.audience_url} />
      <p>
        <strong>Shop by phone</strong> No account, and no real money
      </p>
    </section>
  );
}

function Feed({ welcome, board }: Shop) {
  return (
    <ul class="overlay-feed">
      {[...board.notices].reverse().map((notice) => (
        <li
          key={`${welcome.table}/${notice.number}`}
          class={classes(notice.side !== null && `side-${notice.side}`, notice.refused && "refused")}
        >
          {notice.side !== null && <SideMark side={notice.side} />} <Name>{notice.name}</Name>
          {notice.refused ? ": " : " "}
          {notice.text}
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
      {shelves(shop).map(({ item }) => (
        <li key={item.id}>
          <ItemIcon game={shop.welcome.game} item={item.id} />
          <p>
            <strong>{item.name}</strong> {item.blurb}
          </p>
        </li>
      ))}
    </ul>
  );
}
