/** Lays the page's own elements over places on the 3D table. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Vector3 } from "three";
import type { Stage } from "../../../stage";
import type { Rect } from "./layout";

/** The style that covers a rectangle at height `z`. `--cm` is a centimetre there, and `--skew` its slant. */
export type Overlay = (rect: Rect, z?: number) => Record<string, string>;

/** Renders again whenever the camera moves. */
export function useOverlay(stage: Stage): Overlay {
  const [, setCamera] = useState("");
  useLayoutEffect(
    () => stage.onFrame(() => setCamera(JSON.stringify(stage.rig.toScreen(new Vector3(10, 10, 0))))),
    [stage],
  );
  return ({ x, y, width, height }, z = 0) => {
    const at = (across: number, up: number) => stage.rig.toScreen(new Vector3(x + across, y + up, z));
    const [left, right] = [at(-width / 2, 0).x, at(width / 2, 0).x];
    const [top, bottom] = [at(0, height / 2).y, at(0, -height / 2).y];
    const px = (length: number) => `${length.toFixed(1)}px`;
    return {
      left: px(left),
      top: px(top),
      width: px(right - left),
      height: px(bottom - top),
      "--skew": `${Math.atan2(at(0, -height / 2).x - at(0, height / 2).x, bottom - top).toFixed(3)}rad`,
      "--cm": px((right - left) / width),
    };
  };
}

/** A click leaves the focus where it was, so that Enter still confirms. */
export const keepFocus = (event: Event) => event.preventDefault();
