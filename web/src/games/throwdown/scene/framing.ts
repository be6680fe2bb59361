/** Fits the table into the room that the plates and the dock leave. */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Stage } from "../../../stage";
import { type Layout, layoutFor } from "./layout";

/** Where the plates and the dock go: above and below the table, in its corners, or beside it. */
export type Shape = "upright" | "wide" | "low";

const INSETS = {
  upright: { top: 62, bottom: 132, left: 6, right: 6 },
  wide: { top: 14, bottom: 136, left: 60, right: 60 },
  low: { top: 4, bottom: 4, left: 6, right: 276 },
};
/** The dock's row of buttons, which onlookers don't have. */
const BUTTONS = 62;
/** What a short screen saves by lower plates and a lower dock. */
const SHORT = { under: 600, top: 8, bottom: 22 };

export function useFraming(
  stage: Stage | undefined,
  root: RefObject<HTMLElement | null>,
  onlooker: boolean,
): { shape: Shape; short: boolean; layout: Layout } {
  const [{ across, down }, setSize] = useState({ across: 1, down: 1 });
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const measure = () => setSize({ across: element.clientWidth, down: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const shape = down < 480 && across > 1.3 * down ? "low" : across > 900 && across > 1.15 * down ? "wide" : "upright";
  const short = shape === "upright" && down < SHORT.under;
  const { left, right } = INSETS[shape];
  const top = INSETS[shape].top - (short ? SHORT.top : 0);
  const bottom = INSETS[shape].bottom - (onlooker && shape !== "low" ? BUTTONS : short ? SHORT.bottom : 0);
  useLayoutEffect(() => stage?.rig.setInsets({ top, bottom, left, right }), [stage, shape, top, bottom]);
  return { shape, short, layout: layoutFor((across - left - right) / (down - top - bottom), shape === "low") };
}
