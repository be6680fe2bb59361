// A word that stands above a tower.
import { useMemo } from "preact/hooks";
import type { GameView } from "../../../generated/topple-towers";
import { classes, Icon, type IconName } from "../../../shell/kit";
import { Pin, type Stage } from "../../../stage";
import { campOf, dieAt } from "../geometry";
import "./tower-label.css";

interface TowerLabelProps {
  stage: Stage;
  view: GameView;
  seat: number;
  site: number;
  icon: IconName;
  class?: string;
  children: string;
}

export function TowerLabel({ stage, view, seat, site, icon, class: extra, children }: TowerLabelProps) {
  const top = useMemo(() => {
    const { towers, ground } = campOf(view, seat);
    const [x = 0, y = 0] = towers[site]?.[0]?.pose[0] ?? ground.sites[site] ?? [];
    return dieAt([x, y], towers[site]?.length ?? 0);
  }, [view, seat, site]);
  return (
    <Pin stage={stage} at={top}>
      <span class={classes("tt-label", extra)}>
        <Icon name={icon} />
        {children}
      </span>
    </Pin>
  );
}
