// Drag back and let go, by mouse, pen or one finger. A tap points the bomb instead.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MathUtils } from "three";
import type { GameView } from "../../../generated/topple-towers";
import type { Pointer, Stage } from "../../../stage";
import { bearing, dieAt, startOf, targets } from "../geometry";
import type { Aim } from "../types";
import { type PullStart, pulled, SLACK_PX } from "./pull";
import type { Aiming } from "./use-aiming";

const TAP_REACH_PX = 44;
// An aim along the row has no line that leads back down the screen.
const STEEPEST_SLOPE = 1;

/** `x` and `y` are CSS pixels from where the pointer went down, at `from` on the stage. `taut` is false where letting go would fire nothing. */
export interface Pull {
  from: { x: number; y: number };
  x: number;
  y: number;
  taut: boolean;
}

export interface DragContext {
  stage: Stage;
  view: GameView;
  aiming: Aiming;
}

function startPull({ stage, view }: DragContext, aim: Aim, { clientY }: Pointer): PullStart {
  const [x, y] = startOf(view, aim);
  const angle = bearing(aim.seat, aim.direction);
  const bomb = stage.rig.toScreen(dieAt([x, y]));
  const ahead = stage.rig.toScreen(dieAt([x + Math.cos(angle), y + Math.sin(angle)]));
  return {
    aim: { direction: aim.direction, strength: aim.strength },
    distance: 2 * Math.abs(y),
    slope: MathUtils.clamp((bomb.x - ahead.x) / Math.max(0.01, bomb.y - ahead.y), -STEEPEST_SLOPE, STEEPEST_SLOPE),
    room: innerHeight - clientY,
  };
}

function tap({ stage, view, aiming }: DragContext, aim: Aim, { clientX, clientY }: Pointer): void {
  const box = stage.canvas.getBoundingClientRect();
  // From any of its dice, or the label above them: on a large screen a tower is taller than the reach.
  const away = ({ point, height }: ReturnType<typeof targets>[number]) => {
    const places = Array.from({ length: height + 2 }, (_, level) => stage.rig.toScreen(dieAt(point, level)));
    return Math.min(...places.map(({ x, y }) => Math.hypot(box.left + x - clientX, box.top + y - clientY)));
  };
  const [nearest] = targets(view, aim.seat).sort((one, other) => away(one) - away(other));
  if (nearest && away(nearest) < TAP_REACH_PX) aiming.pointAt(nearest.point);
}

export function useDrag(context: DragContext): ReadonlySignal<Pull | null> {
  const pull = useSignal<Pull | null>(null);
  const latest = useRef(context);
  latest.current = context;
  const { canvas } = context.stage;

  useLayoutEffect(() => {
    if (!context.aiming.active) return;
    const listening = new AbortController();
    let drag: { down: PointerEvent; before: Aim; start: PullStart; moved: boolean } | null = null;

    const abandon = () => {
      if (drag) latest.current.aiming.adjust(drag.start.aim);
      drag = pull.value = null;
    };
    const press = (event: PointerEvent) => {
      const before = latest.current.aiming.aim.peek();
      if (drag) return abandon();
      if (event.target !== canvas || !event.isPrimary || event.button !== 0 || !before) return;
      drag = { down: event, before, start: startPull(latest.current, before, event), moved: false };
      canvas.setPointerCapture(event.pointerId);
    };
    const move = (event: PointerEvent) => {
      if (event.pointerId !== drag?.down.pointerId) return;
      // A mouse's second button comes as a move.
      if (event.buttons > 1) return abandon();
      const [x, y] = [event.clientX - drag.down.clientX, event.clientY - drag.down.clientY];
      drag.moved ||= Math.hypot(x, y) >= SLACK_PX;
      if (!drag.moved) return;
      const aim = pulled(drag.start, x, y);
      latest.current.aiming.adjust(aim ?? drag.start.aim);
      const { left, top } = canvas.getBoundingClientRect();
      pull.value = { from: { x: drag.down.clientX - left, y: drag.down.clientY - top }, x, y, taut: aim !== null };
    };
    const lift = (event: PointerEvent) => {
      if (event.pointerId !== drag?.down.pointerId) return;
      const { before, moved } = drag;
      if (pull.peek()?.taut) {
        drag = pull.value = null;
        return latest.current.aiming.release(event.timeStamp);
      }
      abandon();
      if (!moved) tap(latest.current, before, event);
    };

    // On the window, since a second finger may land anywhere.
    addEventListener("pointerdown", press, { signal: listening.signal, capture: true });
    canvas.addEventListener("pointermove", move, listening);
    canvas.addEventListener("pointerup", lift, listening);
    canvas.addEventListener("pointercancel", abandon, listening);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), listening);
    // Or Chromium takes a quick pull for a fling, and spends the next tap on stopping it.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), {
      signal: listening.signal,
      passive: false,
    });
    addEventListener("blur", abandon, listening);
    return () => {
      listening.abort();
      pull.value = null;
    };
  }, [canvas, context.aiming.active]);

  return pull;
}
