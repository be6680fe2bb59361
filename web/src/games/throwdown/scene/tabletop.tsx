/** The 3D table, with the labels and buttons that lie on it. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { say } from "../../../shell/kit";
import type { Stage } from "../../../stage";
import type { Board } from "../board";
import { DiceControls } from "../controls/dice";
import { type Choosing, draftOf } from "../controls/draft";
import { Spaces } from "../controls/spaces";
import type { Spares } from "../controls/spares";
import { BetterMove } from "../hud/better-move";
import { ExampleAttack, Forecast } from "../hud/forecast";
import { Middle } from "../hud/middle";
import { Recap } from "../hud/recap";
import type { Props, Seat } from "../types";
import type { Animations } from "./animations";
import type { Layout } from "./layout";
import { useCovered } from "./memory";
import { useOverlay } from "./projection";
import { Scene } from "./scene";
import { spotsFor } from "./spots";

interface TabletopProps {
  table: Props;
  stage: Stage;
  layout: Layout;
  near: Seat;
  board: Board;
  choosing: Choosing;
  animations: Animations;
  spares: Spares | null;
}

export function Tabletop({ table, stage, layout, near, board, choosing, animations, spares }: TabletopProps) {
  const { view, jumps, betterMove } = table;
  const { moment } = animations;
  const scene = useMemo(() => new Scene(stage, view.dice), [stage]);
  const overlay = useOverlay(stage);
  const { covered, looking } = useCovered(table);

  // A play stays on the card until the reveal takes it over. Any other event ends the draft.
  const drafting = !moment || (view.phase === "play" && board.exchanges === view.exchanges && !board.roll);
  const better = !moment && betterMove ? draftOf(view, betterMove.seat, betterMove.option.action) : null;
  const draft = better ?? (drafting && !(moment && board.exchange) ? choosing.draft : null);
  const spots = spotsFor({ board, dice: view.dice, layout, near, covered, draft });
  const stanceOf = (seat: Seat) => board.exchange?.plays[seat].stance ?? (draft?.seat === seat ? draft.stance : null);
  useLayoutEffect(() => {
    scene.show({ layout, near, spots, stances: [stanceOf(0), stanceOf(1)], revealed: board.exchange !== null, jumps });
  });

  const active = !moment && choosing.actions.length > 0 && !choosing.sent;
  const placing = active && view.phase === "play";
  const forecasting = placing && choosing.ready !== null;
  const cards = { layout, overlay };
  const keeping = active && view.phase === "match-attack" ? view.exchange?.plays[near].dice : null;
  const spare = keeping?.filter((die) => !draft?.dice.includes(die)) ?? ((forecasting && spares?.example?.spare) || []);
  let note = null;
  if ((table.scenario ? view.phase === "over" : table.result) && !moment) note = say("page-throwdown-over");
  else if (forecasting && spares?.example) note = <ExampleAttack spares={spares} />;
  else if (forecasting) note = say("page-throwdown-forecast-note");
  else if (looking) note = say("page-throwdown-remember-all");
  else if (view.phase === "choose-school" && !board.roll) note = say("throwdown-before-duel");
  return (
    <>
      {placing && <Spaces {...cards} table={table} choosing={choosing} />}
      {forecasting && choosing.draft && <Forecast {...cards} view={view} draft={choosing.draft} spares={spares} />}
      {!moment && !forecasting && !better && !board.exchange && <Recap {...cards} table={table} />}
      {better && <BetterMove overlay={overlay} spots={spots} />}
      <DiceControls
        {...{ table, stage, scene, layout, near, spots, spare, overlay }}
        choosing={active ? choosing : null}
      />
      <Middle board={board} moment={moment} near={near} note={note} style={overlay(layout.middle)} />
    </>
  );
}
