import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useEventPlayer } from "../../shell/screen";
import { Pin, type Stage, StageView } from "../../stage";
import { startOf } from "./aim";
import { AimPrompt } from "./aim-controls";
import { type Aiming, useAiming } from "./aiming";
import { Board } from "./board";
import { Callout, type News } from "./callout";
import { Cone } from "./cone";
import { Controls } from "./controls";
import { useDrag } from "./drag";
import { campOf, dieAt } from "./places";
import { describeTable, Plates } from "./plates";
import type { Props } from "./props";
import { show } from "./shows";
import { Sites } from "./sites";
import "./towers.css";
import "./aiming.css";

export const needsWebGL = true;

/** The cone, and while this player aims, the drag that steers it. */
function AimLayer({ stage, view, aiming }: { stage: Stage; view: Props["view"]; aiming: Aiming }) {
  const pull = useDrag({ stage, view, aiming }).value;
  const aim = aiming.aim.value;
  const bomb = useMemo(() => aim && dieAt(startOf(view, aim)), [aim?.seat, aim?.side]);
  if (!aim || !bomb) return null;
  return (
    <>
      <Cone stage={stage} view={view} aim={aim} pull={pull} />
      {aiming.active && <AimPrompt slack={pull?.taut === false} />}
      {aiming.active && !pull && (
        <Pin stage={stage} at={bomb}>
          <div class="tt-grip" />
        </Pin>
      )}
    </>
  );
}

export default function ToppleTowers(props: Props) {
  const { view, offers, mine, step, jumps } = props;
  const [board, setBoard] = useState<Board>();
  const [site, setSite] = useState<number | null>(null);
  const news = useSignal<News | null>(null);
  const aiming = useAiming(props, board);
  const home = mine.length === 1 ? (mine[0] ?? 0) : 0;

  const redraw = useRef(() => {});
  redraw.current = () => {
    if (!board) return;
    aiming.aim.value = news.value = null;
    setSite(null);
    board.draw(view);
    board.camera.home = home;
    void board.camera.overview(board.stage.canvas.dataset.frames ? 0.6 : 0);
  };
  useLayoutEffect(() => redraw.current(), [board, step, jumps, home]);

  useEventPlayer(props, async (event, showing) => {
    if (!board) return;
    const names = props.seats.map(({ name }) => name);
    await board.stage.perform(showing, () => show(event, { board, showing, names, news, aim: aiming.aim }));
    if (showing.signal.aborted) redraw.current();
  });

  const siteChoices = offers.find(({ action }) => action.type === "build")?.choices.site ?? [];
  const open = siteChoices.filter((choice) => typeof choice === "number");
  const build = () => void props.act({ type: "build", site });

  return (
    <div class={aiming.active ? "tt aiming" : "tt"}>
      <StageView
        label={describeTable(props)}
        onStage={(stage) => setBoard(new Board(stage, view, props.mode === "play"))}
      >
        {board && <AimLayer stage={board.stage} view={view} aiming={aiming} />}
        <Plates table={props} home={home} />
        {news.value && <Callout news={news.value} />}
        <Controls table={props} aiming={aiming} build={build} />
        {board && !aiming.active && open.length > 1 && (
          <Sites
            stage={board.stage}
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
