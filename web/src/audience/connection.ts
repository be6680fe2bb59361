/** The socket to a table's shop, and the latest frame of each kind. */
import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Ack, ClientFrame, Controls, Found, Hello, Purse, Refused, ServerFrame, Welcome } from "../generated/shop";
import { loadWords, say, worded } from "../shell/kit";
import { Connection } from "../shell/table/connection";
import type { Shop } from "./shop";

// Thousands of phones may be connected, so each pings far less often than a player does.
const BEAT_MS = 5000;

type Greeting = Partial<Omit<Hello, "type">>;
type Optional<Message> = Message extends { type: infer Type } ? { type: Type } & Partial<Omit<Message, "id">> : never;
export type ShopCommand = Optional<Extract<ClientFrame, { id: number }>>;

export class ShopConnection {
  readonly shop = signal<Shop | null>(null);
  readonly purse = signal<Purse | null>(null);
  readonly controls = signal<Controls | null>(null);
  readonly connected = computed(() => this.socket.state.value === "open");
  /** Why the server last turned this connection away. */
  readonly refusal = computed(() => {
    const refused = this.socket.refusal.value;
    return refused ? worded(refused.message_data) : undefined;
  });

  private readonly socket: Connection<ShopCommand, ServerFrame, Ack | Found | Refused>;
  private welcome?: Welcome;

  constructor(tableId: string, greeting: Greeting) {
    const hello = () => ({ type: "hello" as const, ...greeting });
    this.socket = new Connection(tableId, hello, (message) => this.receive(message), {
      route: "audience",
      beatMs: BEAT_MS,
    });
  }

  close(): void {
    this.socket.close();
  }

  /** Rejects with an error whose message is fit to show. */
  async ask<Reply extends Ack | Found = Ack>(command: ShopCommand): Promise<Reply> {
    if (!this.connected.peek()) throw new Error(say("page-shop-connection-down"));
    const answer = await this.socket.send(command);
    if (answer.type === "refused") throw new Error(worded(answer.message_data));
    return answer as Reply;
  }

  private receive(message: ServerFrame): void {
    if (message.type === "welcome") this.welcome = message;
    else if (message.type === "purse") this.purse.value = message;
    else if (message.type === "controls") this.controls.value = message;
    else if (message.type === "board" && this.welcome) void this.show({ welcome: this.welcome, board: message });
  }

  private async show(shop: Shop): Promise<void> {
    await loadWords(`games/${shop.welcome.game}`);
    this.shop.value = shop;
  }
}

/** What each part of the viewer's page is given. */
export interface ViewerProps {
  connection: ShopConnection;
  shop: Shop;
  purse: Purse;
}

export function useShopConnection(tableId: string, greeting: Greeting): ShopConnection {
  const connection = useMemo(() => new ShopConnection(tableId, greeting), [tableId]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}
