import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Placing } from "../../generated/tournaments";
import { Icon, Name, say } from "../../shell/kit";
import { Link } from "../../shell/link";
import { entrantName } from "./words";
import "./entrants.css";

/** Each entrant by their number, and which of them is the reader. */
export const Entrants = createContext({ byNumber: new Map<number, Placing>(), mine: null as number | null });

export function EntrantName({ number, linked }: { number: number; linked?: boolean }) {
  const { byNumber, mine } = useContext(Entrants);
  const entrant = byNumber.get(number);
  if (!entrant) return null;
  const name = <Name>{entrantName(entrant)}</Name>;
  return (
    <span class="entrant">
      {entrant.bot && <Icon name="bot" />}
      {linked && entrant.id ? <Link href={`/players/${entrant.id}`}>{name}</Link> : name}
      {number === mine && <span class="tag">{say("page-common-you")}</span>}
      {linked && entrant.absence && <span class="tag warn">{say(`page-tournaments-${entrant.absence}`)}</span>}
    </span>
  );
}
