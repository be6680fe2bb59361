import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Stage } from "../../../stage";
import type { TagBox } from "../hud/tag-layout";
import type { Props } from "../types";
import { Battlefield } from "./battlefield";
import { FieldCamera } from "./camera";
import { Marks } from "./marks";

/** The stage, and all that this game puts on it. */
export interface BattleScene {
  stage: Stage;
  battlefield: Battlefield;
  camera: FieldCamera;
  marks: Marks;
  /** Where each tag over the field is on the screen, by its id. */
  tagBoxes: Map<string, TagBox>;
}

/** Builds the scene once there is a stage, and keeps it at the view. The camera frames what `frame` leaves free. */
export function useScene({ view, jumps }: Props, side: number, frame: { current: HTMLElement | null }) {
  const [stage, setStage] = useState<Stage>();
  const scene = useMemo((): BattleScene | undefined => {
    if (!stage) return undefined;
    const battlefield = new Battlefield(stage, view);
    return {
      stage,
      battlefield,
      camera: new FieldCamera(stage, view.field),
      marks: new Marks(battlefield),
      tagBoxes: new Map(),
    };
  }, [stage]);

  useLayoutEffect(() => scene?.camera.lookFromSide(side), [scene, side]);
  useLayoutEffect(() => {
    const free = frame.current;
    if (!scene || !free) return;
    const measure = () => {
      const [outer, inner] = [scene.stage.canvas.getBoundingClientRect(), free.getBoundingClientRect()];
      const [top, left] = [inner.top - outer.top, inner.left - outer.left];
      scene.camera.setInsets({ top, left, right: outer.right - inner.right, bottom: outer.bottom - inner.bottom });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(free);
    measure();
    void scene.camera.goBack(0);
    return () => observer.disconnect();
  }, [scene]);
  useLayoutEffect(() => scene?.battlefield.show(view), [scene, view]);
  useLayoutEffect(() => scene?.battlefield.show(view, true), [jumps]);
  return [scene, setStage] as const;
}
