import { useState } from "preact/hooks";
import { Button, Dialog, Icon, IconButton } from "../../../shell/kit";
import { ICONS } from "../icons";
import type { Director } from "../scene/director";
import { followShots } from "../show/films";

const CONTROLS = [
  ["Drag", "Orbit with a mouse, or pan with a finger"],
  ["Right-drag, wheel", "Pan and zoom with a mouse"],
  ["Two fingers", "Pinch to zoom, and drag to orbit"],
  ["1 to 9, N", "Choose a figure, a gun or a piece; or the next one"],
  ["Arrows", "Choose a square, four at a time with Shift; or turn a gun and change its arc"],
  ["Shift + ↑ ↓", "Change a shot’s power"],
  ["T", "Next target, power-up or turret"],
  ["Enter", "Move, place or fire"],
  ["U", "Use the figure’s power-up, or turn a wall"],
  ["G", "Take what is here, or climb the tower"],
  ["X", "Quick set-up, or end the turn"],
  ["Esc", "Cancel"],
  ["W A S D", "Pan"],
  ["Q E, R F", "Orbit and tilt"],
  ["+ −, 0", "Zoom, or see the whole field"],
];

interface ToolbarProps {
  director: Director;
  guideOpen: boolean;
  toggleGuide(): void;
}

/** The camera's buttons, the guide to power-ups, and the list of controls. */
export function Toolbar({ director, guideOpen, toggleGuide }: ToolbarProps) {
  const [helping, setHelping] = useState(false);
  const button = (label: string, path: string, onClick: () => void, extra = "", pressed?: boolean) => (
    <IconButton label={label} class={extra} aria-pressed={pressed} onClick={onClick}>
      <Icon path={path} />
    </IconButton>
  );
  return (
    <div class="bb-toolbar">
      {button("Power-ups", ICONS.star, toggleGuide, "", guideOpen)}
      {button("Whole field", ICONS.whole, () => director.wholeField())}
      {button("Orbit", ICONS.orbit, () => director.nudge({ turn: 45 }), "spare")}
      <IconButton label="Zoom in" class="spare" icon="plus" onClick={() => director.nudge({ zoom: 1.4 })} />
      <IconButton label="Zoom out" class="spare" icon="minus" onClick={() => director.nudge({ zoom: 0.7 })} />
      <IconButton label="Controls" icon="sliders" onClick={() => setHelping(true)} />
      {helping && (
        <Dialog
          title="Controls"
          onClose={() => setHelping(false)}
          actions={
            <Button kind="primary" onClick={() => setHelping(false)}>
              Done
            </Button>
          }
        >
          <label class="row">
            <input
              type="checkbox"
              checked={followShots.value}
              onChange={(event) => (followShots.value = event.currentTarget.checked)}
            />
            The camera follows each shot
          </label>
          <dl class="bb-controls">
            {CONTROLS.map(([keys, what]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{what}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </div>
  );
}
