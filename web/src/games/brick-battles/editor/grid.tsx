import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, IconButton, say } from "../../../shell/kit";
import type { Area, Drawing, Fault, Square } from "../types";
import { boxBetween, imagesOf, lineBetween, PAINTS, type Paint, painted, type Symmetry, sizeOf } from "./drawing";
import { Frame, type Point, WHOLE } from "./frame";
import { drawPicture, SquareLayer } from "./picture";

export type Tool = "pen" | "box" | "slide";

interface Props {
  drawing: Drawing;
  paint: Paint;
  tool: Tool;
  symmetry: Symmetry;
  plates: Area[];
  faults: Fault[];
  chosenFault?: Fault;
  onChange(drawing: Drawing): void;
}

/** What one press and drag has covered so far. */
interface Stroke {
  first: Square;
  last: Square;
  squares: Square[];
}

const ZOOM_STEP = 1.6;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const apart = (a: Point, b: Point) => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));

/** The drawing from above. One finger or the left button paints. Two fingers, another button or the wheel move it. */
export function Grid({ drawing, paint, tool, symmetry, plates, faults, chosenFault, onChange }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [screen, setScreen] = useState<Point>([0, 0]);
  const [layer] = useState(() => new SquareLayer());
  const [, setMoves] = useState(0);
  // Several events may come before the next render, and each must see what the last one did.
  const now = useRef({
    zoom: WHOLE,
    pointers: new Map<number, Point>(),
    stroke: undefined as Stroke | undefined,
    pointed: undefined as Square | undefined,
  }).current;
  const update = (change: Partial<typeof now>) => {
    Object.assign(now, change);
    setMoves((count) => count + 1);
  };
  const size = sizeOf(drawing);
  const frame = () => new Frame(size, screen, now.zoom);
  const withPaint = (squares: Square[]) => painted(drawing, squares, paint, symmetry);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setScreen([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const [first] = chosenFault?.squares ?? [];
    if (first) update({ zoom: frame().centredOn(first) });
  }, [chosenFault]);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !screen[0] || !screen[1]) return;
    const ratio = devicePixelRatio;
    Object.assign(pen.canvas, { width: Math.round(screen[0] * ratio), height: Math.round(screen[1] * ratio) });
    const isPointing = now.pointed && frame().has(now.pointed) && tool !== "slide";
    const pointed = isPointing && now.pointed ? imagesOf(now.pointed, size, symmetry) : [];
    const shown = now.stroke ? withPaint(now.stroke.squares) : drawing;
    drawPicture(pen, frame(), ratio, layer, { drawing: shown, plates, faults, chosenFault, pointed });
  });

  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => [offsetX, offsetY];

  function press(event: PointerEvent) {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    canvas.current?.setPointerCapture(event.pointerId);
    now.pointers.set(event.pointerId, pointOf(event));
    const first = frame().squareAt(pointOf(event));
    // A second finger means that the first was never painting.
    const paints = now.pointers.size === 1 && event.button === 0 && tool !== "slide";
    update({ stroke: paints ? { first, last: first, squares: [first] } : undefined });
  }

  function drag(event: PointerEvent) {
    const [from, to] = [now.pointers.get(event.pointerId), pointOf(event)];
    const { stroke, pointed } = now;
    const at = frame().squareAt(to);
    if (from) now.pointers.set(event.pointerId, to);
    if (from && !stroke) {
      const other = [...now.pointers.values()].find((point) => point !== to);
      const zoom = other
        ? frame().moved(between(from, other), between(to, other), apart(to, other) / apart(from, other))
        : frame().moved(from, to, 1);
      update({ zoom, pointed: undefined });
    } else if (stroke && String(at) !== String(stroke.last)) {
      const squares =
        tool === "box" ? boxBetween(stroke.first, at) : [...stroke.squares, ...lineBetween(stroke.last, at)];
      update({ stroke: { ...stroke, last: at, squares }, pointed: at });
    } else if (!from && String(at) !== String(pointed)) update({ pointed: at });
  }

  function release(event: PointerEvent) {
    now.pointers.delete(event.pointerId);
    if (now.stroke && event.type === "pointerup") onChange(withPaint(now.stroke.squares));
    update({ stroke: undefined });
  }

  function pressKey(event: KeyboardEvent) {
    const [step, at] = [ARROWS[event.key], now.pointed];
    const start = at && frame().has(at) ? at : frame().squareAt([screen[0] / 2, screen[1] / 2]);
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const [[left, top], { pixels }] = [frame().place(start), frame()];
    const next = step ? frame().squareAt([left + (step[0] + 0.5) * pixels, top + (step[1] + 0.5) * pixels]) : start;
    if (!frame().has(next)) return;
    const paints = !step || event.shiftKey;
    if (paints) onChange(withPaint([start, next]));
    update({ pointed: next, zoom: frame().centredOn(next) });
    const there = Object.entries(PAINTS).find(([, letter]) => letter === drawing.rows[next[1]]?.[next[0]])?.[0];
    const what = say(`page-brick-battles-editor-paint-${paints ? paint : ((there ?? "ground") as Paint)}`);
    announce(say("page-brick-battles-editor-square", { x: next[0], y: next[1], what }));
  }

  const zoomAt = (point: Point, factor: number) => update({ zoom: frame().moved(point, point, factor) });
  const middle: Point = [screen[0] / 2, screen[1] / 2];
  return (
    <div class="map-grid">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys */}
      <canvas
        ref={canvas}
        role="application"
        aria-label={say("page-brick-battles-editor-grid")}
        tabIndex={0}
        data-tool={tool}
        data-sideways={frame().sideways}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={() => update({ pointed: undefined })}
        // Otherwise a quick stroke counts as a fling, and Chromium spends the next tap on stopping it.
        onTouchMove={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={pressKey}
        onWheel={(event) => {
          event.preventDefault();
          zoomAt(pointOf(event), ZOOM_STEP ** (-Math.max(-100, Math.min(event.deltaY, 100)) / 200));
        }}
      />
      <div class="map-zoom">
        <IconButton
          kind="plain"
          icon="plus"
          label={say("page-brick-battles-editor-zoom-in")}
          onClick={() => zoomAt(middle, ZOOM_STEP)}
        />
        <IconButton
          kind="plain"
          icon="minus"
          label={say("page-brick-battles-editor-zoom-out")}
          disabled={frame().zoom.times === 1}
          onClick={() => zoomAt(middle, 1 / ZOOM_STEP)}
        />
      </div>
    </div>
  );
}
