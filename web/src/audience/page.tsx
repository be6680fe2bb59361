/** The viewer's page: pick a side, then tap the shop. */
import { useState } from "preact/hooks";
import type { Purse } from "../generated/shop";
import {
  announce,
  Button,
  DeadEnd,
  Loading,
  messageOf,
  Page,
  Problem,
  play,
  remembered,
  SideMark,
  toast,
} from "../shell/kit";
import { myName } from "../shell/my-tables";
import { NameField } from "../shell/name-field";
import type { TablePageProps } from "../shell/slots";
import { type ShopLine, useShopLine } from "./line";
import { useDeliveries } from "./news";
import { Backers, backing, Coins, headline, ItemIcon, type Shop, shelves, standing } from "./pieces";
import { Ware } from "./ware";
import "./page.css";

// One secret for the whole browser, so that a second tab is the same viewer.
const secret = remembered("viewer", "");

function viewerSecret(): string {
  secret.value ||= Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, "0"),
  ).join("");
  return secret.value;
}

export default function AudiencePage({ tableId }: TablePageProps) {
  const line = useShopLine(tableId, { viewer: useState(viewerSecret)[0] });
  const [shop, purse, refusal] = [line.shop.value, line.purse.value, line.refusal.value];
  if (shop && purse) return <Stall line={line} shop={shop} purse={purse} />;
  if (refusal) return <DeadEnd title="The shop is shut" problem={refusal} />;
  return (
    <Page title="Audience">
      <Loading>Opening the shop…</Loading>
    </Page>
  );
}

interface StallProps {
  line: ShopLine;
  shop: Shop;
  purse: Purse;
}

function Stall({ line, shop, purse }: StallProps) {
  const { welcome, board } = shop;
  const [switching, setSwitching] = useState(false);
  const side = switching ? null : purse.side;
  useDeliveries(shop, (delivery) => {
    toast(`${headline(welcome, delivery)}!`);
    play(delivery.side === purse.side ? "good" : "place");
  });

  const watch = (
    <a class="button small" href={`/t/${welcome.table}`} target="_blank" rel="noreferrer">
      Watch the game
    </a>
  );
  return (
    <Page title={`${welcome.title} audience`} nav={watch} class="stall stack">
      {!line.connected.value && <Problem>{line.refusal.value ?? "Reconnecting…"}</Problem>}
      <Problem>{purse.barred}</Problem>
      {side === null ? (
        <PickSide line={line} shop={shop} purse={purse} onPicked={() => setSwitching(false)} />
      ) : (
        <>
          <header class={`stall-purse side-${side}`}>
            <SideMark side={side} icon="flag" />
            <div>
              <h1>{welcome.sides[side]?.name}</h1>
              <p>
                {standing(shop)} · {backing(board.backers[side])}
              </p>
            </div>
            <p class="stall-coins" role="status" key={purse.coins}>
              <span class="sr-only">You have </span>
              <Coins>{purse.coins}</Coins>
            </p>
          </header>
          <p class="stall-advice">{advice(shop, purse)}</p>
          <ul class="stall-wares">
            {shelves(shop).map((shelf) => (
              <Ware key={shelf.item.id} line={line} shop={shop} purse={purse} side={side} {...shelf} />
            ))}
          </ul>
          <Deliveries {...shop} />
          <Button class="stall-switch" kind="quiet" icon="again" onClick={() => setSwitching(true)}>
            Change side or name
          </Button>
        </>
      )}
    </Page>
  );
}

function advice({ welcome, board }: Shop, purse: Purse): string {
  if (board.status === "over") return "Stay here: if there is a rematch, the shop opens again.";
  if (board.paused) return "The host has paused the shop. Pledges are safe, and you still earn coins.";
  if (!purse.coins) return `All spent! You get ${welcome.income} more coins each round.`;
  return "Tap an item to chip in. Once it is paid for, it arrives at the end of the round.";
}

function PickSide({ line, shop, purse, onPicked }: StallProps & { onPicked(): void }) {
  const { welcome, board } = shop;
  async function pick(side: number) {
    try {
      await line.ask({ type: "join", side, name: myName.value.trim() });
      announce(`You back the ${welcome.sides[side]?.name}.`);
      onPicked();
      requestAnimationFrame(() => document.querySelector<HTMLElement>(".ware")?.focus({ preventScroll: true }));
    } catch (error) {
      toast(messageOf(error));
    }
  }
  return (
    <section class="stall-pick">
      <p class="stall-kicker">
        {welcome.title} · {standing(shop)}
      </p>
      <h1>Whose side are you on?</h1>
      <p class="soft">
        You have {purse.coins} coins, and earn {welcome.income} each round. Pool them with other viewers to buy
        power-ups for your side. No real money.
      </p>
      <div class="stall-parade" aria-hidden="true">
        {shelves(shop).map(({ item }) => (
          <ItemIcon key={item.id} game={welcome.game} item={item.id} />
        ))}
      </div>
      <NameField label="Your name, as the stream will show it" />
      <div class="stall-sides">
        {welcome.sides.map(({ name }, side) => (
          <Button key={name} class={`side-${side}`} disabled={purse.barred !== null} onClick={() => pick(side)}>
            <SideMark side={side} icon="flag" />
            <strong>{name}</strong>
            <span>{board.simulated ? "Be the first" : backing(board.backers[side])}</span>
          </Button>
        ))}
      </div>
      {board.channel && (
        <p class="soft">
          Or type {welcome.sides.map(({ command }) => `!${command}`).join(" or ")} in {board.channel}'s Twitch chat.
        </p>
      )}
    </section>
  );
}

function Deliveries({ welcome, board }: Shop) {
  if (!board.deliveries.length) return null;
  return (
    <section class="panel stall-deliveries">
      <h2>Delivered</h2>
      <ul>
        {[...board.deliveries].reverse().map((delivery) => (
          <li key={delivery.step}>
            <ItemIcon game={welcome.game} item={delivery.item} />
            <div>
              <strong>
                <SideMark side={delivery.side} /> {headline(welcome, delivery)}
              </strong>
              <p class="soft">
                Round {delivery.round}. <Backers names={delivery.backers} />
              </p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
