import { Button, Dialog, say, useHelpSheet } from "../../../shell/kit";
import { followShots } from "../scene/animations/shot";
import "./controls-help.css";

const INPUTS = {
  touch: ["tap", "finger-drag", "two-fingers"],
  mouse: ["click", "mouse-drag", "right-drag", "wheel"],
  keyboard: [
    "choose",
    "arrows",
    "power",
    "target",
    "confirm",
    "use",
    "take-back",
    "hint",
    "finish",
    "cancel",
    "pan",
    "orbit",
    "zoom",
  ],
} as const;

function List({ device }: { device: keyof typeof INPUTS }) {
  return (
    <section class="bb-controls">
      <h3>{say(`page-brick-battles-controls-${device}`)}</h3>
      <dl>
        {INPUTS[device].map((input) => (
          <div key={input}>
            <dt>{say(`page-brick-battles-input-${input}`)}</dt>
            <dd>{say(`page-brick-battles-input-${input}-does`)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ControlsHelp({ touch, close }: { touch: boolean; close(): void }) {
  useHelpSheet();
  return (
    <Dialog
      title={say("page-brick-battles-controls")}
      onClose={close}
      actions={
        <Button kind="primary" onClick={close}>
          {say("page-brick-battles-controls-done")}
        </Button>
      }
    >
      <label class="row">
        <input
          type="checkbox"
          checked={followShots.value}
          onChange={(event) => (followShots.value = event.currentTarget.checked)}
        />
        {say("page-brick-battles-controls-follow")}
      </label>
      <List device={touch ? "touch" : "mouse"} />
      <List device="keyboard" />
    </Dialog>
  );
}
