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

function openStage(canvas: HTMLCanvasElement): Stage | null {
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
    const stage = canvas.current && openStage(canvas.current);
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
  /** The children are moved sideways to stay this many pixels inside the picture. */
  margin?: number;
  children: ComponentChildren;
}

/** Keeps its children centred on a point of the world. Put it inside the `StageView`. */
export function Pin({ stage, at, margin, children }: PinProps) {
  const pin = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = () => {
      if (!pin.current) return;
      const { x, y, visible } = stage.rig.toScreen(at);
      const centred = `calc(${x.toFixed(1)}px - 50%)`;
      const left =
        margin === undefined ? centred : `clamp(${margin}px, ${centred}, ${stage.rig.width - margin}px - 100%)`;
      pin.current.style.translate = `${left} calc(${y.toFixed(1)}px - 50%)`;
      pin.current.style.visibility = visible ? "" : "hidden";
    };
    follow();
    return stage.onFrame(follow);
  }, [stage, at, margin]);
  return (
    <div class="stage-pin" ref={pin}>
      {children}
    </div>
  );
}
