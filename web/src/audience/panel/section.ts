/** What the panel's three sections share. */
import type { Controls } from "../../generated/shop";
import { messageOf, toast } from "../../shell/kit";
import type { ShopCommand, ShopConnection } from "../connection";
import type { Shop } from "../shop";

export interface SectionProps extends Shop {
  connection: ShopConnection;
  controls: Controls;
}

/** Sends a command, and shows a refusal as a toast. */
export function change(connection: ShopConnection, command: ShopCommand): Promise<unknown> {
  return connection.ask(command).catch((error) => toast(messageOf(error)));
}
