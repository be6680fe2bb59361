/** A player's ratings, matches and opponents. */
import { useState } from "preact/hooks";
import type { Opponent, PastMatch, Profile, Rating, RatingPoint } from "../../generated/club";
import { GameArt } from "../../shell/home/art/game-art";
import { Choices, classes, Icon, loadGames, Panel, say, useLoaded } from "../../shell/kit";
import { Link } from "../../shell/link";
import { GamePicker } from "../game-picker";
import { type RatedGame, titleOf } from "../games";
import { Paged } from "../paged";
import { nameOf, signed } from "../terms";
import { dateOf } from "../time";
import { Who } from "../who";
import { RatingChart } from "./rating-chart";

const LISTS = ["matches", "opponents"] as const;

function ratingText(rating?: Rating): string {
  return rating ? `${rating.rating}${rating.settled ? "" : "?"}` : "–";
}

function Ratings({ player, games }: { player: Profile; games: RatedGame[] }) {
  const played = (id: string) => player.ratings[id]?.games ?? 0;
  const [game, setGame] = useState(() => [...games].sort((a, b) => played(b.id) - played(a.id))[0]?.id);
  if (!game) return null;
  return (
    <Panel class="stack" title={say("page-profile-ratings")}>
      <GamePicker games={games} value={game} onChange={setGame}>
        {({ id, title }) => (
          <>
            {title}
            <b class="club-number">{ratingText(player.ratings[id])}</b>
            <small>{say("page-club-rated-games", { count: played(id) })}</small>
          </>
        )}
      </GamePicker>
      {player.ratings[game]?.settled === false && <p class="soft club-note">{say("page-profile-unsettled")}</p>}
      <Paged<RatingPoint>
        path={`/api/players/${player.id}/ratings/${game}`}
        empty={say("page-profile-no-rating")}
        isChart
      >
        {(points, first) => <RatingChart key={first} points={points.toReversed()} />}
      </Paged>
    </Panel>
  );
}

function replayLink({ table, replay }: PastMatch): string | undefined {
  if (!replay) return undefined;
  return table ? `/t/${table}/replay` : `/replay?result=${replay.split("/").at(-2)}`;
}

function Matches({ player }: { player: Profile }) {
  const { value: games } = useLoaded(loadGames, []);
  return (
    <Paged<PastMatch> path={`/api/players/${player.id}/results`} empty={say("page-club-none-yet")}>
      {(matches) => (
        <ul class="club-rows">
          {matches.map((match, place) => {
            const { outcome, change } = match;
            const names = match.players.filter((_, seat) => seat % 2 !== match.seat % 2).map((one) => nameOf(one));
            const href = replayLink(match);
            return (
              <li key={place}>
                <GameArt game={match.game} />
                <div class="club-row-text">
                  <strong>{say("page-profile-outcome", { outcome, names })}</strong>
                  <span class="soft">
                    {titleOf(games, match.game)} · <time>{dateOf(match.ended_at)}</time>
                  </span>
                </div>
                {change !== null && <b class={classes("club-change", change < 0 && "down")}>{signed(change)}</b>}
                {href && (
                  <Link class="button square" href={href} label={say("page-table-replay")}>
                    <Icon name="play" />
                  </Link>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </Paged>
  );
}

function Opponents({ player }: { player: Profile }) {
  return (
    <Paged<Opponent> path={`/api/players/${player.id}/opponents`} empty={say("page-profile-no-opponents")}>
      {(opponents) => (
        <table class="club-opponents">
          <thead>
            <tr>
              <th scope="col">{say("page-profile-against")}</th>
              <th scope="col">{say("page-profile-won")}</th>
              <th scope="col">{say("page-profile-lost")}</th>
              <th scope="col">{say("page-profile-drawn")}</th>
            </tr>
          </thead>
          <tbody>
            {opponents.map(({ opponent, won, lost, drawn }, place) => (
              <tr key={place}>
                <th scope="row">
                  <Who person={opponent} />
                </th>
                <td>{won}</td>
                <td>{lost}</td>
                <td>{drawn}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}

export function Results({ player, games }: { player: Profile; games: RatedGame[] }) {
  const [list, setList] = useState<(typeof LISTS)[number]>("matches");
  return (
    <div class="club-columns">
      <Ratings player={player} games={games} />
      <div class="stack">
        <Choices
          label={say("page-club-lists")}
          class="unlabelled"
          value={list}
          options={LISTS.map((value) => ({ value, label: say(`page-profile-${value}`) }))}
          onChange={setList}
        />
        {list === "matches" ? (
          <Matches player={player} />
        ) : (
          <Panel>
            <Opponents player={player} />
          </Panel>
        )}
      </div>
    </div>
  );
}
