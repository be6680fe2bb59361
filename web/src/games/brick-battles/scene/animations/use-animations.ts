import { useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../../shell/kit";
import { useEventPlayer } from "../../../../shell/screen";
import type { GameEvent, GameView, Props } from "../../types";
import type { BattleScene } from "../use-scene";
import type { AnimationContext, Animations, BannerText, FloatingText } from "./context";
import { DAMAGE } from "./damage";
import { MOVEMENT } from "./movement";
import { POWER_UPS } from "./power-ups";
import { TURNS } from "./turns";

type Animation = (event: GameEvent, context: AnimationContext) => unknown;

const ANIMATIONS: Animations = { ...TURNS, ...MOVEMENT, ...POWER_UPS, ...DAMAGE };
/** How long a banner or a floating word stays. No event waits for it. */
const NOTICE_MS = 1700;
const LONGEST_READING_MS = 800;
/** Their sentences would give away a shot or a roll, so they wait until it has been seen. */
const SURPRISES = ["fired", "rolled-off", "bomb-lit"];
/** These are too long for a caption, and have a place of their own. */
const STORY = ["battle-began", "battle-ended"];
const ATTACKS = ["fired", "exploded", "figure-lost", "plant-out"];
const TIMEOUTS = ["time-ran-out", "set-up-time-ran-out"];

/** Words that go by themselves. Each takes the place of the last, so that two never overlap. */
function useNotice<Words>() {
  const [shown, setShown] = useState<Words & { id: number }>();
  const count = useRef(0);
  const raise = (words: Words) => {
    const id = ++count.current;
    setShown({ ...words, id });
    setTimeout(() => id === count.current && setShown(undefined), NOTICE_MS);
  };
  return [shown, raise] as const;
}

/** Plays the shell's events on the scene. Gives the words that go with the latest ones. */
export function useAnimations(props: Props, scene: BattleScene | undefined) {
  const [caption, setCaption] = useState("");
  const [floating, raiseFloating] = useNotice<FloatingText>();
  const [banner, raiseBanner] = useNotice<BannerText>();

  useEventPlayer<GameView, GameEvent>(props, async (event, showing) => {
    if (!scene) return;
    const { stage, battlefield, camera, marks } = scene;
    const { before, after, text } = showing;
    if (STORY.includes(event.type)) return;
    if (text) setCaption(SURPRISES.includes(event.type) ? "" : text);
    battlefield.show(before);
    marks.clear();
    const floatText = (piece: string, words: string) => {
      const at = battlefield.instance(piece)?.position.clone().setZ(5);
      if (at) raiseFloating({ at, text: words });
    };
    const context = { battlefield, camera, before, after, seconds: showing.ms / 1000, floatText, banner: raiseBanner };
    const animation = ANIMATIONS[event.type] as Animation | undefined;
    await stage.perform(showing, () => animation?.(event, context));
    if (text) setCaption(text);
    // With no motion to take up time, the enemy's whole attack or a timeout would pass unseen.
    const theirs = props.mode === "play" && !props.mine.some((seat) => props.toAct.includes(seat));
    if (reducedMotion.value && ((theirs && ATTACKS.includes(event.type)) || TIMEOUTS.includes(event.type)))
      await showing.wait(Math.min(showing.ms, LONGEST_READING_MS));
  });
  return { caption, floating, banner, clearCaption: () => setCaption("") };
}
