import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { HowToPlay } from "../how-to-play";
import { Button, Icon, Loading, loadGame, loadGames, messageOf, Page, Problem, say, toast, useLoaded } from "../kit";
import { LanguageMenu } from "../language-menu";
import { loadScenarios } from "../learn/open";
import { Link } from "../link";
import { myTables } from "../my-tables";
import { ProfileLink } from "../profile-link";
import { profile } from "../stored-profile";
import { withWords } from "../with-words";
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

async function loadOwnParts() {
  const own = await withWords("page-club", import("../../club/home"));
  await own.prepare();
  return own;
}

export function Home() {
  const player = profile.value?.id;
  const { value, problem } = useLoaded(() => Promise.all([loadGames(), player ? loadOwnParts() : null]), [player], {
    retries: true,
  });
  const [games, own] = value ?? [];
  // So that a lesson's offer is there when its dialog opens, and moves nothing.
  useLoaded(loadScenarios, []);
  // On a phone the list is two screens down.
  const hasGames = games && (own ? own.hasMyGames() : myTables().length > 0);
  const shortcuts = (
    <>
      <a class="button small" href="/learn">
        {say("page-learn-short")}
      </a>
      <Link class="button small" href="/club">
        {say("page-home-club")}
      </Link>
      {hasGames && (
        <a class="button small" href="#my-games">
          {say("page-home-my-games")}
        </a>
      )}
      {player && <ProfileLink />}
    </>
  );
  const hero = (
    <header class="hero">
      <h1>{say("page-home-heading")}</h1>
      <p>{say("page-home-tagline")}</p>
    </header>
  );
  return (
    <Page class="home" nav={shortcuts}>
      {!player && hero}
      {games && own && <own.Lead games={games}>{hero}</own.Lead>}
      <Problem>{problem}</Problem>
      {!games && !problem && <Loading />}
      {games && (
        <>
          <ul class="game-cards" aria-label={say("page-home-games")}>
            {inDisplayOrder(games).map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </ul>
          {own ? <own.MyGames games={games} /> : <MyGames games={games} />}
          <nav class="more-links" aria-label={say("page-home-more")}>
            <Link href="/club">
              <Icon name="globe" />
              <strong>{say("page-home-club")}</strong>
              <span class="soft">{say("page-home-club-about")}</span>
            </Link>
            <Link href="/tournaments">
              <Icon name="trophy" />
              <strong>{say("page-home-tournaments")}</strong>
              <span class="soft">{say("page-home-tournaments-about")}</span>
            </Link>
            <Link href="/me">
              <Icon name="person" />
              <strong>{say("page-home-profile")}</strong>
              <span class="soft">{say("page-home-profile-about")}</span>
            </Link>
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
          <LanguageMenu />
        </>
      )}
    </Page>
  );
}
