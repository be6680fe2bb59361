import type { Person } from "../generated/club";
import { Name, worded } from "../shell/kit";
import { Link } from "../shell/link";
import { nameOf } from "./terms";

/** A name, which links to its player's page if the reader may open that. */
export function Who({ person }: { person: Person }) {
  const name = <Name>{worded(nameOf(person))}</Name>;
  return person.id ? <Link href={`/players/${person.id}`}>{name}</Link> : name;
}
