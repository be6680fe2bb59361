/** What lies over any page: a table that is waiting, a challenge, or the player's own search. */
import { useEffect, useState } from "preact/hooks";
import type { MyTable, Seek } from "../generated/club";
import {
  announce,
  Button,
  IconButton,
  loadGames,
  messageOf,
  play,
  say,
  toast,
  useLoaded,
  useQuestion,
} from "../shell/kit";
import { Link } from "../shell/link";
import { isMidGame } from "../shell/mid-game";
import { myTable } from "../shell/my-tables";
import { navigate, path } from "../shell/router";
import { titleOf } from "./games";
import { isTimeToOfferPush, PushOffer } from "./notify/offer";
import { me } from "./profile";
import { accept, searching, withdraw } from "./seeking";
import { termsOf } from "./terms";
import "./notices.css";

// Time to read the result of the match that has just ended.
const AFTER_MATCH_MS = 4000;

const showFailure = (error: unknown) => toast(messageOf(error));

function isAwaitedAt(table: MyTable): boolean {
  const isOn = table.status === "playing" && table.terms !== null && !table.terms.days;
  return (isOn || (table.status === "waiting" && table.your_turn)) && !path.value.startsWith(`/t/${table.id}`);
}

/** Nobody is taken to a table that they have left, or to a match that another of their devices has begun. */
function WaitingTable({ table, game }: { table: MyTable; game: string }) {
  const [closed, setClosed] = useState(false);
  const [href, midGame] = [`/t/${table.id}`, isMidGame.value];
  const words = say(table.status === "waiting" ? "page-club-table-waiting" : "page-club-table-playing", { game });
  useEffect(() => {
    announce(words);
    if (myTable(table.id) || table.status !== "waiting") return;
    play("turn");
    if (midGame) return;
    const timer = setTimeout(() => navigate(href), path.peek().startsWith("/t/") ? AFTER_MATCH_MS : 0);
    return () => clearTimeout(timer);
  }, [midGame]);
  if (closed) return null;
  return (
    <div class="notice">
      <span>
        {words} {table.status === "waiting" && <small class="soft">{say("page-club-table-waiting-about")}</small>}
      </span>
      <Link class="button primary small" href={href}>
        {say("page-club-go")}
      </Link>
      <IconButton icon="close" label={say("page-common-close")} onClick={() => setClosed(true)} />
    </div>
  );
}

function Challenge({ seek, game }: { seek: Seek; game: string }) {
  const [closed, setClosed] = useState(false);
  const words = say("page-club-challenges-you", { name: seek.player.name, game });
  useEffect(() => announce(words), []);
  useQuestion(seek.id);
  if (closed) return null;
  return (
    <div class="notice guarded">
      <span>
        {words} <small class="soft">{termsOf(seek, seek.seats)}</small>
      </span>
      <div class="row">
        <Button kind="primary" size="small" onClick={() => accept(seek).catch(showFailure)}>
          {say("page-club-accept")}
        </Button>
        <Button size="small" onClick={() => withdraw(seek).then(() => setClosed(true), showFailure)}>
          {say("page-club-decline")}
        </Button>
      </div>
    </div>
  );
}

function Searching({ seek }: { seek: Seek }) {
  return (
    <div class="notice">
      <span>
        <Link href="/club">
          {seek.opponent ? say("page-club-waiting-for", { name: seek.opponent.name }) : say("page-club-searching")}
        </Link>
      </span>
      <IconButton icon="close" label={say("page-club-stop")} onClick={() => withdraw(seek).catch(showFailure)} />
    </div>
  );
}

export function ClubNotices() {
  const { value: games } = useLoaded(loadGames, []);
  const [at, seek, midGame] = [path.value, searching.value, isMidGame.value];
  const table = me.value?.tables.find(isAwaitedAt);
  // These two pages list the challenges themselves.
  const challenge =
    midGame || at === "/" || at === "/club" ? undefined : me.value?.challenges.find(({ days }) => !days);
  const shown =
    (table && <WaitingTable key={table.id} table={table} game={titleOf(games, table.game)} />) ||
    (challenge && <Challenge key={challenge.id} seek={challenge} game={titleOf(games, challenge.game)} />) ||
    (seek && at !== "/club" && !midGame && <Searching seek={seek} />) ||
    (isTimeToOfferPush() && <PushOffer />);
  return games && shown ? (
    <aside class="club-notices" aria-label={say("page-club-title")}>
      {shown}
    </aside>
  ) : null;
}
