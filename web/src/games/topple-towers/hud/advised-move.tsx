// A hint, or a review's better move, drawn on the table.
import type { GameAction, GameView } from "../../../generated/topple-towers";
import { say } from "../../../shell/kit";
import type { Stage } from "../../../stage";
import { Cone } from "../controls/cone";
import { campOf } from "../geometry";
import { TowerLabel } from "./tower-label";

interface AdvisedMoveProps {
  stage: Stage;
  view: GameView;
  seat: number;
  action: GameAction;
}

export function AdvisedMove({ stage, view, seat, action }: AdvisedMoveProps) {
  if (action.type === "flick") {
    const aim = { ...action, seat, steadiness: view.hand.practised };
    return <Cone stage={stage} view={view} aim={aim} />;
  }
  const site = campOf(view, seat).next_site;
  return site === null ? null : (
    <TowerLabel stage={stage} view={view} seat={seat} site={site} icon="plus">
      {say("page-topple-towers-build")}
    </TowerLabel>
  );
}
