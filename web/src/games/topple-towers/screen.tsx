import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { mountOf } from "../../shell/component-screen";
import { useEventPlayer } from "../../shell/screen";
import { StageView } from "../../stage";
import { AimLayer } from "./controls/aim-layer";
import { Dock } from "./controls/dock";
import { useHint } from "./controls/hint";
import { SitePicker } from "./controls/site-picker";
import { useAiming } from "./controls/use-aiming";
import { campOf } from "./geometry";
import { AdvisedMove } from "./hud/advised-move";
import { Callout } from "./hud/callout";
import { Marks } from "./hud/marks";
import { describeTable, Plates } from "./hud/plates";
import { animate } from "./scene/animations";
import { TableScene } from "./scene/table-scene";
import type { Caption, Props } from "./types";
import "./screen.css";

export const mount = mountOf(ToppleTowers);
export const needsWebGL = true;

function ToppleTowers(props: Props) {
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

  // A trick shot starts with the bomb out, and each new try starts from the last one's aim.
  const trickShot = props.scenario?.points.includes("aim") && offers.length > 0;
  useLayoutEffect(() => {
    if (trickShot && scene) aiming.begin(aiming.last);
  }, [trickShot, scene, jumps]);

  useEventPlayer(props, async (event, showing) => {
    if (!scene) return;
    const names = props.seats.map(({ name }) => name);
    await scene.stage.perform(showing, () => animate(event, { scene, showing, names, caption, aim: aiming.aim }));
    if (showing.signal.aborted) redraw.current();
  });

  const hinting = useHint(props, position);
  const advised = props.betterMove ?? (hinting.best && { seat: view.seat, option: hinting.best });

  const siteChoices = offers.find(({ action }) => action.type === "build")?.choices.site ?? [];
  const open = siteChoices.filter((choice) => typeof choice === "number");
  const picksSite = !aiming.active && !props.scenario && open.length > 1;
  // The picker's own label lies where that of a build would.
  const showsAdvice = !aiming.aim.value && !(picksSite && advised?.option.action.type === "build");
  const build = () => void props.act({ type: "build", site });

  return (
    <div class={aiming.active ? "tt aiming" : "tt"} data-better-move={props.betterMove ? "" : undefined}>
      <StageView
        label={describeTable(props)}
        onStage={(stage) => setScene(new TableScene(stage, view, props.mode === "play"))}
      >
        {scene && <AimLayer stage={scene.stage} view={view} aiming={aiming} />}
        {scene && advised && showsAdvice && (
          <AdvisedMove stage={scene.stage} view={view} seat={advised.seat} action={advised.option.action} />
        )}
        {scene && offers.length > 0 && <Marks stage={scene.stage} table={props} />}
        <Plates table={props} home={home} />
        {caption.value && <Callout caption={caption.value} />}
        <Dock table={props} aiming={aiming} hinting={hinting} build={build} />
        {scene && picksSite && (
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
