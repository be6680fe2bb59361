import { useRef } from "preact/hooks";
import { say } from "../../../shell/kit";
import type { Aimer, Forecast } from "../controls/aiming";
import type { Aim } from "../controls/ballistics";
import type { Turn } from "../controls/turn";

/** Degrees that the direction's slider reaches to each side. */
const SWING = 15;

interface SliderProps {
  label: string;
  reading: string;
  low: number;
  high: number;
  step: number;
  value: number;
  onInput(value: number): void;
  onEnter(): void;
}

function Slider({ label, reading, low, high, step, value, onInput, onEnter }: SliderProps) {
  return (
    <label class="bb-slider">
      <span>
        {label} <b aria-hidden="true">{reading}</b>
      </span>
      <input
        type="range"
        min={low}
        max={high}
        step={step}
        value={value}
        aria-valuetext={reading}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => event.key === "Enter" && onEnter()}
      />
    </label>
  );
}

export function AimControls({ turn, aimer, forecast: { aim, gun } }: { turn: Turn; aimer: Aimer; forecast: Forecast }) {
  // Degrees to the right of the enemy's end.
  const ahead = gun.side === 0 ? 90 : 270;
  const bearing = ((ahead - aim.heading + 540) % 360) - 180;
  // The slider is fine, so it covers a narrow fan that moves whenever the aim leaves it.
  const middle = useRef(Math.round(bearing));
  if (Math.abs(bearing - middle.current) > SWING + 0.01) middle.current = Math.round(bearing);
  const onEnter = () => turn.act(turn.action);
  const plain = (field: keyof Aim) => ({
    ...aimer.range(field),
    value: aim[field],
    onInput: (value: number) => turn.adjust(field, value),
    onEnter,
  });
  return (
    <div class="bb-sliders">
      <Slider
        label={say("page-brick-battles-aim-turn")}
        reading={
          Math.abs(bearing) < 0.05
            ? say("page-brick-battles-aim-ahead")
            : say(`page-brick-battles-aim-${bearing < 0 ? "left" : "right"}`, { degrees: Math.abs(bearing) })
        }
        low={middle.current - SWING}
        high={middle.current + SWING}
        step={0.25}
        value={bearing}
        onInput={(value) => turn.adjust("heading", ahead - value)}
        onEnter={onEnter}
      />
      <Slider
        label={say("page-brick-battles-aim-arc")}
        reading={say("page-brick-battles-aim-degrees", { degrees: Math.round(aim.elevation) })}
        step={0.5}
        {...plain("elevation")}
      />
      <Slider
        label={say("page-brick-battles-aim-power")}
        reading={say("page-brick-battles-percent", { percent: Math.round(100 * aim.power) })}
        step={0.005}
        {...plain("power")}
      />
    </div>
  );
}
