import { useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../shell/kit";
import { useEventPlayer } from "../../../shell/screen";
import { forLog } from "../log";
import type { BattleSet } from "../scene/use-set";
import type { GameEvent, GameView, Props } from "../types";
import { showEvent } from "./events";
import type { Banner, Shout } from "./scene";

const NOTICE_MS = 1700;
const READING_MS = 800;
/** Their sentences would give away a shot or a roll, so they wait until it has been seen. */
const SURPRISES = ["fired", "rolled-off", "bomb-lit"];
const BLOWS = ["fired", "exploded", "figure-lost", "plant-out"];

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

/** Plays the shell's events on the set. Gives the words that go with the latest ones. */
export function useShow(props: Props, set: BattleSet | undefined) {
  const [caption, setCaption] = useState("");
  const [shout, raiseShout] = useNotice<Shout>();
  const [banner, raiseBanner] = useNotice<Banner>();

  useEventPlayer<GameView, GameEvent>(props, async (event, showing) => {
    if (!set) return;
    const { stage, diorama, director, marks } = set;
    const { before, after } = showing;
    const text = forLog(event, showing.text);
    if (text) setCaption(SURPRISES.includes(event.type) ? "" : text);
    diorama.show(before);
    marks.clear();
    const scene = { diorama, director, before, after, shout: raiseShout, banner: raiseBanner };
    await stage.perform(showing, () => showEvent(event, scene));
    if (text) setCaption(text);
    // With no motion to take up time, the enemy's whole attack would pass unseen.
    const theirs = props.mode === "play" && !props.mine.some((seat) => props.toAct.includes(seat));
    if (reducedMotion.value && theirs && BLOWS.includes(event.type)) await showing.wait(READING_MS);
  });
  return { caption, shout, banner, clearCaption: () => setCaption("") };
}
