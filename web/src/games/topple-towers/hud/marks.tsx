// The towers that a lesson or a trick shot wants knocked down, or kept standing.
import { say } from "../../../shell/kit";
import type { Stage } from "../../../stage";
import type { Props } from "../types";
import { TowerLabel } from "./tower-label";

const MARK = /^(hit|keep)-(\d)-(\d)$/;

export function Marks({ stage, table: { view, scenario } }: { stage: Stage; table: Props }) {
  return (
    <>
      {scenario?.points.map((point) => {
        const [, kind, seat, site] = MARK.exec(point) ?? [];
        if (!kind) return null;
        const place = { stage, view, seat: Number(seat), site: Number(site) };
        return (
          <TowerLabel key={point} {...place} class={kind} icon={kind === "hit" ? "target" : "lock"}>
            {say("page-topple-towers-mark", { kind })}
          </TowerLabel>
        );
      })}
    </>
  );
}
