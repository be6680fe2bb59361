import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, classes, Icon, media, Prompt, useKeys } from "../../shell/kit";
import { StageView } from "../../stage";
import { Dock } from "./hud/dock";
import { Guide } from "./hud/guide";
import { Labels } from "./hud/labels";
import { Scoreboard } from "./hud/scoreboard";
import { Tip } from "./hud/tip";
import { Toolbar } from "./hud/toolbar";
import { pressKey } from "./play/input";
import { useTurn } from "./play/turn";
import { useHands } from "./play/use-hands";
import { blurbOf, prompt, type Words } from "./play/words";
import { steerByKey } from "./scene/gestures";
import { previewPowerUp, previewTurn, subjectOf } from "./scene/previews";
import { useSet } from "./scene/use-set";
import { useShow } from "./show/use-show";
import { itemName } from "./things";
import type { PowerUp, Props } from "./types";
import "./hud/layout.css";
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
  const [set, setStage] = useSet(props, side, frame);
  const turn = useTurn(guide ? { ...props, offers: NO_OFFERS } : props);
  const { spot, answer } = useHands(set, view, turn);
  const { caption, shout, banner, clearCaption } = useShow(props, set);

  useLayoutEffect(() => {
    if (set && guide) previewPowerUp(set.marks, view, side, guide);
    else if (set) previewTurn(set.marks, view, side, turn, spot);
  }, [set, view, guide, turn.chip?.id, turn.task, turn.forecast, spot]);

  useLayoutEffect(() => {
    if (busy) return;
    clearCaption();
    // The last shot or climb stays in the picture.
    if (!result) void set?.director.attend(...subjectOf(turn, view, set.director.isRoomy()));
  }, [set, view, busy, side, turn.task]);

  useKeys((event) => {
    if (!set) return false;
    if (steerByKey(event.key, set.director)) return true;
    if (guide && event.key === "Escape") setGuide(null);
    const used = pressKey(event, turn, view, set.stage.rig.viewpoint.heading);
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
        {set && <Labels stage={set.stage} view={view} turn={turn} shout={shout} busy={busy} />}
      </StageView>
      <div class="bb-top">
        <Scoreboard props={props} nearSide={side}>
          {set && (
            <Toolbar
              touch={touchScreen.value}
              director={set.director}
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
