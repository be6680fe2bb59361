import { useContext } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import type { Pairing, TournamentInfo } from "../../generated/tournaments";
import { Entrants } from "./entrants";
import { MatchCard } from "./match-card";
import { useRoundTurner } from "./round-turner";
import { gameTitle, stageTitle } from "./words";

/** A Swiss's matches, a round at a time: the latest, until the reader turns back. */
export function Matches({ info, games }: { info: TournamentInfo; games: GameInfo[] }) {
  const { mine } = useContext(Entrants);
  const latest = info.rounds.length - 1;
  const { shown, buttons } = useRoundTurner(latest, latest);
  const round = info.rounds[shown];
  if (!round) return null;
  // The reader's own match comes first, and then those that can be watched.
  const rank = ({ entrants, points }: Pairing) => (entrants.includes(mine ?? -1) ? 0 : points ? 2 : 1);
  return (
    <section class="panel matches">
      <header>
        <h2>
          {stageTitle(info, shown)}{" "}
          {info.games.length > 1 && <small class="soft">{gameTitle(round.game, games)}</small>}
        </h2>
        {buttons}
      </header>
      <ul>
        {[...round.pairings]
          .sort((a, b) => rank(a) - rank(b))
          .map((pairing) => (
            <li key={pairing.entrants[0]}>
              <MatchCard pairing={pairing} />
            </li>
          ))}
      </ul>
    </section>
  );
}
