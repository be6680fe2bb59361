import { useRef, useState } from "preact/hooks";
import type { Vector3 } from "three";
import { useEventPlayer } from "../../../shell/screen";
import type { Shout } from "../hud/labels";
import type { BattleSet } from "../scene/use-set";
import type { GameEvent, GameView, Props } from "../types";
import { showEvent } from "./events";
import type { Banner } from "./scene";

const NOTICE_MS = 1700;

/** Plays the shell's events on the set. Gives the words that go with the latest ones. */
export function useShow(props: Props, set: BattleSet | undefined) {
  const [caption, setCaption] = useState("");
  const [shouts, setShouts] = useState<Shout[]>([]);
  const [banner, setBanner] = useState<Banner & { id: number }>();
  const count = useRef(0);

  const shout = (at: Vector3, text: string) => {
    const id = ++count.current;
    setShouts((all) => [...all.filter((each) => each.at.distanceTo(at) > 1), { id, at, text }]);
    setTimeout(() => setShouts((all) => all.filter((each) => each.id !== id)), NOTICE_MS);
  };
  const raise = (words: Banner) => {
    const id = ++count.current;
    setBanner({ ...words, id });
    setTimeout(() => setBanner((shown) => (shown?.id === id ? undefined : shown)), NOTICE_MS);
  };

  useEventPlayer<GameView, GameEvent>(props, async (event, cue) => {
    if (!set) return;
    const { stage, diorama, director, marks } = set;
    const { before, after, text } = cue;
    // A sentence that gives away a shot or a roll waits until it has been seen.
    if (text) setCaption(["fired", "rolled-off", "bomb-lit"].includes(event.type) ? "" : text);
    diorama.show(before);
    marks.clear();
    await stage.perform(cue, () => showEvent(event, { diorama, director, before, after, shout, banner: raise }));
    if (text) setCaption(text);
  });
  return { caption, shouts, banner, clearCaption: () => setCaption("") };
}
