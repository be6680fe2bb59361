import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Stage } from "../../../stage";
import type { Props } from "../types";
import { Diorama } from "./diorama";
import { Director } from "./director";
import { Marks } from "./marks";

/** The stage, and all that this game puts on it. */
export interface BattleSet {
  stage: Stage;
  diorama: Diorama;
  director: Director;
  marks: Marks;
}

/** Builds the set once there is a stage, and keeps it at the view. The camera frames what `frame` leaves free. */
export function useSet({ view, jumps }: Props, side: number, frame: { current: HTMLElement | null }) {
  const [stage, setStage] = useState<Stage>();
  const set = useMemo((): BattleSet | undefined => {
    if (!stage) return undefined;
    const diorama = new Diorama(stage, view);
    return { stage, diorama, director: new Director(stage, view.field), marks: new Marks(diorama) };
  }, [stage]);

  useLayoutEffect(() => set?.director.sitAt(side), [set, side]);
  useLayoutEffect(() => {
    const free = frame.current;
    if (!set || !free) return;
    const measure = () => {
      const [outer, inner] = [set.stage.canvas.getBoundingClientRect(), free.getBoundingClientRect()];
      const [top, left] = [inner.top - outer.top, inner.left - outer.left];
      set.director.setInsets({ top, left, right: outer.right - inner.right, bottom: outer.bottom - inner.bottom });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(free);
    measure();
    void set.director.rest(0);
    return () => observer.disconnect();
  }, [set]);
  useLayoutEffect(() => set?.diorama.show(view), [set, view]);
  useLayoutEffect(() => set?.diorama.show(view, true), [jumps]);
  return [set, setStage] as const;
}
