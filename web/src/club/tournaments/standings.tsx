import { useContext } from "preact/hooks";
import type { Pairing, Placing, TournamentInfo } from "../../generated/tournaments";
import { classes, media, Panel, say } from "../../shell/kit";
import { EntrantName, Entrants } from "./entrants";
import { ResultLink } from "./match-card";
import { pointsText } from "./words";
import "./standings.css";

export const FITS_ONE_COLUMN = 16;
const ROWS_A_SCREEN = 20;
const isBigScreen = media("(min-width: 1700px)");

/** For each round, each entrant's match. */
function matchesByEntrant({ rounds }: TournamentInfo): Map<number, Pairing>[] {
  return rounds.map(({ pairings }) => new Map(pairings.flatMap((p) => p.entrants.map((number) => [number, p]))));
}

function Rows({ rows, matches }: { rows: Placing[]; matches: Map<number, Pairing>[] }) {
  const { mine } = useContext(Entrants);
  return (
    <table>
      <thead>
        <tr>
          <th class="place">
            <span class="sr-only">{say("page-tournaments-place")}</span>
          </th>
          <th class="player">{say("page-tournaments-player")}</th>
          <th class="results">{say("page-tournaments-matches")}</th>
          <th class="points">{say("page-tournaments-points")}</th>
          <th class="tie-breaks">{say("page-tournaments-tie-breaks")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.entrant} class={classes(row.entrant === mine && "mine")}>
            <td class="place">{row.place}</td>
            <th class="player" scope="row">
              <EntrantName number={row.entrant} linked />
            </th>
            <td class="results">
              {matches.map((round, index) => (
                <ResultLink key={index} pairing={round.get(row.entrant)} entrant={row.entrant} />
              ))}
            </td>
            <td class="points">{pointsText(row.points)}</td>
            <td class="tie-breaks">{row.tie_breaks?.map(pointsText).join(" · ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A Swiss's standings. A big screen has room for two columns of them. */
export function Standings({ info }: { info: TournamentInfo }) {
  const { standings } = info;
  const matches = matchesByEntrant(info);
  const isSplit = isBigScreen.value && standings.length > FITS_ONE_COLUMN;
  const height = isSplit ? Math.min(ROWS_A_SCREEN, Math.ceil(standings.length / 2)) : standings.length;
  const columns = Array.from({ length: Math.ceil(standings.length / height) }, (_, index) =>
    standings.slice(index * height, (index + 1) * height),
  );
  return (
    <Panel title={say("page-tournaments-standings")} class="standings">
      <div>
        {columns.map((rows, index) => (
          <Rows key={index} rows={rows} matches={matches} />
        ))}
      </div>
    </Panel>
  );
}
