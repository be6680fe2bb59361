import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, media, say, useKeys } from "../../shell/kit";
import { StageView } from "../../stage";
import { steerByKey } from "./controls/gestures";
import { pressKey } from "./controls/input";
import { useTurn } from "./controls/turn";
import { usePointer } from "./controls/use-pointer";
import { Banner } from "./hud/banner";
import { Dock } from "./hud/dock";
import { Guide } from "./hud/guide";
import { Labels } from "./hud/labels";
import { PromptLine } from "./hud/prompt-line";
import { Scoreboard } from "./hud/scoreboard";
import { Tip } from "./hud/tip";
import { Toolbar } from "./hud/toolbar";
import { useAnimations } from "./scene/animations/use-animations";
import { previewPowerUp } from "./scene/guide-preview";
import { pointsToShow, previewTurn } from "./scene/previews";
import { useScene } from "./scene/use-scene";
import type { PowerUp, Props } from "./types";
import "./screen.css";

export const needsWebGL = true;
/** The field shows no ids or coordinates, so its sentences give none. */
export const wording = "screen";

const touchScreen = media("(pointer: coarse)");
const NO_OFFERS: Props["offers"] = [];

export default function BrickBattles(props: Props) {
  const { view, viewSeat, seats, busy, result } = props;
  const side = seats[viewSeat ?? 0]?.side ?? 0;
  const root = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [guide, setGuide] = useState<PowerUp | null>(null);
  const [scene, setStage] = useScene(props, side, frame);
  const turn = useTurn(guide ? { ...props, offers: NO_OFFERS } : props, side);
  const { spot, answer } = usePointer(scene, view, turn);
  const { caption, floating, banner, clearCaption } = useAnimations(props, scene);

  useLayoutEffect(() => {
    if (scene && guide) previewPowerUp(scene.marks, view, side, guide);
    else if (scene) previewTurn(scene.marks, view, side, turn, spot);
  }, [scene, view, guide, turn.chip?.id, turn.task, turn.forecast, spot]);

  useLayoutEffect(() => {
    if (busy) return;
    clearCaption();
    // The last shot or climb stays in the picture.
    if (!result) void scene?.camera.focusOn(...pointsToShow(turn, view, scene.camera.isRoomy()));
  }, [scene, view, busy, side, turn.task]);

  useKeys((event) => {
    if (!scene) return false;
    if (steerByKey(event.key, scene.camera)) return true;
    if (guide && event.key === "Escape") setGuide(null);
    const used = pressKey(event, turn, view, scene.stage.rig.viewpoint.heading);
    // Enter must now finish this choice, and not press the button that had the focus.
    if (used) root.current?.focus();
    return used;
  });

  return (
    <div
      ref={root}
      class={classes("bb", `side-${side}`, props.mode === "play" && "seated", guide && "guiding")}
      tabIndex={-1}
      data-phase={view.phase}
    >
      <StageView
        label={say("page-brick-battles-field", { width: view.field.width, length: view.field.length })}
        onStage={setStage}
      >
        {scene && <Labels stage={scene.stage} view={view} turn={turn} floating={floating} busy={busy} />}
      </StageView>
      <div class="bb-top">
        <Scoreboard props={props} nearSide={side}>
          {scene && (
            <Toolbar
              touch={touchScreen.value}
              camera={scene.camera}
              guideOpen={guide !== null}
              toggleGuide={() => setGuide(guide ? null : (turn.chip?.item ?? "trident"))}
            />
          )}
        </Scoreboard>
        {props.mode === "play" && !result && <Tip props={props} side={side} />}
      </div>
      <div class="bb-frame" ref={frame}>
        {banner && <Banner key={banner.id} {...banner} />}
      </div>
      <div class="bb-bottom">
        <PromptLine {...{ props, turn, spot, guide, answer, caption }} touch={touchScreen.value} />
        {guide && <Guide view={view} shown={guide} show={setGuide} />}
        {!guide && turn.mine && <Dock turn={turn} settingUp={view.phase === "set-up"} />}
      </div>
    </div>
  );
}
