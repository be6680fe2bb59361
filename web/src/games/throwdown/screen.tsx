import { useRef, useState } from "preact/hooks";
import { classes } from "../../shell/kit";
import { type Stage, StageView } from "../../stage";
import { boardOf } from "./board";
import { Dock } from "./controls/dock";
import { HintPanel, useHint } from "./controls/hint";
import { useShortcuts } from "./controls/keys";
import { Plates } from "./controls/plates";
import { SchoolChoice } from "./controls/schools";
import { useChoosing } from "./draft";
import { useDrama } from "./drama";
import { useFraming } from "./framing";
import { loadFonts } from "./scene/scene";
import { Table } from "./table";
import { asSeat, type Props, type Seat } from "./types";
import "./style/table.css";
import "./style/cards.css";
import "./style/middle.css";
import "./style/panels.css";
import "./style/hint.css";

export { forLog } from "./memory";
export const needsWebGL = true;

export default function Screen(props: Props) {
  const { view, eyes } = props;
  const root = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const onlooker = props.mode !== "play";
  const { shape, layout } = useFraming(stage, root, onlooker);
  const choosing = useChoosing(props);
  const drama = useDrama(props, stage);
  const hinting = useHint(props, choosing.key);
  useShortcuts(props, choosing, drama, hinting);

  // Whoever looked last stays at the near side while a shared device shows events to both.
  const near = useRef<Seat>(asSeat(props.mine[0] ?? 0));
  if (eyes !== null) near.current = asSeat(eyes);

  const board = drama.moment?.board ?? boardOf(view);
  const active = choosing.actions.length > 0 && !drama.moment && !choosing.sent;
  const schooling = view.phase === "choose-school";
  return (
    <div
      class={classes("duel", shape, onlooker && "onlooker", drama.moment?.suspense && "struck")}
      ref={root}
      data-phase={active ? view.phase : undefined}
    >
      <StageView
        label="Two duelling cards, each with a tray of dice"
        onStage={(made) => loadFonts().then(() => setStage(made))}
      >
        {stage && <Table table={props} near={near.current} {...{ stage, layout, board, choosing, drama }} />}
      </StageView>
      <Plates table={props} board={board} near={near.current} />
      {active && schooling && <SchoolChoice table={props} choosing={choosing} />}
      <Dock table={props} choosing={choosing} drama={drama} hinting={hinting} />
      {active && hinting.advice && (
        <HintPanel
          advice={hinting.advice}
          onClose={hinting.toggle}
          onPick={(action) => {
            if (schooling) choosing.send(action);
            else choosing.adopt(action);
            hinting.toggle();
          }}
        />
      )}
    </div>
  );
}
