/** How the tournament stands just now, for everyone. */
import type { GameInfo } from "../../generated/tables";
import { Icon, say, sayWithElements } from "../../shell/kit";
import { Countdown, LONGEST_COUNTDOWN } from "./countdown";
import { EntrantName } from "./entrants";
import { NextGame } from "./next-game";
import type { Followed } from "./tournament";
import { gameTitle, roundTitle } from "./words";

export const FEWEST_PLAYERS = 3;
const MOST_SHOWN_WINNERS = 4;

function Winners({ info }: Followed) {
  const champion = info.bracket[info.stages]?.[0];
  const winners = info.standings.filter((row) =>
    info.system === "swiss" ? row.place === 1 && row.points > 0 : row.entrant === champion,
  );
  if (!winners.length || winners.length > MOST_SHOWN_WINNERS) return <h2>{say("page-tournaments-no-champion")}</h2>;
  return (
    <div class="champion">
      <Icon name="trophy" />
      <h2>
        <small>{say("page-tournaments-champion", { count: winners.length })}</small>{" "}
        {winners.map((row) => (
          <EntrantName key={row.entrant} number={row.entrant} />
        ))}
      </h2>
    </div>
  );
}

export function Progress({ followed, games }: { followed: Followed; games: GameInfo[] }) {
  const { info, role, now } = followed;
  if (info.status === "over") return <Winners {...followed} />;
  const round = info.rounds.at(-1);
  const time = <Countdown until={info.next_at ?? round?.ends_at ?? 0} now={now} />;
  const nextGame = info.next_game && <NextGame id={info.next_game} games={games} />;
  if (info.status === "open") {
    const starts =
      (info.next_at ?? 0) - now() > LONGEST_COUNTDOWN ? "page-tournaments-starts" : "page-tournaments-starts-in";
    const missing = FEWEST_PLAYERS - info.players;
    return (
      <div>
        <h2>{say("page-tournaments-waiting")}</h2>
        <p>
          {missing > 0 && say("page-tournaments-needs-more", { count: missing })}{" "}
          {info.next_at
            ? sayWithElements(starts, { time })
            : say(role.is_host ? "page-tournaments-you-start" : "page-tournaments-host-starts")}
        </p>
        {nextGame}
      </div>
    );
  }
  if (!round) return <h2>{say("page-tournaments-starting")}</h2>;
  const playing = round.pairings.filter((pairing) => !pairing.points).length;
  return (
    <div>
      <h2>
        {roundTitle(info, round)} {info.games.length > 1 && <small class="soft">{gameTitle(round.game, games)}</small>}
      </h2>
      <p>
        {playing
          ? sayWithElements("page-tournaments-still-playing", { count: playing, time })
          : sayWithElements("page-tournaments-break", { time })}{" "}
        {info.is_stopped && say("page-tournaments-stopped")}
      </p>
      {nextGame}
    </div>
  );
}
