import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../../shell/kit";
import { type Stage, StageView } from "../../../stage";
import { listen } from "../controls/gestures";
import { Battlefield } from "../scene/battlefield";
import { FieldCamera } from "../scene/camera";
import { LitSquares } from "../scene/lit-squares";
import type { GameView, Square } from "../types";

const MARGINS = { top: 24, right: 16, bottom: 16, left: 16 };

interface Props {
  view: GameView;
  /** Whether the drawing has since become one that can't be built. */
  isOutdated: boolean;
  lit: Square[];
}

/** The game's own scene, as it would be after a Quick set-up. */
export default function Preview({ view, isOutdated, lit }: Props) {
  const [stage, setStage] = useState<Stage>();
  const light = useMemo(() => stage && new LitSquares(stage), [stage]);
  const latest = useRef(view);
  latest.current = view;
  const { width, length } = view.field;

  useLayoutEffect(() => {
    if (!stage) return;
    const battlefield = new Battlefield(stage, view);
    battlefield.show(view);
    return () => battlefield.close();
  }, [stage, view]);
  useLayoutEffect(() => {
    if (!stage) return;
    const camera = new FieldCamera(stage, latest.current.field);
    camera.setInsets(MARGINS);
    void camera.goBack(0);
    return listen(stage, camera, { tap() {}, hover() {} });
  }, [stage, width, length]);
  useLayoutEffect(() => {
    light?.light(lit);
    stage?.invalidate();
  }, [light, String(lit)]);

  return (
    <StageView label={say("page-brick-battles-editor-preview")} onStage={setStage}>
      {isOutdated && <p class="map-outdated">{say("page-brick-battles-editor-outdated")}</p>}
    </StageView>
  );
}
