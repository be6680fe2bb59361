import { Button, Dialog } from "../../../shell/kit";
import { followShots } from "../scene/animations/trajectories";

const TOUCH = [
  ["Tap", "Choose a figure, a square or a target, or learn what something is"],
  ["Drag", "Slide the field"],
  ["Two fingers", "Pinch to zoom, and drag to orbit"],
];

const MOUSE = [
  ["Click", "Choose a figure, a square or a target, or learn what something is"],
  ["Drag", "Orbit"],
  ["Right-drag", "Pan"],
  ["Wheel", "Zoom"],
];

const KEYS = [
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

function List({ title, rows }: { title: string; rows: string[][] }) {
  return (
    <section class="bb-controls">
      <h3>{title}</h3>
      <dl>
        {rows.map(([how, what]) => (
          <div key={how}>
            <dt>{how}</dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ControlsHelp({ touch, close }: { touch: boolean; close(): void }) {
  return (
    <Dialog
      title="Controls"
      onClose={close}
      actions={
        <Button kind="primary" onClick={close}>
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
      {touch ? <List title="Touch" rows={TOUCH} /> : <List title="Mouse" rows={MOUSE} />}
      <List title="Keyboard" rows={KEYS} />
    </Dialog>
  );
}
