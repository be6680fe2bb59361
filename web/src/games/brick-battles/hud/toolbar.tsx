import { Icon, IconButton, say } from "../../../shell/kit";
import { ICONS } from "../icons";
import type { FieldCamera } from "../scene/camera";
import { Tile } from "./tray";

interface ToolbarProps {
  camera: FieldCamera;
  guideOpen: boolean;
  toggleGuide(): void;
}

/** The guide, and the camera's buttons. */
export function Toolbar({ camera, guideOpen, toggleGuide }: ToolbarProps) {
  return (
    <div class="bb-toolbar">
      <Tile word={say("page-brick-battles-guide")} kind="quiet" aria-pressed={guideOpen} onClick={toggleGuide}>
        <Icon path={ICONS.star} />
      </Tile>
      <Tile word={say("page-brick-battles-view")} kind="quiet" onClick={() => camera.toggleZoom()}>
        <Icon path={ICONS.whole} />
      </Tile>
      <IconButton
        label={say("page-brick-battles-orbit")}
        class="bb-spare"
        icon="again"
        onClick={() => camera.nudge({ turn: 45 })}
      />
      <IconButton
        label={say("page-brick-battles-zoom-in")}
        class="bb-spare"
        icon="plus"
        onClick={() => camera.nudge({ zoom: 1.4 })}
      />
      <IconButton
        label={say("page-brick-battles-zoom-out")}
        class="bb-spare"
        icon="minus"
        onClick={() => camera.nudge({ zoom: 0.7 })}
      />
    </div>
  );
}
