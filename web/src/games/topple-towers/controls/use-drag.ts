// Drag back and let go, by mouse, pen or one finger. A tap points the bomb instead.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView } from "../../../generated/topple-towers";
import { DIE_SIZE, type Pointer, type Stage } from "../../../stage";
import { dieAt, directionTo, startOf, targets } from "../geometry";
import type { Aim } from "../types";
import type { Aiming } from "./use-aiming";

const SLACK_PX = 16;
const TAP_REACH_PX = 44;
// Above 1, so that a useful flick takes a pull long enough to steer finely.
const PULL_CURVE = 1.5;

/** CSS pixels from where the pointer went down. `taut` is false where letting go would fire nothing. */
export interface Pull {
  x: number;
  y: number;
  taut: boolean;
}

export interface DragContext {
  stage: Stage;
  view: GameView;
  aiming: Aiming;
}

/** Points the bomb away from the pull, as the screen shows it. False if the pull is slack, or forwards. */
function follow({ stage, view, aiming }: DragContext, aim: Aim, x: number, y: number): boolean {
  const length = Math.hypot(x, y);
  if (length < SLACK_PX || y < 0) return false;
  const box = stage.canvas.getBoundingClientRect();
  const bomb = stage.rig.toScreen(dieAt(startOf(view, aim)));
  const ahead = { clientX: box.left + bomb.x - (30 * x) / length, clientY: box.top + bomb.y - (30 * y) / length };
  const point = stage.rig.ground(ahead, DIE_SIZE / 2);
  if (!point) return false;
  const full = Math.min(230, 0.3 * box.height + 20);
  const strength = ((length - SLACK_PX) / (full - SLACK_PX)) ** PULL_CURVE;
  aiming.adjust({ direction: directionTo(view, aim, [point.x, point.y]), strength });
  return true;
}

function tap({ stage, view, aiming }: DragContext, aim: Aim, { clientX, clientY }: Pointer): void {
  const box = stage.canvas.getBoundingClientRect();
  const away = ({ point, height }: ReturnType<typeof targets>[number]) => {
    const { x, y } = stage.rig.toScreen(dieAt(point, (height - 1) / 2));
    return Math.hypot(box.left + x - clientX, box.top + y - clientY);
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
    let drag: { down: PointerEvent; before: Aim; moved: boolean } | null = null;

    const abandon = () => {
      if (drag) latest.current.aiming.adjust({ direction: drag.before.direction, strength: drag.before.strength });
      drag = pull.value = null;
    };
    const press = (event: PointerEvent) => {
      const before = latest.current.aiming.aim.peek();
      if (drag) return abandon();
      if (event.target !== canvas || !event.isPrimary || event.button !== 0 || !before) return;
      drag = { down: event, before, moved: false };
      canvas.setPointerCapture(event.pointerId);
    };
    const move = (event: PointerEvent) => {
      const aim = latest.current.aiming.aim.peek();
      if (event.pointerId !== drag?.down.pointerId || !aim) return;
      // A mouse's second button comes as a move.
      if (event.buttons > 1) return abandon();
      const [x, y] = [event.clientX - drag.down.clientX, event.clientY - drag.down.clientY];
      drag.moved ||= Math.hypot(x, y) >= SLACK_PX;
      if (drag.moved) pull.value = { x, y, taut: follow(latest.current, aim, x, y) };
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
    addEventListener("blur", abandon, listening);
    return () => {
      listening.abort();
      pull.value = null;
    };
  }, [canvas, context.aiming.active]);

  return pull;
}
