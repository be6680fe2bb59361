/** The tables that this browser plays at, and the tokens that prove it. Each has its own key, so tabs can't clash. */
import type { Claimed, SeatInfo } from "../generated/tables";
import { hasMessage, message, readStored, remembered, request, type Text, writeStored } from "./kit";
import { storedNames } from "./kit/stored";
import { madeUpNameToSend } from "./seats";

const MOST_FINISHED = 200;
const MOST_SCENARIOS = 10;

export interface MyTable {
  id: string;
  game: string;
  /** The seats' tokens. */
  tokens: string[];
  hostToken: string | null;
  seats: number[];
  /** When it was last opened, in milliseconds since 1970. */
  opened: number;
  /** Who plays, and whose turn it was or who won, when last seen. Older pages stored these as English strings. */
  players: Text;
  standing: Text;
  over: boolean;
  /** Its rematch has been listed, so that one which is forgotten doesn't come back. */
  rematchListed?: boolean;
  /** "Only to my team" is ticked. */
  teamChat?: boolean;
  /** The number of the last line read in each of the chat's channels. */
  chatRead?: Record<string, number>;
  /** The page stopped the clock, and no player asked it to. */
  automaticPause?: boolean;
  /** A lesson, a puzzle or the coach, which "My games" leaves out. */
  isScenario?: boolean;
  /** How many of its tokens the profile has adopted. Those stop working when this device signs out. */
  adopted?: number;
}

export const myName = remembered("name", "");

// Where storage is forbidden, a game still lasts as long as the tab.
const unsaved = new Map<string, MyTable>();

export function myTable(id: string): MyTable | undefined {
  const found = readStored(`table.${id}`) as Partial<MyTable> | null;
  if (found?.id !== id || !Array.isArray(found.tokens) || !Array.isArray(found.seats)) return unsaved.get(id);
  return { ...blank(id), ...found, players: readText(found.players), standing: readText(found.standing) };
}

function readText(stored: Text | undefined): Text {
  return typeof stored === "string" || (stored && hasMessage(stored.id)) ? stored : "";
}

/** The latest first. */
function storedTables(): MyTable[] {
  const tables = storedNames("table.").flatMap((name) => myTable(name.slice("table.".length)) ?? []);
  return tables.sort((a, b) => b.opened - a.opened);
}

export function myTables(): MyTable[] {
  return storedTables().filter((table) => !table.isScenario);
}

export function forgetOldScenarioTables(): void {
  const tables = storedTables().filter((table) => table.isScenario);
  for (const old of tables.slice(MOST_SCENARIOS)) forgetTable(old.id);
}

export function keepTable(id: string, changes: Partial<MyTable>): void {
  const known = myTable(id);
  if (!known) {
    const finished = myTables().filter((table) => table.over);
    for (const old of finished.slice(MOST_FINISHED)) forgetTable(old.id);
  }
  const table = { ...(known ?? blank(id)), ...changes };
  unsaved.set(id, table);
  writeStored(`table.${id}`, table);
}

/** Changes a table only if this browser plays at it. */
export function amendTable(id: string, changes: Partial<MyTable>): void {
  if (myTable(id)) keepTable(id, changes);
}

/** Lists a rematch with the tokens of the table before, which work there too. Its seats are known on a visit. */
export function keepRematch(previous: string, id: string): void {
  const held = myTable(previous);
  if (!held) return;
  keepTable(previous, { rematchListed: true });
  if (myTable(id)) return;
  const { game, tokens, hostToken, players, teamChat, adopted } = held;
  keepTable(id, {
    game,
    tokens,
    hostToken,
    players,
    teamChat,
    adopted,
    standing: message("page-status-rematch-waiting"),
  });
}

export function forgetTable(id: string): void {
  unsaved.delete(id);
  writeStored(`table.${id}`, null);
}

export function forgetAdoptedTables(): void {
  for (const { id, adopted = 0 } of myTables()) if (adopted >= tokensFor(id).length) forgetTable(id);
}

export function tokensFor(id: string): string[] {
  const table = myTable(id);
  return table ? [...table.tokens, ...(table.hostToken ? [table.hostToken] : [])] : [];
}

export async function claimSeat(
  id: string,
  game: string,
  invite: string,
  seat: number | null,
  name: string,
  others: SeatInfo[] = [],
): Promise<void> {
  const { token, seat: claimed } = await request<Claimed>(`/api/tables/${id}/seats`, {
    invite,
    seat,
    name: name.trim() || madeUpNameToSend(seat ?? 0, others),
  });
  const { tokens, seats } = myTable(id) ?? blank(id);
  keepTable(id, { game, tokens: [...tokens, token], seats: [...seats, claimed] });
}

function blank(id: string): MyTable {
  return {
    id,
    game: "",
    tokens: [],
    hostToken: null,
    seats: [],
    opened: Date.now(),
    players: "",
    standing: "",
    over: false,
  };
}
