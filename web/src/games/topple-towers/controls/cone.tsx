// The aiming cone. It is SVG over the picture, so that it widens and narrows smoothly while the 3D scene rests.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { MathUtils, Vector3 } from "three";
import type { GameView } from "../../../generated/topple-towers";
import { classes } from "../../../shell/kit";
import { DIE_SIZE, type Stage } from "../../../stage";
import { bearing, distanceTo, slideLength, spread, startOf, targetOf, targets, wobbles } from "../geometry";
import type { Aim, Point } from "../types";
import { steadinessAt } from "./steadiness";
import type { Pull } from "./use-drag";
import "./cone.css";

// The cone starts this far ahead of the bomb, so as not to be drawn over it.
const START_GAP = 3.2;
const ARC_STEPS = 12;
// On each side of the finger, far enough out to show past a thumb.
const SLIDE_ARROWS = "m-38 -9l-9 9l9 9m76 0l9 -9l-9 -9";

interface ConeProps {
  stage: Stage;
  view: GameView;
  aim: Aim;
  pull?: Pull | null;
  /** The player times the release, so the cone widens and narrows until then. */
  timed?: boolean;
}

/** The page's clock, read again on each frame of the stage, and on every frame of the screen while `ticking`. */
function useClock(stage: Stage, ticking: boolean): number {
  const now = useSignal(performance.now());
  useEffect(() => {
    const read = () => {
      now.value = performance.now();
    };
    let frame = 0;
    const tick = () => {
      read();
      frame = requestAnimationFrame(tick);
    };
    if (ticking) tick();
    const stop = stage.onFrame(read);
    return () => {
      stop();
      cancelAnimationFrame(frame);
    };
  }, [stage, ticking]);
  return now.value;
}

export function Cone({ stage, view, aim, pull, timed }: ConeProps) {
  const pulsing = aim.steadiness === null && !!timed;
  const now = useClock(stage, pulsing);
  const steadiness = aim.steadiness ?? (pulsing ? steadinessAt(now) : view.hand.practised);

  const start = startOf(view, aim);
  const project = ([x, y]: Point, angle: number, distance: number) =>
    stage.rig.toScreen(new Vector3(x + distance * Math.cos(angle), y + distance * Math.sin(angle), 0));
  const along = (offset: number, distance: number) =>
    project(start, bearing(aim.seat, aim.direction + offset), distance);
  const join = (points: { x: number; y: number }[]) =>
    points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  const steps = (count: number) => Array.from({ length: count + 1 }, (_, step) => step / count);

  const furthest = Math.max(...targets(view, aim.seat).map(({ point }) => distanceTo(view, aim, point)));
  const length = Math.min(slideLength(view.hand, aim.strength), furthest + 3);
  const wedge = (held: number) => {
    const half = Math.min(60, spread(view.hand, aim.strength, held));
    return join([
      along(-half, START_GAP),
      ...steps(ARC_STEPS).map((t) => along(half * (2 * t - 1), length)),
      along(half, START_GAP),
    ]);
  };
  // With no wobble, the beam shows how wide the bomb is instead.
  const edge = (way: number, distance: number) => {
    const offset = Math.atan2((way * DIE_SIZE) / 2, distance);
    return along(MathUtils.radToDeg(offset), distance / Math.cos(offset));
  };
  const beam = wobbles(view.hand)
    ? wedge(steadiness)
    : join([edge(-1, START_GAP), edge(-1, length), edge(1, length), edge(1, START_GAP)]);
  const ring = (centre: Point, radius: number) => join(steps(28).map((t) => project(centre, 2 * Math.PI * t, radius)));
  const [base, tip] = [along(0, START_GAP), along(0, length)];
  const target = targetOf(view, aim);
  const classNames = classes("tt-cone", steadiness >= view.hand.practised && "sweet", pull && !pull.taut && "slack");

  return (
    <svg class={classNames} aria-hidden="true">
      <linearGradient id="tt-beam" gradientUnits="userSpaceOnUse" x1={base.x} y1={base.y} x2={tip.x} y2={tip.y}>
        <stop offset="0" stop-color="currentColor" stop-opacity="0.6" />
        <stop offset="1" stop-color="currentColor" stop-opacity="0.12" />
      </linearGradient>
      <polygon class="tt-beam" points={beam} fill="url(#tt-beam)" />
      {pulsing && <polygon class="tt-narrowest" points={wedge(1)} />}
      <polyline class="tt-line" points={join([base, tip])} />
      {target && <polygon class="tt-lock" points={ring(target.point, DIE_SIZE * 1.15)} />}
      {pull && (
        <g class="tt-band" transform={`translate(${pull.from.x} ${pull.from.y})`}>
          <path d={`M0 0L${pull.x} ${pull.y}${pull.taut ? SLIDE_ARROWS : ""}`} />
          <circle cx={pull.x} cy={pull.y} r="11" />
        </g>
      )}
    </svg>
  );
}
