/** Where to find a game: one's own search, others' seeks, tables to watch, and the leaderboards. */

import { useEffect, useState } from "preact/hooks";
import type { Leader, ListedTable, Seek } from "../generated/club";
import { GameArt } from "../shell/home/art/game-art";
import { Choices, classes, Icon, Loading, loadGames, Panel, Problem, say, useLoaded } from "../shell/kit";
import { Link } from "../shell/link";
import { PageHeading } from "../shell/page-heading";
import { useAddressSecret } from "./address-secret";
import { ClubPage } from "./club-page";
import { loadRatedGames, type RatedGame, titleOf } from "./games";
import { Paged } from "./paged";
import { invitation, needProfile, profile } from "./profile";
import { SearchPanel } from "./search-panel";
import { SeekForm } from "./seek-form";
import { Challenges, OwnSlowSeeks, SeekRows } from "./seek-rows";
import { searching } from "./seeking";
import { matchUp, termsOf } from "./terms";
import { Who } from "./who";

const REFRESH_MS = 4000;
const LISTS = ["seeks", "tables", "leaders"] as const;

function OpenSeeks({ games }: { games: RatedGame[] }) {
  const empty = say("page-club-no-seeks");
  return (
    <Paged<Seek> path="/api/seeks" empty={empty} everyMs={REFRESH_MS}>
      {(all) => {
        const seeks = all.filter((seek) => seek.player.name !== profile.value?.name);
        return seeks.length ? <SeekRows seeks={seeks} games={games} /> : <p class="club-empty">{empty}</p>;
      }}
    </Paged>
  );
}

function PublicTables() {
  const { value: games } = useLoaded(loadGames, []);
  return (
    <Paged<ListedTable> path="/api/tables" empty={say("page-club-no-tables")} everyMs={REFRESH_MS}>
      {(tables) => (
        <ul class="club-rows">
          {tables.map(({ id, game, players, terms }) => (
            <li key={id}>
              <GameArt game={game} />
              <div class="club-row-text">
                <strong>{matchUp(players)}</strong>
                <span class="soft">
                  {titleOf(games, game)}
                  {terms && ` · ${termsOf(terms)}`}
                </span>
              </div>
              <Link class="button small" href={`/t/${id}`}>
                <Icon name="eye" /> {say("page-club-watch")}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

function Leaderboard({ games }: { games: RatedGame[] }) {
  const [game, setGame] = useState(games[0]?.id);
  if (!game) return null;
  return (
    <>
      <Choices
        label={say("page-club-game")}
        class="unlabelled club-one-line"
        value={game}
        options={games.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={setGame}
      />
      <Paged<Leader> path={`/api/leaderboards/${game}`} empty={say("page-club-no-leaders")}>
        {(leaders, first) => (
          <ol class="club-rows" start={first + 1}>
            {leaders.map(({ id, name, rating, games: count }, place) => (
              <li key={id} class={classes(id === profile.value?.id && "mine")}>
                <span class={classes("club-place", first + place < 3 && "top")}>{first + place + 1}</span>
                <div class="club-row-text">
                  <strong>
                    <Who person={{ id, name, bot: null }} />
                  </strong>
                  <span class="soft">{say("page-club-rated-games", { count })}</span>
                </div>
                <b class="club-number">{rating}</b>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </>
  );
}

function Lobby({ games }: { games: RatedGame[] }) {
  const [list, setList] = useState<(typeof LISTS)[number]>("seeks");
  const seek = searching.value;
  return (
    <>
      <Challenges games={games} />
      <div class="club-columns">
        <Panel>
          {seek && <SearchPanel seek={seek} games={games} />}
          {/* It keeps its choices for the next search. */}
          <div hidden={seek !== null}>
            <SeekForm games={games} />
          </div>
        </Panel>
        <div class="stack">
          <OwnSlowSeeks games={games} />
          <Choices
            label={say("page-club-lists")}
            class="unlabelled club-one-line"
            value={list}
            options={LISTS.map((value) => ({ value, label: say(`page-club-list-${value}`) }))}
            onChange={setList}
          />
          {list === "seeks" && <OpenSeeks games={games} />}
          {list === "tables" && <PublicTables />}
          {list === "leaders" && <Leaderboard games={games} />}
        </div>
      </div>
    </>
  );
}

export default function LobbyPage() {
  const { value: games, problem } = useLoaded(loadRatedGames, []);
  const invited = useAddressSecret("invitation");
  useEffect(() => {
    if (!invited) return;
    invitation.value = invited;
    void needProfile();
  }, [invited]);
  return (
    <ClubPage title={say("page-club-title")}>
      <PageHeading title={say("page-club-heading")} />
      <Problem>{problem}</Problem>
      {games ? <Lobby games={games} /> : !problem && <Loading>{say("page-common-loading")}</Loading>}
    </ClubPage>
  );
}
