import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Vector3 } from "three";
import { say } from "../shell/kit/say";
import { findRenderer } from "../shell/kit/webgl";
import { Quality } from "./quality";
import { Stage } from "./stage";
import "./stage.css";

interface Props {
  /** What the picture shows, for a screen reader. */
  label: string;
  /** Called once the stage exists; never, if there is no WebGL. */
  onStage(stage: Stage): void;
  children?: ComponentChildren;
}

function createStage(canvas: HTMLCanvasElement): Stage | null {
  const name = findRenderer();
  try {
    return name === null ? null : new Stage(canvas, new Quality(name));
  } catch (error) {
    console.error(error);
    return null;
  }
}

/** Fills its positioned parent with a stage, and lays its children over the picture. */
export function StageView({ label, onStage, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [trouble, setTrouble] = useState("");

  useLayoutEffect(() => {
    const stage = canvas.current && createStage(canvas.current);
    if (!stage) return setTrouble(say("page-stage-no-webgl"));
    const listening = new AbortController();
    stage.canvas.addEventListener("webglcontextlost", () => setTrouble(say("page-stage-paused")), listening);
    stage.canvas.addEventListener("webglcontextrestored", () => setTrouble(""), listening);
    onStage(stage);
    return () => {
      listening.abort();
      stage.dispose();
    };
  }, []);

  return (
    <div class="stage">
      <canvas ref={canvas} role="img" aria-label={label} />
      {children}
      {trouble && (
        <p class="stage-trouble" role="alert">
          {trouble}
        </p>
      )}
    </div>
  );
}

interface PinProps {
  stage: Stage;
  at: Vector3;
  /** The children are moved to stay inside this part of the picture, in CSS pixels from its top left corner. */
  within?(): { left: number; top: number; right: number; bottom: number };
  children: ComponentChildren;
}

/** Keeps its children centred on a point of the world. Put it inside the `StageView`. */
export function Pin({ stage, at, within, children }: PinProps) {
  const pin = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = () => {
      if (!pin.current) return;
      const { x, y, visible } = stage.rig.toScreen(at);
      const area = within?.();
      const place = (middle: number, start = 0, end = 0) => {
        const centred = `calc(${middle.toFixed(1)}px - 50%)`;
        return area ? `clamp(${start}px, ${centred}, ${end}px - 100%)` : centred;
      };
      pin.current.style.translate = `${place(x, area?.left, area?.right)} ${place(y, area?.top, area?.bottom)}`;
      pin.current.style.visibility = visible || area ? "" : "hidden";
    };
    follow();
    return stage.onFrame(follow);
  }, [stage, at]);
  return (
    <div class="stage-pin" ref={pin}>
      {children}
    </div>
  );
}
