import { announce, Button, LANGUAGE, messageOf, SideMark, say, toast, worded } from "../shell/kit";
import { myName } from "../shell/my-tables";
import { NameField } from "../shell/name-field";
import type { ViewerProps } from "./connection";
import { ItemIcon } from "./pieces";
import { backerCount, listedItems, matchStatus, playerNames, sideName } from "./shop";

export function PickSide({ connection, shop, purse, onPicked }: ViewerProps & { onPicked(): void }) {
  const { welcome, board } = shop;
  const worksInChat = board.languages?.includes(LANGUAGE);
  async function pick(side: number) {
    try {
      await connection.ask({ type: "join", side, name: myName.value.trim() });
      announce(say("page-shop-you-back", { side: sideName(welcome, side) }));
      onPicked();
      requestAnimationFrame(() => document.querySelector<HTMLElement>(".item-card")?.focus({ preventScroll: true }));
    } catch (error) {
      toast(messageOf(error));
    }
  }
  return (
    <section class="viewer-pick">
      <p class="viewer-match">
        {worded(welcome.title_data)} · {matchStatus(shop)}
      </p>
      <h1>{say("page-shop-pick-side")}</h1>
      <p class="soft">{say("page-shop-introduction", { coins: purse.coins, income: welcome.income })}</p>
      <div class="viewer-item-icons" aria-hidden="true">
        {listedItems(shop).map(({ item }) => (
          <ItemIcon key={item.id} game={welcome.game} item={item.id} />
        ))}
      </div>
      <NameField label={say("page-shop-your-name")} />
      <div class="viewer-sides">
        {welcome.sides.map(({ name_data, command }, side) => (
          <Button key={command} class={`side-${side}`} disabled={Boolean(purse.barred_data)} onClick={() => pick(side)}>
            <SideMark side={side} icon="flag" />
            <strong>{worded(name_data)}</strong>
            <span class="viewer-players">{playerNames(board, side)}</span>
            <span>{board.simulated ? say("page-shop-be-first") : backerCount(board.backers[side])}</span>
          </Button>
        ))}
      </div>
      {board.channel && (
        <p class="soft">
          {say("page-shop-or-type", {
            commands: welcome.sides.map(
              ({ command, command_data }) => `!${worksInChat ? worded(command_data) : command}`,
            ),
            channel: board.channel,
          })}
        </p>
      )}
    </section>
  );
}
