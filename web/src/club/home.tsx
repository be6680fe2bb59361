/** The home page's parts for a player with a profile. The server's lists load no table. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MyTable } from "../generated/club";
import type { GameInfo } from "../generated/tables";
import { AT_FIRST, GameList, type ListedGame } from "../shell/home/game-list";
import { useStoredGames } from "../shell/home/my-games";
import { Button, Choices, message, say } from "../shell/kit";
import { myTables } from "../shell/my-tables";
import { titleOf } from "./games";
import { Paged } from "./paged";
import { me, refreshMe, request } from "./profile";
import { Challenges, OwnSlowSeeks } from "./seek-rows";
import { sync } from "./sync";
import { matchUp, nameOf, termsOf } from "./terms";
import { duration } from "./time";
import "./club.css";

/** So that the page is drawn once, and nothing moves under a finger. */
export async function prepare(): Promise<void> {
  await sync();
  await refreshMe();
}

function standingOf({ status, players, seats, winner, your_turn, is_rematch }: MyTable): string {
  if (status === "waiting") return say(is_rematch ? "page-status-rematch-waiting" : "page-status-waiting");
  if (status === "playing") return your_turn ? say("page-status-your-turn") : say("page-club-their-turn");
  if (winner === null) return say("page-status-no-winner");
  if (seats.every((seat) => seat % 2 === winner)) return say("page-status-you-win");
  const names = players.filter((_, seat) => seat % 2 === winner).map((person) => nameOf(person));
  return say("page-status-winners", { names, count: names.length });
}

function entryOf(table: MyTable, games: GameInfo[]): ListedGame {
  const { id, game, status, terms, due_at } = table;
  const left = terms?.days && due_at && status === "playing" && duration(due_at - Date.now() / 1000);
  // A match of the club's can be lost by not coming to it.
  const hasDeadline = status === "playing" ? terms !== null : status === "waiting" && due_at !== null;
  const set = (forgotten: boolean) => request(`/api/me/tables/${id}`, { forgotten }, "PATCH").then(refreshMe);
  return {
    id,
    game,
    title: titleOf(games, game),
    players: matchUp(table.players, status === "waiting" ? message("page-status-free-seat") : undefined),
    standing: standingOf(table),
    note: left ? say("page-club-time-left", { time: left }) : terms ? termsOf(terms) : undefined,
    isOver: status === "over",
    isDue: table.your_turn,
    forgetting: hasDeadline ? undefined : { warning: say("page-club-forget-warning"), set },
  };
}

/** What is waiting for the player, or else `children`. */
export function Lead({ games, children }: { games: GameInfo[]; children: ComponentChildren }) {
  const [all, setAll] = useState(false);
  const { tables = [], challenges = [] } = me.value ?? {};
  const due = tables.filter((table) => table.your_turn).sort((a, b) => (a.due_at ?? 1e12) - (b.due_at ?? 1e12));
  // The list stays after its last game is forgotten, for the undo.
  const [hasForgotten, setHasForgotten] = useState(false);
  const hasDue = due.length > 0 || hasForgotten;
  if (!hasDue && !challenges.length) return <>{children}</>;
  return (
    <>
      <h1 class="sr-only">{say("page-home-heading")}</h1>
      {hasDue && (
        <section class="my-games stack club-lead" aria-labelledby="your-turn">
          <h2 id="your-turn">{say("page-status-your-turn")}</h2>
          <GameList
            listed={due.map((table) => entryOf(table, games))}
            most={all ? undefined : AT_FIRST}
            onForget={() => setHasForgotten(true)}
          />
          {!all && due.length > AT_FIRST && (
            <Button onClick={() => setAll(true)}>{say("page-home-show-all", { count: due.length })}</Button>
          )}
        </section>
      )}
      <Challenges games={games} />
    </>
  );
}

function AllGames({ games, hosted }: { games: GameInfo[]; hosted: ListedGame[] }) {
  const [over, setOver] = useState(false);
  const hostedHere = hosted.filter(({ isOver }) => isOver === over);
  return (
    <>
      <Choices
        label={say("page-club-lists")}
        class="unlabelled"
        value={over}
        options={[
          { value: false, label: say("page-club-in-play") },
          { value: true, label: say("page-club-finished") },
        ]}
        onChange={setOver}
      />
      <Paged<MyTable>
        path={`/api/me/tables?over=${over}`}
        empty={hostedHere.length ? undefined : say("page-club-none-yet")}
      >
        {(tables, first) => (
          <GameList
            key={first}
            listed={[...(first ? [] : hostedHere), ...tables.map((table) => entryOf(table, games))]}
          />
        )}
      </Paged>
    </>
  );
}

/** Those that `Lead` leaves out. */
const otherTables = () => me.value?.tables.filter((table) => !table.your_turn) ?? [];

/** The server lists tables by their seats, so only this browser knows of those that it hosts without one. */
const seatlessTables = () =>
  myTables().filter(
    ({ id, hostToken, tokens }) => hostToken && !tokens.length && !me.peek()?.tables.some((table) => table.id === id),
  );

export const hasMyGames = () => otherTables().length + seatlessTables().length > 0;

export function MyGames({ games }: { games: GameInfo[] }) {
  const [all, setAll] = useState(false);
  const hosted = useStoredGames(games, seatlessTables);
  const listed = [...hosted, ...otherTables().map((table) => entryOf(table, games))];
  listed.sort((a, b) => Number(a.isOver) - Number(b.isOver));
  const [hasForgotten, setHasForgotten] = useState(false);
  return (
    <>
      {(listed.length > 0 || hasForgotten) && (
        <section class="my-games stack" aria-labelledby="my-games">
          <h2 id="my-games">{say("page-home-my-games")}</h2>
          {all ? (
            <AllGames games={games} hosted={hosted} />
          ) : (
            <GameList listed={listed} most={AT_FIRST} onForget={() => setHasForgotten(true)} />
          )}
          {!all && listed.length > AT_FIRST && (
            <Button onClick={() => setAll(true)}>{say("page-club-show-all")}</Button>
          )}
        </section>
      )}
      <OwnSlowSeeks games={games} />
    </>
  );
}
