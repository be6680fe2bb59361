import { useState } from "preact/hooks";
import { Icon, IconButton, say } from "../../../shell/kit";
import { ICONS } from "../icons";
import type { FieldCamera } from "../scene/camera";
import { ControlsHelp } from "./controls-help";

interface ToolbarProps {
  camera: FieldCamera;
  touch: boolean;
  guideOpen: boolean;
  toggleGuide(): void;
}

/** The camera's buttons, the guide to power-ups, and the list of controls. */
export function Toolbar({ camera, touch, guideOpen, toggleGuide }: ToolbarProps) {
  const [helping, setHelping] = useState(false);
  const button = (label: string, path: string, onClick: () => void, extra = "", pressed?: boolean) => (
    <IconButton label={label} class={extra} aria-pressed={pressed} onClick={onClick}>
      <Icon path={path} />
    </IconButton>
  );
  return (
    <div class="bb-toolbar">
      {button(say("page-brick-battles-power-ups"), ICONS.star, toggleGuide, "", guideOpen)}
      {button(say("page-brick-battles-whole-field"), ICONS.whole, () => camera.wholeField())}
      {button(say("page-brick-battles-orbit"), ICONS.orbit, () => camera.nudge({ turn: 45 }), "spare")}
      <IconButton
        label={say("page-brick-battles-zoom-in")}
        class="spare"
        icon="plus"
        onClick={() => camera.nudge({ zoom: 1.4 })}
      />
      <IconButton
        label={say("page-brick-battles-zoom-out")}
        class="spare"
        icon="minus"
        onClick={() => camera.nudge({ zoom: 0.7 })}
      />
      <IconButton label={say("page-brick-battles-controls")} icon="sliders" onClick={() => setHelping(true)} />
      {helping && <ControlsHelp touch={touch} close={() => setHelping(false)} />}
    </div>
  );
}
