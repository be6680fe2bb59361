import type { CreatedTable } from "../../generated/tables";
import { request } from "../kit";
import { claimSeat, keepTable } from "../my-tables";

export type Sitter = { kind: "here"; name: string } | { kind: "online" } | { kind: "bot"; bot: string };

/** Opens a table, sits down everyone who is at this device, and gives the table's id. */
export async function openTable(game: string, sitters: Sitter[], rules: Record<string, unknown>): Promise<string> {
  const players = sitters.map((sitter) => (sitter.kind === "bot" ? sitter.bot : "human"));
  const table = await request<CreatedTable>("/api/tables", { game, players, rules });
  keepTable(table.id, { game, hostToken: table.host_token });
  for (const [seat, sitter] of sitters.entries()) {
    if (sitter.kind === "here") await claimSeat(table.id, game, table.invite, seat, sitter.name);
  }
  return table.id;
}
