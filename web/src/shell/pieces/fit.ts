import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LEAST_SCALE = 0.5;
const SCALE_STEP = 0.05;

/**
 * Shrinks the pieces until the screen needs no scrolling, and keeps the dock as tall as it has ever been.
 *
 * Neither is undone until the screen changes size, so the table doesn't jump from one turn to the next.
 */
export function useFit(screen: RefObject<HTMLElement | null>, dock: RefObject<HTMLElement | null>): void {
  const kept = useRef({ scale: 1, dock: 0 });
  function measure() {
    const [element, controls, now] = [screen.current, dock.current, kept.current];
    if (!element || !controls) return;
    element.style.setProperty("--dock", "0px");
    now.dock = Math.max(now.dock, controls.offsetHeight);
    element.style.setProperty("--dock", `${now.dock}px`);
    element.style.setProperty("--scale", String(now.scale));
    while (element.scrollHeight > element.clientHeight && now.scale > LEAST_SCALE) {
      now.scale -= SCALE_STEP;
      element.style.setProperty("--scale", String(now.scale));
    }
  }
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      kept.current = { scale: 1, dock: 0 };
      measure();
    });
    if (screen.current) observer.observe(screen.current, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
}
