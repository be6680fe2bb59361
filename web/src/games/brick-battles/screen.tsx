import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, classes, Icon, media, Prompt, useKeys } from "../../shell/kit";
import { StageView } from "../../stage";
import { steerByKey } from "./controls/gestures";
import { pressKey } from "./controls/input";
import { useTurn } from "./controls/turn";
import { usePointer } from "./controls/use-pointer";
import { Dock } from "./hud/dock";
import { Guide } from "./hud/guide";
import { Labels } from "./hud/labels";
import { blurbOf, prompt, type Words } from "./hud/prompt-text";
import { Scoreboard } from "./hud/scoreboard";
import { Tip } from "./hud/tip";
import { Toolbar } from "./hud/toolbar";
import { itemName } from "./pieces";
import { useAnimations } from "./scene/animations/use-animations";
import { pointsToShow, previewPowerUp, previewTurn } from "./scene/previews";
import { useScene } from "./scene/use-scene";
import type { PowerUp, Props } from "./types";
import "./screen.css";
import "./hud/scoreboard.css";
import "./hud/dock.css";
import "./hud/labels.css";

export const needsWebGL = true;

export { forLog } from "./log";

const touchScreen = media("(pointer: coarse)");
const NO_OFFERS: Props["offers"] = [];

export default function BrickBattles(props: Props) {
  const { view, eyes, busy, result } = props;
  const side = (eyes ?? 0) % 2;
  const root = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [guide, setGuide] = useState<PowerUp | null>(null);
  const [scene, setStage] = useScene(props, side, frame);
  const turn = useTurn(guide ? { ...props, offers: NO_OFFERS } : props);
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

  let words: Words = prompt(props, turn, spot, touchScreen.value);
  if (guide) words = { title: itemName(view, guide), text: blurbOf(view, guide) };
  else if (answer) words = answer;
  else if (busy && caption) words = { title: "", text: caption };
  const waiting = !guide && !answer && (busy || !turn.mine);
  useEffect(() => {
    if (guide || (turn.chip && !busy)) announce(`${words.title}. ${words.text}`);
  }, [guide, turn.chip?.id, turn.task, turn.forecast?.target, turn.forecast?.chance]);

  return (
    <div
      ref={root}
      class={classes("bb", `side-${side}`, props.mode === "play" && "seated", guide && "guiding")}
      tabIndex={-1}
      data-phase={view.phase}
    >
      <StageView label={`The battlefield, ${view.field.width} by ${view.field.length} bricks`} onStage={setStage}>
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
        {banner && (
          <p key={banner.id} class={classes("bb-banner", `side-${banner.side}`)} aria-hidden="true">
            <strong>
              {banner.icon && <Icon path={banner.icon} />} {banner.title}
            </strong>
            {banner.text}
          </p>
        )}
      </div>
      <div class="bb-bottom">
        {(words.title || words.text) && (
          <Prompt title={waiting || !words.text ? words.title : `${words.title}:`} waiting={waiting}>
            {words.text}
          </Prompt>
        )}
        {guide && <Guide view={view} shown={guide} show={setGuide} />}
        {!guide && turn.mine && <Dock turn={turn} settingUp={view.phase === "set-up"} />}
      </div>
    </div>
  );
}
