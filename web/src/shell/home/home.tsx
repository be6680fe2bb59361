import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { HowToPlay } from "../how-to-play";
import { Button, Icon, Loading, loadGames, Page, Problem, useLoaded } from "../kit";
import { myTables } from "../my-tables";
import { GameArt, inDisplayOrder } from "./art/game-art";
import { MyGames } from "./my-games";
import { NewGame } from "./new-game";
import "./home.css";

function players({ seat_counts }: GameInfo): string {
  return `${seat_counts.join(" or ")} players`;
}

function GameCard({ game }: { game: GameInfo }) {
  const [open, setOpen] = useState<"new" | "how" | null>(null);
  const close = () => setOpen(null);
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
              aria-label={`Play ${game.title}`}
              onClick={() => setOpen("new")}
            >
              <Icon name="play" /> Play
            </Button>
            <Button kind="quiet" aria-label={`How to play ${game.title}`} onClick={() => setOpen("how")}>
              How to play
            </Button>
          </div>
        </div>
        <span class="tag game-card-seats">{players(game)}</span>
      </article>
      {open === "new" && <NewGame game={game} onClose={close} />}
      {open === "how" && <HowToPlay game={game} onClose={close} />}
    </li>
  );
}

export function Home() {
  const { value: games, problem } = useLoaded(loadGames, []);
  // On a phone the list is two screens down.
  const shortcut = games && myTables().length > 0 && (
    <a class="button small" href="#my-games">
      My games
    </a>
  );
  return (
    <Page class="home" nav={shortcut}>
      <header class="hero">
        <h1>Pull up a chair.</h1>
        <p>Dice that really tumble, bots that really play, and a seat for anyone you send the link to.</p>
      </header>
      <Problem>{problem}</Problem>
      {!games && !problem && <Loading />}
      {games && (
        <>
          <ul class="game-cards" aria-label="Games">
            {inDisplayOrder(games).map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </ul>
          <MyGames games={games} />
          <nav class="more-links" aria-label="More">
            <a href="/lab">
              <Icon name="flask" />
              <strong>The lab</strong>
              <span class="soft">Change a house rule, and let bots show what it does.</span>
            </a>
            <a href="/replay">
              <Icon name="open" />
              <strong>Open a record</strong>
              <span class="soft">Watch a saved match again, move by move.</span>
            </a>
          </nav>
        </>
      )}
    </Page>
  );
}
