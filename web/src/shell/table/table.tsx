import { useState } from "preact/hooks";
import { helpedSide } from "../house-rules/schema";
import { IconButton, Loading, say } from "../kit";
import { lazy } from "../lazy";
import type { FoundScreen } from "../play/find-screen";
import { GameView } from "../play/game-view";
import { LastLine, Log, useLogLines } from "../play/log";
import { sightFor } from "../play/playback";
import { TopBar, wide } from "../play/top-bar";
import { isOwnBot } from "../seats";
import { withWords } from "../with-words";
import { Chat, ChatButton } from "./chat";
import { Curtain } from "./curtain";
import { GameOver } from "./game-over";
import { Lobby } from "./lobby";
import { Menu } from "./menu";
import type { Session } from "./session";
import { useTableEffects } from "./table-effects";
import { TableNotices } from "./table-notices";
import { TurnIndicator } from "./turn-indicator";
import "./ribbon.css";

const HandicapRibbon = lazy(() => import("../house-rules/handicap-ribbon"), { quiet: true });
const TermsRibbon = lazy(() => withWords("page-club", import("../../club/table/ribbon")), { quiet: true });
const Waiting = lazy(() => withWords("page-club", import("../../club/table/waiting")));

/** A live table: the bar, the game with whatever lies over it, and the log and chat. */
export function Table({ session, found }: { session: Session; found: FoundScreen }) {
  const [menu, setMenu] = useState(false);
  useTableEffects(session);

  const { game, playback } = session;
  const { seats, rules, spectators, status, terms } = session.table.value;
  const [mine, viewSeat, busy] = [session.mine.value, session.viewSeat.value, session.busy.value];
  const [shown, curtain] = [playback.shown.value, session.curtain.value];
  const table = { rules, seats, mine, mode: mine.length ? "play" : "watch" } as const;
  const lines = useLogLines(game, playback, found, table);
  const againstBots = viewSeat !== null && seats.every((seat) => isOwnBot(seat) || seat.side === seats[viewSeat]?.side);
  const hint = game.has_hints && againstBots && !terms?.rated && !terms?.tournament ? session.hint : null;
  const hasRemotePlayers = seats.some((seat, number) => !seat.bot && !mine.includes(number));
  const hasChat = hasRemotePlayers || spectators > 0 || session.chat.lines.value.length > 0;
  const waiting = status === "waiting" && hasRemotePlayers && session.welcome.value;
  const Before = terms ? Waiting : Lobby;

  return (
    <div class="room table" data-game={game.id} data-step={shown?.step} data-busy={String(busy)}>
      <TopBar
        game={game}
        rules={rules}
        offerHelp={!shown?.result}
        start={<IconButton icon="menu" label={say("page-table-menu")} onClick={() => setMenu(true)} />}
      >
        <TurnIndicator session={session} />
      </TopBar>
      <main class="table-main guarded">
        {helpedSide(rules) !== undefined && <HandicapRibbon game={game} rules={rules} seats={seats} />}
        {terms && (
          <p class="ribbon">
            <TermsRibbon session={session} />
          </p>
        )}
        <div class="game-area" inert={curtain !== undefined}>
          {shown && (
            <GameView
              found={found}
              playback={playback}
              sight={sightFor(shown, viewSeat)}
              screen={{
                ...table,
                game,
                busy,
                hint,
                act: session.act,
                preview: session.preview,
                lookAs: session.lookAs,
              }}
            />
          )}
        </div>
        {!shown && <div class="centred">{waiting ? <Before session={session} /> : <Loading />}</div>}
        {curtain !== undefined && <Curtain session={session} seat={curtain} lines={lines} />}
        {shown?.result && !playback.playing.value && <GameOver session={session} result={shown.result} lines={lines} />}
        <TableNotices session={session} />
      </main>
      {wide.value ? (
        <aside class="table-side" aria-label={say("page-table-log-and-chat")}>
          <div class="pane">
            <h2>{say("page-play-log")}</h2>
            <Log lines={lines} />
          </div>
          {hasChat && (
            <div class="pane">
              <h2>
                {say("page-table-chat")}{" "}
                {spectators > 0 && <span class="tag">{say("page-table-chat-spectators", { count: spectators })}</span>}
              </h2>
              <Chat session={session} />
            </div>
          )}
        </aside>
      ) : (
        <aside class="table-below strip" aria-label={say("page-table-log-and-chat")}>
          <LastLine lines={lines} />
          {hasChat && <ChatButton session={session} />}
        </aside>
      )}
      {menu && <Menu session={session} onClose={() => setMenu(false)} />}
    </div>
  );
}
