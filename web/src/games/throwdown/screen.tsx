// First, so that each component's own style overrides it.
import "./screen.css";
import { useRef, useState } from "preact/hooks";
import { mountOf } from "../../shell/component-screen";
import { classes, say, useFollowUp, useHelpSheet, useQuestion } from "../../shell/kit";
import { type Stage, StageView } from "../../stage";
import { boardOf } from "./board";
import { Dock } from "./controls/dock";
import { useChoosing } from "./controls/draft";
import { HintPanel, useHint } from "./controls/hint";
import { useShortcuts } from "./controls/keys";
import { SchoolChoice } from "./controls/schools";
import { useSpares } from "./controls/spares";
import { Plates } from "./hud/plates";
import { useAnimations } from "./scene/animations";
import { useFraming } from "./scene/framing";
import { loadFonts } from "./scene/scene";
import { Tabletop } from "./scene/tabletop";
import { asSeat, type Props, type Seat } from "./types";

export const mount = mountOf(Screen);
export const needsWebGL = true;

/** While one screen waits for both players, the clock stops, and a second tap on Confirm doesn't go on. */
function Gathering() {
  useHelpSheet();
  useQuestion(true);
  return null;
}

function Screen(props: Props) {
  const { view, viewSeat } = props;
  const root = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const onlooker = props.mode !== "play";
  const { shape, short, layout } = useFraming(stage, root, onlooker);
  const choosing = useChoosing(props);
  const spares = useSpares(props, choosing);
  const animations = useAnimations(props, stage);
  const hinting = useHint(props, choosing.key);
  const [hintsTaken, setHintsTaken] = useState(0);
  useFollowUp(hintsTaken || null);
  useShortcuts(props, choosing, animations, hinting, spares);

  // Whoever looked last stays at the near side while a shared device shows events to both.
  const near = useRef<Seat>(asSeat(props.mine[0] ?? 0));
  if (viewSeat !== null) near.current = asSeat(viewSeat);

  const board = animations.moment?.board ?? boardOf(view);
  const active = choosing.actions.length > 0 && !animations.moment && !choosing.sent;
  const schooling = view.phase === "choose-school";
  return (
    <div
      class={classes("duel", shape, short && "short", onlooker && "onlooker", animations.moment?.suspense && "struck")}
      data-gathering={animations.moment?.gathering}
      ref={root}
      data-phase={active ? view.phase : undefined}
    >
      <StageView label={say("page-throwdown-stage")} onStage={(made) => loadFonts().then(() => setStage(made))}>
        {stage && (
          <Tabletop table={props} near={near.current} {...{ stage, layout, board, choosing, animations, spares }} />
        )}
      </StageView>
      <Plates table={props} board={board} near={near.current} />
      {active && schooling && <SchoolChoice table={props} choosing={choosing} />}
      <Dock table={props} choosing={choosing} animations={animations} hinting={hinting} spares={spares} />
      {animations.moment?.gathering && <Gathering />}
      {active && hinting.advice && (
        <HintPanel
          advice={hinting.advice}
          onClose={hinting.toggle}
          onPick={(action) => {
            if (schooling) choosing.send(action);
            else choosing.adopt(action);
            setHintsTaken(hintsTaken + 1);
            hinting.toggle();
          }}
        />
      )}
    </div>
  );
}
