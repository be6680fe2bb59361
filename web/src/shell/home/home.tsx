import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { HowToPlay } from "../how-to-play";
import { Button, Icon, Loading, loadGame, loadGames, messageOf, Page, Problem, say, toast, useLoaded } from "../kit";
import { loadScenarios } from "../learn/open";
import { myTables } from "../my-tables";
import { GameArt, inDisplayOrder } from "./art/game-art";
import { MyGames } from "./my-games";
import { NewGame } from "./new-game";
import "./home.css";

function GameCard({ game }: { game: GameInfo }) {
  const [open, setOpen] = useState<{ dialog: "new" | "how"; game: GameInfo } | null>(null);
  const close = () => setOpen(null);
  // The dialogs need all of the game's words, which should be here by the time that one is asked for.
  useLoaded(() => loadGame(game.id), []);
  const show = (dialog: "new" | "how") =>
    loadGame(game.id).then(
      (whole) => setOpen({ dialog, game: whole }),
      (error) => toast(messageOf(error)),
    );
  return (
    <li>
      <article class="game-card">
        <GameArt game={game.id} />
        <div class="game-card-text">
          <h2>{game.title}</h2>
          <p class="soft">{game.blurb}</p>
          <div class="row">
            <Button
              kind="primary"
              class="game-card-play"
              aria-label={say("page-home-play-game", { game: game.title })}
              onClick={() => show("new")}
            >
              <Icon name="play" /> {say("page-home-play")}
            </Button>
            <Button
              kind="quiet"
              aria-label={say("page-common-how-to-play-game", { game: game.title })}
              onClick={() => show("how")}
            >
              {say("page-common-how-to-play")}
            </Button>
          </div>
        </div>
        <span class="tag game-card-seats">{say("page-home-seat-counts", { counts: game.seat_counts })}</span>
      </article>
      {open?.dialog === "new" && <NewGame game={open.game} onClose={close} />}
      {open?.dialog === "how" && <HowToPlay game={open.game} onClose={close} />}
    </li>
  );
}

export function Home() {
  const { value: games, problem } = useLoaded(loadGames, []);
  // So that a lesson's offer is there when its dialog opens, and moves nothing.
  useLoaded(loadScenarios, []);
  // On a phone the list is two screens down.
  const hasGames = games && myTables().length > 0;
  const shortcuts = (
    <>
      <a class="button small" href="/learn">
        {say("page-learn-short")}
      </a>
      {hasGames && (
        <a class="button small" href="#my-games">
          {say("page-home-my-games")}
        </a>
      )}
    </>
  );
  return (
    <Page class="home" nav={shortcuts}>
      <header class="hero">
        <h1>{say("page-home-heading")}</h1>
        <p>{say("page-home-tagline")}</p>
      </header>
      <Problem>{problem}</Problem>
      {!games && !problem && <Loading />}
      {games && (
        <>
          <ul class="game-cards" aria-label={say("page-home-games")}>
            {inDisplayOrder(games).map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </ul>
          <MyGames games={games} />
          <nav class="more-links" aria-label={say("page-home-more")}>
            <a href="/learn">
              <Icon name="hint" />
              <strong>{say("page-learn-title")}</strong>
              <span class="soft">{say("page-learn-about")}</span>
            </a>
            <a href="/lab">
              <Icon name="flask" />
              <strong>{say("page-home-lab")}</strong>
              <span class="soft">{say("page-home-lab-about")}</span>
            </a>
            <a href="/replay">
              <Icon name="open" />
              <strong>{say("page-replay-open")}</strong>
              <span class="soft">{say("page-home-record-about")}</span>
            </a>
          </nav>
        </>
      )}
    </Page>
  );
}
