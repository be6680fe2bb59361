import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import type { ListedTournament } from "../../generated/tournaments";
import { GameArt } from "../../shell/home/art/game-art";
import { Button, Name, Panel, Problem, say, useLoaded } from "../../shell/kit";
import { Link } from "../../shell/link";
import { PageHeading } from "../../shell/page-heading";
import { ClubPage } from "../club-page";
import { loadRatedGames } from "../games";
import { Paged } from "../paged";
import { needProfile, profile } from "../profile";
import { dotted } from "../terms";
import { NewTournamentDialog } from "./new-tournament";
import { kindOf, tournamentTitle } from "./words";
import "./tournaments.css";

const REFRESH_MS = 10_000;

function List({ path, empty, games }: { path: string; empty: string; games: GameInfo[] }) {
  return (
    <Paged<ListedTournament> path={path} empty={empty} everyMs={REFRESH_MS}>
      {(tournaments) => (
        <ul class="club-rows tournament-list">
          {tournaments.map((each) => (
            <li key={each.id}>
              <GameArt game={each.game} />
              <Link class="club-row-text" href={`/tournaments/${each.id}`}>
                <strong>
                  <Name>{tournamentTitle(each, games)}</Name>{" "}
                  <span class="tag">{say(`page-tournaments-status-${each.status}`)}</span>
                </strong>
                <span class="soft">
                  {dotted([...kindOf(each, games), say("page-tournaments-player-count", { count: each.players })])}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

export default function TournamentsPage() {
  const { value: games, problem } = useLoaded(loadRatedGames, []);
  const [isHosting, setHosting] = useState(false);
  return (
    <ClubPage title={say("page-home-tournaments")} class="tournament">
      <PageHeading title={say("page-home-tournaments")} about={say("page-tournaments-about")}>
        <Button kind="primary" size="large" icon="trophy" onClick={async () => setHosting(await needProfile())}>
          {say("page-tournaments-host")}
        </Button>
      </PageHeading>
      <Problem>{problem}</Problem>
      {games && (
        <div class="club-columns">
          {profile.value && (
            <Panel title={say("page-tournaments-yours")}>
              <List path="/api/me/tournaments" empty={say("page-tournaments-none-of-yours")} games={games} />
            </Panel>
          )}
          <Panel title={say("page-tournaments-listed")}>
            <List path="/api/tournaments" empty={say("page-tournaments-none-listed")} games={games} />
          </Panel>
          {isHosting && <NewTournamentDialog games={games} onClose={() => setHosting(false)} />}
        </div>
      )}
    </ClubPage>
  );
}
