import { useContext } from "preact/hooks";
import type { Pairing, TournamentInfo } from "../../generated/tournaments";
import { classes, media, say } from "../../shell/kit";
import { Link } from "../../shell/link";
import { EntrantName, Entrants } from "./entrants";
import { ResultLink, tableLink } from "./match-card";
import { useRoundTurner } from "./round-turner";
import { stageTitle } from "./words";
import "./bracket.css";

const isPhone = media("(max-width: 700px)");
const isNarrow = media("(max-width: 1100px)");
const isBigScreen = media("(min-width: 1700px)");

function stagesThatFit(): number {
  return isPhone.value ? 1 : isNarrow.value ? 3 : isBigScreen.value ? 5 : 4;
}

interface TieProps {
  lines: (number | null)[];
  matches: Pairing[];
  winner?: number | null;
  /** What an empty line says. */
  empty: string;
}

/** The card opens its latest table, and each square its own. */
function Tie({ lines, matches, winner, empty }: TieProps) {
  const { mine } = useContext(Entrants);
  const latest = matches.at(-1);
  const link = latest && tableLink(latest);
  const isMine = mine !== null && lines.includes(mine);
  return (
    <div class={classes("match-card", isMine && "mine", latest && !latest.points && "playing")}>
      {link && (
        <Link class="whole-card" href={link} label={say("page-tournaments-open-table")}>
          {null}
        </Link>
      )}
      <div>
        {lines.map((number, line) => (
          <div key={line} class={classes("match-line", !!winner && (number === winner ? "won" : "lost"))}>
            {number === null ? <span class="soft">{empty}</span> : <EntrantName number={number} />}
            <span class="results">
              {number !== null &&
                matches.map((match) => <ResultLink key={match.table} pairing={match} entrant={number} />)}
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}

function Stage({ info, stage }: { info: TournamentInfo; stage: number }) {
  const lines = info.bracket[stage] ?? [];
  const pairings = info.rounds.flatMap((round) => (round.stage === stage ? round.pairings : []));
  const hasBegun = stage < info.bracket.length - 1;
  const empty = hasBegun ? say("page-tournaments-no-opponent") : "…";
  return (
    <section>
      <h3>{stageTitle(info, stage)}</h3>
      <ol>
        {Array.from({ length: 2 ** (info.stages - stage - 1) }, (_, at) => {
          const tie = [lines[2 * at] ?? null, lines[2 * at + 1] ?? null];
          const matches = pairings.filter(({ entrants }) => tie.includes(entrants[0] ?? -1));
          return (
            <li key={at}>
              <Tie lines={tie} matches={matches} winner={info.bracket[stage + 1]?.[at]} empty={empty} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** As many stages as fit, from the one that is being played, until the reader turns to others. */
export function Bracket({ info }: { info: TournamentInfo }) {
  const count = Math.min(stagesThatFit(), info.stages);
  const last = info.stages - count;
  const { shown: first, buttons } = useRoundTurner(Math.min(info.rounds.at(-1)?.stage ?? 0, last), last);
  return (
    <section class="panel bracket">
      <header>
        <h2>{say("page-tournaments-bracket")}</h2>
        {buttons}
      </header>
      <div>
        {Array.from({ length: count }, (_, index) => (
          <Stage key={first + index} info={info} stage={first + index} />
        ))}
      </div>
    </section>
  );
}
