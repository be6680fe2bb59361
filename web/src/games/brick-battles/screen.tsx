import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { mountOf } from "../../shell/component-screen";
import { classes, media, say, useKeys } from "../../shell/kit";
import { StageView } from "../../stage";
import { choiceOf } from "./controls/choice";
import { outcome } from "./controls/descriptions";
import { steerByKey } from "./controls/gestures";
import { pressKey } from "./controls/input";
import { useTurn } from "./controls/turn";
import { useHint } from "./controls/use-hint";
import { usePointer } from "./controls/use-pointer";
import { Banner } from "./hud/banner";
import { ControlsHelp } from "./hud/controls-help";
import { Dock } from "./hud/dock";
import { Guide } from "./hud/guide";
import { Labels } from "./hud/labels";
import { PromptLine } from "./hud/prompt-line";
import { Scoreboard } from "./hud/scoreboard";
import { Story } from "./hud/story";
import { tagsFor } from "./hud/tags";
import { Toolbar } from "./hud/toolbar";
import { aboutItem, itemName } from "./names";
import { useAnimations } from "./scene/animations/use-animations";
import { previewPowerUp } from "./scene/guide-preview";
import { framingOf, previewChoice } from "./scene/previews";
import { useScene } from "./scene/use-scene";
import type { PowerUp, Props } from "./types";
import "./screen.css";

export { foldLog } from "./hud/log-folding";
export const mount = mountOf(BrickBattles);
export const needsWebGL = true;
/** The field shows no ids or coordinates, so its sentences give none. */
export const wording = "screen";

const touchScreen = media("(pointer: coarse)");
const NO_OFFERS: Props["offers"] = [];

function BrickBattles(props: Props) {
  const { view, viewSeat, seats, busy, result, betterMove, scenario } = props;
  const side = seats[viewSeat ?? 0]?.side ?? 0;
  const [seated, touch] = [props.mode === "play", touchScreen.value];
  const root = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [guide, setGuide] = useState<PowerUp | null>(null);
  const [helping, setHelping] = useState(false);
  const [scene, setStage] = useScene(props, side, frame);
  const turn = useTurn(guide ? { ...props, offers: NO_OFFERS } : props, side);
  const hinting = useHint(props, turn);
  const { spot, answer } = usePointer(scene, view, turn, seated);
  const { caption, floating, banner, clearCaption } = useAnimations(props, scene);

  const better = useMemo(() => betterMove && choiceOf(betterMove.option.action, view), [betterMove, view]);
  const choice = better ?? { ...turn, spot };
  const chooser = seats[betterMove?.seat ?? -1]?.side ?? side;
  const advised = Boolean(better ?? turn.hint);
  const tags = useMemo(
    () => (busy || guide || result ? [] : tagsFor(view, chooser, choice, advised, scenario?.points)),
    [
      view,
      busy,
      guide,
      result,
      chooser,
      choice.task,
      choice.forecast,
      choice.placements,
      advised && choice.spot,
      scenario?.points,
    ],
  );

  useLayoutEffect(() => {
    if (scene && guide) previewPowerUp(scene.marks, view, side, guide);
    else if (scene) previewChoice(scene.marks, view, chooser, choice);
  }, [scene, view, guide, choice.task, choice.forecast, choice.spot, choice.placements]);

  useLayoutEffect(() => scene?.camera.forgetZoom(), [view.phase, view.side]);
  useLayoutEffect(() => {
    if (busy) return;
    clearCaption();
    // The last shot or climb stays in the picture.
    if (!result) void scene?.camera.focusOn(framingOf(better ?? turn, view, chooser, scene.camera.isRoomy()));
  }, [scene, view, busy, side, choice.task, turn.hint, turn.spot?.unwise]);

  useKeys((event) => {
    if (!scene) return false;
    if (steerByKey(event.key, scene.camera)) return true;
    if (guide && event.key === "Escape") setGuide(null);
    const asksHint = event.key.toLowerCase() === "h" && hinting !== undefined;
    if (asksHint) hinting.ask();
    const used = asksHint || pressKey(event, turn, view, scene.stage.rig.viewpoint.heading);
    // Enter must now finish this choice, and not press the button that had the focus.
    if (used) root.current?.focus();
    return used;
  });

  const asked = guide ? { title: itemName(guide), text: aboutItem(guide) } : answer;
  const opening =
    !scenario && view.phase === "set-up" && (seated ? turn.mine && turn.untouched : !view.board.turrets.length);
  const story = !asked && (opening || (result !== null && !busy));
  const warns = Boolean(
    turn.finishing ? !turn.hint && !turn.placements : turn.spot && outcome(turn.spot, view, side).warns,
  );
  return (
    <div
      ref={root}
      class={classes("bb", `side-${side}`, (seated || guide) && "docked", seated && "seated")}
      tabIndex={-1}
      data-phase={view.phase}
      data-better-move={better ? "" : undefined}
    >
      <StageView
        label={say("page-brick-battles-field", { width: view.field.width, length: view.field.length })}
        onStage={setStage}
      >
        {scene && <Labels scene={scene} tags={tags} floating={floating} />}
      </StageView>
      <div class="bb-top">
        <Scoreboard props={props} nearSide={side} />
        {scene && (
          <Toolbar
            camera={scene.camera}
            guideOpen={guide !== null}
            toggleGuide={() => setGuide(guide ? null : (turn.chip?.item ?? "trident"))}
          />
        )}
      </div>
      <div class="bb-frame" ref={frame}>
        {banner && <Banner key={banner.id} {...banner} />}
      </div>
      <div class="bb-bottom">
        {story ? <Story props={props} /> : <PromptLine {...{ props, turn, spot, asked, caption, touch }} />}
        {guide && <Guide view={view} shown={guide} show={setGuide} showControls={() => setHelping(true)} />}
        {!guide && turn.mine && <Dock phase={view.phase} {...{ turn, hinting, story, warns }} />}
      </div>
      {helping && <ControlsHelp touch={touch} close={() => setHelping(false)} />}
    </div>
  );
}
