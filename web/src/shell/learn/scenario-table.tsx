import { useEffect, useState } from "preact/hooks";
import { NewGame } from "../home/new-game";
import { noteKnown } from "../how-to-play";
import { Button, Dialog, IconButton, Loading, play, say, useLoaded, useQuestion, useTitle } from "../kit";
import { LanguageMenu } from "../language-menu";
import type { FoundScreen } from "../play/find-screen";
import { GameView } from "../play/game-view";
import { Log, useLogLines } from "../play/log";
import { sightFor } from "../play/playback";
import { TopBar, wide } from "../play/top-bar";
import { navigate } from "../router";
import { MenuLinks } from "../table/menu-links";
import type { Session } from "../table/session";
import { TableNotices } from "../table/table-notices";
import { Brief } from "./brief";
import { nextAfter, ofKind } from "./choosing";
import { learned, noteFinished } from "./learned";
import { learnLink, loadScenarios, titleOf } from "./open";
import { BetweenTries, Finish, type Request } from "./what-next";
import "../table/menu.css";
import "./scenario-table.css";

function useProgressKept({ game, table, latest }: Session): void {
  const { result, scenario: progress } = latest.value ?? {};
  const id = table.value.scenario;
  useEffect(() => {
    if (!id || !progress || result?.ending !== "scenario" || progress.kind === "coach") return;
    if (progress.kind === "lesson") noteKnown(game);
    if (progress.kind === "lesson" || result.winner !== null) noteFinished(id);
  }, [result?.ending]);
}

function Menu({
  session,
  title,
  onPlay,
  onClose,
}: {
  session: Session;
  title: string;
  onPlay(): void;
  onClose(): void;
}) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <LanguageMenu />
        <div class="menu-actions">
          <Button icon="play" onClick={onPlay}>
            {say("page-learn-real-game")}
          </Button>
          <a class="button" href="/learn">
            {say("page-learn-title")}
          </a>
          <MenuLinks game={session.game} />
        </div>
      </div>
    </Dialog>
  );
}

/** A lesson, a puzzle or the coach: the game's own screen, with the prompt above it. */
export function ScenarioTable({ session, found }: { session: Session; found: FoundScreen }) {
  const [dialog, setDialog] = useState<"menu" | "new-game" | null>(null);
  useProgressKept(session);
  const { game, playback } = session;
  const { seats, rules, scenario: id, coached } = session.table.value;
  const [mine, busy, shown] = [session.mine.value, session.busy.value, playback.shown.value];
  const progress = shown?.scenario;
  const table = { rules, seats, mine, mode: mine.length ? "play" : "watch" } as const;
  const lines = useLogLines(game, playback, found, table);

  const all = useLoaded(loadScenarios, []).value ?? [];
  const listed = all.find((one) => one.id === id);
  const next = listed && nextAfter(all, listed, learned().finished);
  const title = listed ? titleOf(listed, all) : say(coached ? "page-learn-coach" : "page-learn-title");
  useTitle(`${title} · ${game.title}`);
  const hasWon = !busy && shown?.result?.winner === seats[mine[0] ?? -1]?.side && !shown?.catch_up;
  useEffect(() => {
    if (hasWon && progress) play("win");
  }, [hasWon]);

  const ask = (request: Request) => session.act({ type: "scenario-command", request });
  const act = async (action: unknown) => {
    const isSent = await session.act(action);
    const after = session.latest.peek()?.scenario;
    return isSent && !(after?.status === "playing" && after.remark);
  };
  const playForReal = () => setDialog("new-game");
  const skip = () => {
    if (progress?.kind === "lesson") playForReal();
    else if (progress?.kind === "coach") void ask("next");
    else navigate(next ? learnLink(next) : "/learn");
  };
  const isPlaying = progress?.status === "playing" && !shown?.result;
  const isWaiting = Boolean(shown?.result) || session.due.value.length > 0;
  useQuestion(isPlaying && !busy ? `${progress.step} ${progress.tries}` : null);
  const sight = shown && sightFor(shown, session.viewSeat.value);
  const scenario = progress && id ? { id, step: progress.step, tries: progress.tries, points: progress.points } : null;

  return (
    <div
      class="room table scenario"
      data-game={game.id}
      data-step={shown?.step}
      data-busy={String(busy)}
      data-waiting={String(isWaiting)}
    >
      <TopBar
        game={game}
        start={<IconButton icon="menu" label={say("page-table-menu")} onClick={() => setDialog("menu")} />}
        end={
          progress &&
          !shown.result && (
            <>
              {isPlaying && progress.requests.includes("show") && (
                <Button kind="quiet" size="small" disabled={busy} onClick={() => ask("show")}>
                  {say("scenario-command-show")}
                </Button>
              )}
              <Button kind="quiet" size="small" onClick={skip}>
                {say("page-learn-skip")}
              </Button>
            </>
          )
        }
      >
        {isPlaying && progress.requests.includes("again") && (
          <IconButton icon="again" label={say("scenario-command-again")} disabled={busy} onClick={() => ask("again")} />
        )}
        <p class="top-status">
          <span class={progress && progress.steps > 1 ? "words roomy" : "words"}>{title}</span>
          {progress && progress.steps > 1 && (
            <span class="tag">{say("page-learn-step", { step: progress.step, steps: progress.steps })}</span>
          )}
        </p>
      </TopBar>
      <Brief shown={shown} isLearner={mine.length > 0} wording={found.module?.wording} />
      <main class="table-main guarded">
        <div class="game-area">
          {sight && (
            <GameView
              found={found}
              playback={playback}
              sight={isPlaying ? sight : { ...sight, offers: NO_OFFERS }}
              screen={{
                ...table,
                game,
                busy: busy || !isPlaying,
                hint: null,
                act,
                preview: session.preview,
                lookAs: session.lookAs,
                scenario,
              }}
            />
          )}
        </div>
        {!shown && (
          <div class="centred">
            <Loading />
          </div>
        )}
        {progress && !busy && !isPlaying && progress.requests.length > 0 && (
          <BetweenTries key={shown.step} requests={progress.requests} ask={ask} />
        )}
        {progress && !busy && shown.result && (
          <Finish
            kind={progress.kind}
            result={shown.result}
            next={next}
            isFirstLesson={listed === ofKind(all, game.id, "lesson")[0]}
            coached={coached}
            playForReal={playForReal}
          />
        )}
        <TableNotices session={session} />
      </main>
      {wide.value && (
        <aside class="table-side" aria-label={say("page-play-log")}>
          <div class="pane">
            <h2>{say("page-play-log")}</h2>
            <Log lines={lines} />
          </div>
        </aside>
      )}
      {dialog === "menu" && (
        <Menu session={session} title={title} onPlay={playForReal} onClose={() => setDialog(null)} />
      )}
      {dialog === "new-game" && <NewGame game={game} onClose={() => setDialog(null)} />}
    </div>
  );
}

const NO_OFFERS: never[] = [];
