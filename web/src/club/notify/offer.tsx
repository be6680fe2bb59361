import { signal } from "@preact/signals";
import { Button, messageOf, say, toast } from "../../shell/kit";
import { path } from "../../shell/router";
import { useAction } from "../../shell/use-action";
import { me } from "../profile";
import { permission, pushChoice, turnPushOn } from "./push";

/** The page shows a tournament in which the player may get another table. */
export const awaitsTournamentTable = signal(false);

/** Once the player is waiting for something that may take long, and never over a move that they must make. */
export function isTimeToOfferPush(): boolean {
  if (pushChoice.value || !permission.value || permission.value === "denied") return false;
  const [at, { tables = [], seeks = [] }] = [path.value, me.value ?? {}];
  const slow = tables.filter(({ terms, status, your_turn }) => terms?.days && status === "playing" && !your_turn);
  if (at.startsWith("/t/")) return slow.some(({ id }) => at === `/t/${id}`);
  if (at === "/" || at === "/club") return slow.length > 0 || seeks.some(({ days }) => days);
  return awaitsTournamentTable.value;
}

export function PushOffer() {
  const { busy, run } = useAction();
  const accept = () => turnPushOn().catch((error) => toast(messageOf(error)));
  const decline = () => {
    pushChoice.value = "off";
  };
  return (
    <div class="notice">
      <span>
        {say("page-notify-offer")} <small class="soft">{say("page-notify-offer-about")}</small>
      </span>
      <div class="row">
        <Button kind="primary" size="small" disabled={busy} onClick={() => run(accept)}>
          {say("page-notify-yes")}
        </Button>
        <Button size="small" onClick={decline}>
          {say("page-notify-no")}
        </Button>
      </div>
    </div>
  );
}
