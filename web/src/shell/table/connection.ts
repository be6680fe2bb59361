import { signal } from "@preact/signals";
import type { Ack, ClientFrame, Hello, Hint, Ping, Preview, Refused, ServerFrame } from "../../generated/tables";
import { say } from "../kit";
import { LightReader } from "./light";

const BEAT_MS = 1500;
// Silence is counted in beats, not seconds, so that a page which was frozen doesn't drop a good connection.
const PING_AFTER_BEATS = 2;
const STALLED_AFTER_BEATS = 6;
const MOST_TIMEOUT_FACTOR = 4;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 8000;
const FINAL_REFUSALS = ["locked", "removed", "revoked", "no-table", "no-shop", "damaged"];
// Sent again, these could apply to whoever has sat down since, pause at the wrong time, or spend coins twice.
const NOT_RESENT = ["remove", "hand-over", "free-seat", "pause", "pledge"];

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Command = WithoutId<Exclude<ClientFrame, Hello | Ping>>;
export type Answer = Ack | Hint | Preview | Refused;

/** A table's socket. It notices a stall, connects again, and resends whatever wasn't answered. */
export class Connection<
  Out extends { type: string } = Command,
  In extends { type: string } = ServerFrame,
  Reply = Answer,
> {
  readonly state = signal<"connecting" | "open" | "lost" | "refused">("connecting");
  /** Why the server last turned the connection away. */
  readonly refusal = signal<Refused | null>(null);

  private socket: WebSocket | null = null;
  private welcomed = false;
  private readonly unanswered = new Map<number, { command: Out; settle(answer: Reply): void }>();
  private lastId = 0;
  private silentBeats = 0;
  private failures = 0;
  private retry: number | undefined;
  private readonly beatTimer: number;
  private readonly listening = new AbortController();

  constructor(
    private readonly tableId: string,
    private readonly hello: () => { type: "hello" },
    private readonly onMessage: (message: In) => void,
    private readonly options = { route: "socket", beatMs: BEAT_MS },
  ) {
    this.beatTimer = setInterval(() => this.beat(), options.beatMs);
    const { signal } = this.listening;
    const hurry = () => !this.socket && !document.hidden && this.connect();
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    this.connect();
  }

  /** Resolves with the server's answer, however many connections that takes. */
  send(command: Out): Promise<Reply> {
    const id = ++this.lastId;
    if (this.welcomed) this.write({ ...command, id });
    return new Promise((settle) => this.unanswered.set(id, { command, settle }));
  }

  /** Starts afresh, with the tokens as they now are. */
  connect(): void {
    this.closeSocket();
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/api/tables/${this.tableId}/${this.options.route}`,
    );
    socket.onopen = () => this.write(this.hello());
    socket.binaryType = "arraybuffer";
    this.listen(socket);
    this.socket = socket;
    this.silentBeats = 0;
  }

  close(): void {
    this.closeSocket();
    clearInterval(this.beatTimer);
    this.listening.abort();
  }

  /** Unpacking a frame takes a while, and nothing that came after it may be dealt with first. */
  private listen(socket: WebSocket): void {
    const light = new LightReader();
    let earlier = Promise.resolve();
    const inTurn = (read: () => unknown) => {
      earlier = earlier
        .then(read)
        .catch(reportError)
        .then((frame) => {
          if (this.socket !== socket) return;
          // After a frame that can't be read, only a new connection can make sense of the next.
          if (frame) this.receive(frame as ServerFrame);
          else this.lose();
        })
        .catch(reportError);
    };
    socket.onmessage = ({ data }) => inTurn(() => (typeof data === "string" ? JSON.parse(data) : light.read(data)));
    socket.onclose = () => inTurn(() => null);
  }

  private receive(message: ServerFrame): void {
    this.silentBeats = 0;
    if (message.type === "pong") this.failures = 0;
    if ("id" in message && message.id !== null) {
      this.settle(message.id, message);
      return;
    }
    this.onMessage(message as unknown as In);
    if (message.type === "welcome" && !this.welcomed) this.resume();
    if (message.type !== "refused") return;
    this.refusal.value = message;
    if (FINAL_REFUSALS.includes(message.rule)) {
      this.close();
      this.state.value = "refused";
    }
  }

  private resume(): void {
    this.welcomed = true;
    this.state.value = "open";
    this.refusal.value = null;
    for (const [id, { command }] of this.unanswered) this.write({ ...command, id });
  }

  private settle(id: number, answer: Answer): void {
    this.unanswered.get(id)?.settle(answer as Reply);
    this.unanswered.delete(id);
  }

  private beat(): void {
    if (!this.socket) return;
    this.silentBeats++;
    if (this.silentBeats >= STALLED_AFTER_BEATS * this.timeoutFactor()) this.lose();
    else if (this.silentBeats === PING_AFTER_BEATS && this.welcomed) this.write({ type: "ping" });
  }

  private timeoutFactor(): number {
    // A link that is merely slow must get through in the end, so each failure gives the next try more time.
    return Math.min(1 + this.failures / 2, MOST_TIMEOUT_FACTOR);
  }

  private lose(): void {
    this.closeSocket();
    this.state.value = "lost";
    for (const [id, { command }] of this.unanswered) {
      if (!NOT_RESENT.includes(command.type)) continue;
      const dropped = say("page-table-dropped");
      this.settle(id, { type: "refused", id, rule: "connection", message: dropped, message_data: dropped });
    }
    // The jitter keeps a crowd from returning all at once.
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), delay);
  }

  private closeSocket(): void {
    clearTimeout(this.retry);
    this.welcomed = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private write(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
