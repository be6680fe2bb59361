/** The host's controls: Twitch, the links, the shop and its viewers. */
import { useState } from "preact/hooks";
import { Choices, Loading, Problem } from "../shell/kit";
import type { StreamingPanelProps } from "../shell/slots";
import { useShopLine } from "./line";
import { Prices } from "./panel/prices";
import { SetUp } from "./panel/set-up";
import { Viewers } from "./panel/viewers";
import "./panel/panel.css";

export default function StreamingPanel({ table, hostToken }: StreamingPanelProps) {
  const line = useShopLine(table.id, { host: hostToken });
  const [tab, setTab] = useState("stream");
  const [shop, controls, refusal] = [line.shop.value, line.controls.value, line.refusal.value];
  if (!shop || !controls) return refusal ? <Problem>{refusal}</Problem> : <Loading>Opening the shop…</Loading>;
  const section = { line, controls, ...shop };
  return (
    <div class="streaming stack">
      {!line.connected.value && <Problem>Reconnecting…</Problem>}
      <Choices
        label="Show"
        value={tab}
        onChange={setTab}
        options={[
          { value: "stream", label: "Set up", icon: "broadcast" },
          { value: "shop", label: "Shop", icon: "sliders" },
          { value: "viewers", label: "Viewers", icon: "people" },
        ]}
      />
      {tab === "stream" && <SetUp {...section} />}
      {tab === "shop" && <Prices {...section} />}
      {tab === "viewers" && <Viewers {...section} />}
    </div>
  );
}
