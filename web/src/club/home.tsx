/** The home page's parts for a player with a profile. They come from the server's lists, and load no table. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MyTable } from "../generated/club";
import type { GameInfo } from "../generated/tables";
import { GameArt } from "../shell/home/art/game-art";
import { Button, Choices, classes, message, say } from "../shell/kit";
import { Link } from "../shell/link";
import { titleOf } from "./games";
import { Paged } from "./paged";
import { me, refreshMe } from "./profile";
import { SeekSection } from "./seek-rows";
import { sync } from "./sync";
import { matchUp, nameOf, termsOf } from "./terms";
import { duration } from "./time";
import "./club.css";

const AT_FIRST = 6;

/** So that the page is drawn once, and nothing moves under a finger. */
export async function prepare(): Promise<void> {
  await sync();
  await refreshMe();
}

function standingOf({ status, players, seats, winner, your_turn }: MyTable): string {
  if (status === "waiting") return say("page-status-waiting");
  if (status === "playing") return your_turn ? say("page-status-your-turn") : say("page-club-their-turn");
  if (winner === null) return say("page-status-no-winner");
  if (seats.every((seat) => seat % 2 === winner)) return say("page-status-you-win");
  const names = players.filter((_, seat) => seat % 2 === winner).map((person) => nameOf(person));
  return say("page-status-winners", { names, count: names.length });
}

function TableCards({ tables, games }: { tables: MyTable[]; games: GameInfo[] }) {
  return (
    <ul>
      {tables.map((table) => {
        const { id, game, status, terms, due_at } = table;
        const left = terms?.days && due_at && status === "playing" && duration(due_at - Date.now() / 1000);
        return (
          <li key={id} class={classes(table.your_turn && "your-turn")}>
            <Link href={`/t/${id}`}>
              <GameArt game={game} />
              <div>
                <strong>{titleOf(games, game)}</strong>
                <span class="soft">
                  {matchUp(table.players, status === "waiting" ? message("page-status-free-seat") : undefined)}
                </span>
                <span>
                  <b class={classes(status !== "over" && "live")}>{standingOf(table)}</b>
                  {terms && (
                    <span class="soft"> · {left ? say("page-club-time-left", { time: left }) : termsOf(terms)}</span>
                  )}
                </span>
              </div>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

/** What is waiting for the player, or else `children`. */
export function Lead({ games, children }: { games: GameInfo[]; children: ComponentChildren }) {
  const [all, setAll] = useState(false);
  const { tables = [], challenges = [] } = me.value ?? {};
  const due = tables.filter((table) => table.your_turn).sort((a, b) => (a.due_at ?? 1e12) - (b.due_at ?? 1e12));
  if (!due.length && !challenges.length) return <>{children}</>;
  return (
    <>
      <h1 class="sr-only">{say("page-home-heading")}</h1>
      {due.length > 0 && (
        <section class="my-games stack club-lead" aria-labelledby="your-turn">
          <h2 id="your-turn">{say("page-status-your-turn")}</h2>
          <TableCards tables={all ? due : due.slice(0, AT_FIRST)} games={games} />
          {!all && due.length > AT_FIRST && (
            <Button onClick={() => setAll(true)}>{say("page-home-show-all", { count: due.length })}</Button>
          )}
        </section>
      )}
      <SeekSection title={say("page-club-challenges")} seeks={challenges} games={games} />
    </>
  );
}

function AllGames({ games }: { games: GameInfo[] }) {
  const [over, setOver] = useState(false);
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
      <Paged<MyTable> path={`/api/me/tables?over=${over}`} empty={say("page-club-none-yet")}>
        {(tables) => <TableCards tables={tables} games={games} />}
      </Paged>
    </>
  );
}

/** Those that `Lead` leaves out. */
export function otherTables(): MyTable[] {
  return me.value?.tables.filter((table) => !table.your_turn) ?? [];
}

export function MyGames({ games }: { games: GameInfo[] }) {
  const [all, setAll] = useState(false);
  const [others, seeks] = [otherTables(), me.value?.seeks ?? []];
  return (
    <>
      {others.length > 0 && (
        <section class="my-games stack" aria-labelledby="my-games">
          <h2 id="my-games">{say("page-home-my-games")}</h2>
          {all ? <AllGames games={games} /> : <TableCards tables={others.slice(0, AT_FIRST)} games={games} />}
          {!all && others.length > AT_FIRST && (
            <Button onClick={() => setAll(true)}>{say("page-club-show-all")}</Button>
          )}
        </section>
      )}
      <SeekSection title={say("page-club-own-seeks")} seeks={seeks.filter(({ days }) => days)} games={games} />
    </>
  );
}
