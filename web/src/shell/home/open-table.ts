import type { CreatedTable } from "../../generated/tables";
import { request } from "../kit";
import { claimSeat, keepTable } from "../my-tables";

export type Occupant = { kind: "here"; name: string } | { kind: "online" } | { kind: "bot"; bot: string };

/** Opens a table, sits down everyone who is at this device, and gives the table's id. */
export async function openTable(game: string, occupants: Occupant[], rules: Record<string, unknown>): Promise<string> {
  const players = occupants.map((occupant) => (occupant.kind === "bot" ? occupant.bot : "human"));
  const table = await request<CreatedTable>("/api/tables", { game, players, rules });
  keepTable(table.id, { game, hostToken: table.host_token });
  for (const [seat, occupant] of occupants.entries()) {
    if (occupant.kind === "here") await claimSeat(table.id, game, table.invite, seat, occupant.name);
  }
  return table.id;
}
