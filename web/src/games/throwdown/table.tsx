/** The 3D table, with the labels and buttons that lie on it. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Stage } from "../../stage";
import type { Board } from "./board";
import { Prospects, Recap, Spaces } from "./controls/cards";
import { DiceControls } from "./controls/dice";
import { Middle } from "./controls/middle";
import { useCover } from "./controls/projection";
import type { Choosing } from "./draft";
import type { Drama } from "./drama";
import type { Layout } from "./layout";
import { useCovered } from "./memory";
import { Scene } from "./scene/scene";
import { spotsFor } from "./spots";
import type { Props, Seat } from "./types";

interface TableProps {
  table: Props;
  stage: Stage;
  layout: Layout;
  near: Seat;
  board: Board;
  choosing: Choosing;
  drama: Drama;
}

export function Table({ table, stage, layout, near, board, choosing, drama }: TableProps) {
  const { view, jumps } = table;
  const { moment, recap } = drama;
  const scene = useMemo(() => new Scene(stage, view.dice), [stage]);
  const cover = useCover(stage);
  const { covered, looking } = useCovered(table);

  // A play stays on the card until the reveal takes it over. Any other event ends the draft.
  const drafting = !moment || (view.phase === "play" && board.exchanges === view.exchanges && !board.roll);
  const draft = drafting && !(moment && board.exchange) ? choosing.draft : null;
  const spots = spotsFor({ board, dice: view.dice, layout, near, covered, draft });
  const stanceOf = (seat: Seat) => board.exchange?.plays[seat].stance ?? (draft?.seat === seat ? draft.stance : null);
  useLayoutEffect(() => {
    scene.show({ layout, near, spots, stances: [stanceOf(0), stanceOf(1)], revealed: board.exchange !== null, jumps });
  });

  const active = !moment && choosing.actions.length > 0 && !choosing.sent;
  const placing = active && view.phase === "play";
  const foresees = placing && choosing.ready !== null;
  const cards = { table, layout, cover, choosing };
  let note = null;
  if (table.result && !moment) note = "The duel is over";
  else if (foresees) note = "▲ How your play fares against each of theirs";
  else if (looking) note = "Remember their dice: they will be covered";
  else if (view.phase === "choose-school" && !board.roll) note = "Before the duel";
  return (
    <>
      {placing && <Spaces {...cards} />}
      {foresees && <Prospects {...cards} />}
      {!moment && !foresees && !board.exchange && recap.length > 0 && <Recap {...cards} sentences={recap} />}
      <DiceControls {...{ table, stage, scene, layout, near, spots, cover }} choosing={active ? choosing : null} />
      <Middle board={board} moment={moment} near={near} note={note} style={cover(layout.middle)} />
    </>
  );
}
