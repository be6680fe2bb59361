import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameInfo, Replay } from "../../generated/tables";
import { Button, Choices, Dialog, Icon, IconButton, say, useTitle, worded } from "../kit";
import { lazy } from "../lazy";
import type { ReplaySource } from "../page-props";
import type { FoundScreen } from "../play/find-screen";
import { GameView } from "../play/game-view";
import { LastLine, Log, useLogLines } from "../play/log";
import { sightFor } from "../play/playback";
import { TopBar, wide } from "../play/top-bar";
import { matchUp, whoWon } from "../status";
import { betterMoveOf, isMistake, MomentCard, type ReviewMoment } from "./moment-card";
import { seatsByStep } from "./stand-ins";
import { Timeline } from "./timeline";
import { TryAgain } from "./try-again";

const ReviewPanel = lazy(() => import("../../lab/review/panel"));

const AS_SPECTATOR = { mode: "replay" as const, mine: [], act: async () => false, hint: null, lookAs() {} };

function ReplayControls({ timeline }: { timeline: Timeline }) {
  const [step, running, speed] = [timeline.step.value, timeline.running.value, timeline.speed.value];
  return (
    <div class="replay-controls">
      <IconButton
        icon="back"
        label={say("page-replay-step-back")}
        disabled={step === 0}
        onClick={() => timeline.seek(step - 1)}
      />
      <IconButton
        kind="primary"
        icon={running ? "pause" : "play"}
        label={running ? say("page-replay-pause") : say("page-replay-play")}
        onClick={() => timeline.toggle()}
      />
      <IconButton
        icon="next"
        label={say("page-replay-step-forward")}
        disabled={step === timeline.last}
        onClick={() => timeline.advance()}
      />
      <input
        type="range"
        aria-label={say("page-replay-step")}
        max={timeline.last}
        value={step}
        onInput={(event) => timeline.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="soft roomy">{`${step} / ${timeline.last}`}</span>
      <IconButton label={say("page-replay-speed", { speed })} onClick={() => timeline.nextSpeed()}>
        {say("page-replay-times", { speed })}
      </IconButton>
    </div>
  );
}

interface ReplayViewProps {
  source: ReplaySource;
  replay: Replay;
  game: GameInfo;
  found: FoundScreen;
}

export function ReplayView({ source, replay, game, found }: ReplayViewProps) {
  const timeline = useMemo(() => new Timeline(replay.updates), [replay]);
  const seatings = useMemo(() => seatsByStep(replay), [replay]);
  const hasReview = !replay.scenario && !("resultId" in source);
  const [reviewing, setReviewing] = useState(hasReview && location.hash === "#review");
  const [moment, setMoment] = useState<ReviewMoment>();
  useEffect(() => timeline.close, [timeline]);
  useTitle(`${say("page-replay-title")} · ${game.title}`);

  const { playback } = timeline;
  const { rules } = replay;
  const [shown, busy] = [playback.shown.value, playback.playing.value];
  const seats = seatings[shown?.step ?? 0] ?? [];
  const result = shown?.result;
  const step = timeline.step.value;
  // The words stay while the move is played, and while the other side's secret choice is.
  const chosen = moment && Math.abs(step - moment.step) <= 1 ? moment : undefined;
  const waitsAtChosen = chosen?.step === step + 1;
  const betterMove = useMemo(() => (chosen && waitsAtChosen ? betterMoveOf(chosen) : null), [chosen, waitsAtChosen]);
  const screen = { ...AS_SPECTATOR, game, seats, rules, busy, betterMove };
  const lines = useLogLines(game, playback, found, screen);
  const wording = found.module?.wording;
  const choose = (next: ReviewMoment) => {
    setMoment(next);
    timeline.seek(next.step - 1);
    if (!isMistake(next)) timeline.advance();
    if (!wide.value) setReviewing(false);
  };
  const review = !("resultId" in source) && (
    <ReviewPanel {...{ source, replay, step, wording, chosen, choose }} seek={timeline.seek} />
  );
  const panes = [
    { value: false, label: say("page-play-log") },
    { value: true, label: say("page-review-title") },
  ];
  const tableId = "tableId" in source ? source.tableId : null;
  return (
    <div class="room table replay" data-game={game.id} data-step={shown?.step} data-busy={String(busy)}>
      <TopBar
        game={game}
        rules={rules}
        end={
          tableId && (
            <a
              class="button quiet square"
              href={`/api/tables/${tableId}/record`}
              download
              aria-label={say("page-replay-download")}
            >
              <Icon name="download" />
            </a>
          )
        }
        start={
          <a
            class="button quiet square"
            href={tableId ? `/t/${tableId}${location.search}` : "/"}
            aria-label={tableId ? say("page-replay-back-to-table") : say("page-common-back-to-games")}
          >
            <Icon name="back" />
          </a>
        }
      >
        <p class="top-status">
          <span class="tag roomy">{say("page-replay-title")}</span>
          <span class="words">
            {replay.scenario ? say("page-learn-replay") : worded(result ? whoWon(result, seats, []) : matchUp(seats))}
          </span>
        </p>
      </TopBar>
      <main class="table-main">
        <div class="game-area">
          {shown && <GameView found={found} playback={playback} sight={sightFor(shown, null)} screen={screen} />}
        </div>
      </main>
      <section class="table-below" aria-label={say("page-replay-controls")}>
        {chosen && (
          <MomentCard moment={chosen} wording={wording}>
            {isMistake(chosen) && chosen.better[0]?.action && !chosen.stand_in ? (
              <TryAgain source={source} steps={[chosen.step]} />
            ) : null}
            {!wide.value && (
              <IconButton icon="chart" label={say("page-review-title")} onClick={() => setReviewing(true)} />
            )}
          </MomentCard>
        )}
        {!wide.value && !chosen && (
          <div class="strip">
            <LastLine lines={lines} />
            {hasReview && (
              <Button kind="quiet" size="small" icon="chart" onClick={() => setReviewing(true)}>
                {say("page-review-title")}
              </Button>
            )}
          </div>
        )}
        <ReplayControls timeline={timeline} />
      </section>
      {wide.value && (
        <aside class="table-side" aria-label={say("page-replay-log-and-review")}>
          {hasReview && (
            <Choices
              class="unlabelled"
              label={say("page-replay-show")}
              options={panes}
              value={reviewing}
              onChange={setReviewing}
            />
          )}
          {reviewing ? <div class="scroll">{review}</div> : <Log lines={lines} />}
        </aside>
      )}
      {!wide.value && reviewing && (
        <Dialog title={say("page-review-title")} onClose={() => setReviewing(false)}>
          {review}
        </Dialog>
      )}
    </div>
  );
}
