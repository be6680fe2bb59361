import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useEventPlayer } from "../../shell/screen";
import { StageView } from "../../stage";
import { AimLayer } from "./controls/aim-layer";
import { Dock } from "./controls/dock";
import { SitePicker } from "./controls/site-picker";
import { useAiming } from "./controls/use-aiming";
import { campOf } from "./geometry";
import { Callout } from "./hud/callout";
import { describeTable, Plates } from "./hud/plates";
import { animate } from "./scene/animations";
import { TableScene } from "./scene/table-scene";
import type { Caption, Props } from "./types";
import "./screen.css";

export const needsWebGL = true;

export default function ToppleTowers(props: Props) {
  const { view, offers, mine, jumps, result } = props;
  const [scene, setScene] = useState<TableScene>();
  const [site, setSite] = useState<number | null>(null);
  const caption = useSignal<Caption | null>(null);
  const aiming = useAiming(props, scene);
  const home = mine.length === 1 ? (mine[0] ?? 0) : 0;

  const redraw = useRef(() => {});
  redraw.current = () => {
    if (!scene) return;
    aiming.aim.value = caption.value = null;
    setSite(null);
    scene.draw(view);
    scene.camera.home = home;
    void scene.camera.overview(scene.stage.canvas.dataset.frames ? 0.6 : 0);
  };
  // A step that only changes who plays a seat leaves this the same, and so leaves the aim alone.
  const position = useMemo(() => JSON.stringify([view, result]), [view, result]);
  useLayoutEffect(() => redraw.current(), [scene, position, jumps, home]);

  useEventPlayer(props, async (event, showing) => {
    if (!scene) return;
    const names = props.seats.map(({ name }) => name);
    await scene.stage.perform(showing, () => animate(event, { scene, showing, names, caption, aim: aiming.aim }));
    if (showing.signal.aborted) redraw.current();
  });

  const siteChoices = offers.find(({ action }) => action.type === "build")?.choices.site ?? [];
  const open = siteChoices.filter((choice) => typeof choice === "number");
  const build = () => void props.act({ type: "build", site });

  return (
    <div class={aiming.active ? "tt aiming" : "tt"}>
      <StageView
        label={describeTable(props)}
        onStage={(stage) => setScene(new TableScene(stage, view, props.mode === "play"))}
      >
        {scene && <AimLayer stage={scene.stage} view={view} aiming={aiming} />}
        <Plates table={props} home={home} />
        {caption.value && <Callout caption={caption.value} />}
        <Dock table={props} aiming={aiming} build={build} />
        {scene && !aiming.active && open.length > 1 && (
          <SitePicker
            stage={scene.stage}
            points={campOf(view, view.seat).ground.sites}
            open={open}
            chosen={site ?? open[0] ?? 0}
            onChoose={setSite}
          />
        )}
      </StageView>
    </div>
  );
}
