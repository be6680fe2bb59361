import { useContext } from "preact/hooks";
import type { Pairing } from "../../generated/tournaments";
import { classes, Icon, say } from "../../shell/kit";
import { Link } from "../../shell/link";
import { EntrantName, Entrants } from "./entrants";
import { entrantName, pointsText } from "./words";
import "./match-card.css";

export function tableLink({ table, ending }: Pairing): string | undefined {
  return table && ending !== "deleted" ? `/t/${table}` : undefined;
}

export function pointsOf(pairing: Pairing, entrant: number): number | undefined {
  return pairing.points?.[pairing.entrants.indexOf(entrant)];
}

export function outcomeOf(points: number | undefined): "playing" | "won" | "drawn" | "lost" {
  if (points === undefined) return "playing";
  return points === 1 ? "won" : points ? "drawn" : "lost";
}

/** How a match stands, unless its points say it all. */
function MatchNote({ pairing: { points, ending } }: { pairing: Pairing }) {
  if (!points) {
    return (
      <span class="match-note live">
        <Icon name="eye" /> {say("page-club-watch")}
      </span>
    );
  }
  return <span class="match-note">{say("page-tournaments-ending", { ending: ending ?? "" })}</span>;
}

/** A small square with what an entrant scored in a match, which opens its table. */
export function ResultLink({ pairing, entrant }: { pairing?: Pairing; entrant: number }) {
  const { byNumber } = useContext(Entrants);
  if (!pairing) return <span class="result" />;
  const points = pointsOf(pairing, entrant);
  const opponent = byNumber.get(pairing.entrants.find((number) => number !== entrant) ?? -1);
  const outcome = outcomeOf(points);
  const about = opponent
    ? say("page-tournaments-result", { outcome, opponent: entrantName(opponent) })
    : say("page-tournaments-ending", { ending: "bye" });
  const link = tableLink(pairing);
  const shown = points === undefined ? <Icon name="eye" /> : pointsText(points);
  return link ? (
    <Link class={classes("result", outcome)} href={link} label={about}>
      {shown}
    </Link>
  ) : (
    <span class={classes("result", outcome)} title={about}>
      {shown}
    </span>
  );
}

/** One match of a Swiss, which opens its table. */
export function MatchCard({ pairing }: { pairing: Pairing }) {
  const { mine } = useContext(Entrants);
  const link = tableLink(pairing);
  const card = classes("match-card", pairing.entrants.includes(mine ?? -1) && "mine");
  const lines = (
    <>
      <div>
        {pairing.entrants.map((number) => {
          const points = pointsOf(pairing, number);
          return (
            <div key={number} class={classes("match-line", outcomeOf(points))}>
              <EntrantName number={number} />
              <b>{points !== undefined && pointsText(points)}</b>
            </div>
          );
        })}
      </div>
      <MatchNote pairing={pairing} />
    </>
  );
  return link ? (
    <Link class={card} href={link}>
      {lines}
    </Link>
  ) : (
    <div class={card}>{lines}</div>
  );
}
