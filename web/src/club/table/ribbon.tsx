import { say } from "../../shell/kit";
import { Link } from "../../shell/link";
import type { Session } from "../../shell/table/session";
import { me } from "../profile";
import { termsOf } from "../terms";
import { duration } from "../time";
import { useSecondsLeft } from "./due";
import { nextTurnAfter } from "./next-turn";
import "./table.css";

function Deadline({ session }: { session: Session }) {
  const left = useSecondsLeft(session);
  return left === null ? null : <> · {say("page-club-move-within", { time: duration(left) })}</>;
}

/** What a line above the game says of an arranged table: its terms, and when a slow move is due. */
export default function Ribbon({ session }: { session: Session }) {
  const { id, terms, status } = session.table.value;
  if (!terms) return null;
  const isDue = terms.days !== null && status === "playing";
  const next = isDue && session.mine.value.length > 0 && !session.due.value.length && nextTurnAfter(id);
  const listed = status === "over" ? me.value?.tables.find((table) => table.id === id) : undefined;
  const [opponent, another] = listed?.players.filter((person) => person.id && person.id !== me.value?.id) ?? [];
  return (
    <>
      <span>
        {termsOf(isDue ? { ...terms, days: null } : terms)}
        {isDue && <Deadline session={session} />}
      </span>
      {next && <Link href={`/t/${next}`}>{say("page-club-next-game")}</Link>}
      {opponent && !another && (
        <Link href={`/players/${opponent.id}`}>{say("page-club-their-page", { name: opponent.name })}</Link>
      )}
    </>
  );
}
