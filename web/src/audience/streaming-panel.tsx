/** The host's controls: Twitch, the links, the shop and its viewers. */
import { useState } from "preact/hooks";
import { Choices, Loading, Problem, say } from "../shell/kit";
import type { StreamingPanelProps } from "../shell/page-props";
import { useShopConnection } from "./connection";
import { Prices } from "./panel/prices";
import { SetUp } from "./panel/set-up";
import { Viewers } from "./panel/viewers";
import "./panel/panel.css";

export default function StreamingPanel({ table, hostToken }: StreamingPanelProps) {
  const connection = useShopConnection(table.id, { host: hostToken });
  const [tab, setTab] = useState("stream");
  const [shop, controls, refusal] = [connection.shop.value, connection.controls.value, connection.refusal.value];
  if (!shop || !controls) return refusal ? <Problem>{refusal}</Problem> : <Loading>{say("page-shop-opening")}</Loading>;
  const section = { connection, controls, ...shop };
  return (
    <div class="streaming stack">
      {!connection.connected.value && <Problem>{say("page-shop-reconnecting")}</Problem>}
      <Choices
        label={say("page-shop-tabs")}
        class="unlabelled"
        value={tab}
        onChange={setTab}
        options={[
          { value: "stream", label: say("page-shop-tab-set-up"), icon: "broadcast" },
          { value: "shop", label: say("page-shop-tab-shop"), icon: "sliders" },
          { value: "viewers", label: say("page-shop-tab-viewers"), icon: "people" },
        ]}
      />
      {tab === "stream" && <SetUp {...section} />}
      {tab === "shop" && <Prices {...section} />}
      {tab === "viewers" && <Viewers {...section} />}
    </div>
  );
}
