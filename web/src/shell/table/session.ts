import { batch, computed, signal } from "@preact/signals";
import type { ChatLine, GameInfo, ServerFrame, TableInfo, Update, Welcome } from "../../generated/tables";
import { toast, worded } from "../kit";
import { tokensFor } from "../my-tables";
import { Playback, sightFor } from "../play/playback";
import type { Advice } from "../screen";
import { withWordedNames } from "../seats";
import { type Command, Connection } from "./connection";

const MOST_CHAT_LINES = 400;

/** This device's state at a table: what the server has sent, whose view is shown, and the commands to send. */
export class Session {
  readonly welcome = signal<Welcome | null>(null);
  readonly table;
  readonly chat = signal<ChatLine[]>([]);
  /** The newest update, which may not have been shown yet, and when it came. */
  readonly latest = signal<{ update: Update; at: number } | null>(null);
  readonly playback = new Playback((update) => sightFor(update, this.viewSeat.peek()));
  readonly connection: Connection;

  private readonly sending = signal(false);
  private readonly chosen = signal<{ seat: number; step: number } | null>(null);
  private lastViewSeat: number | null = null;

  readonly mine = computed(() => this.welcome.value?.seats ?? NO_SEATS);
  readonly busy = computed(() => this.sending.value || this.playback.playing.value);

  /** The seats at this device that must act in the view being shown. */
  readonly due = computed(() => this.mine.value.filter((seat) => this.playback.shown.value?.to_act.includes(seat)));

  readonly viewSeat = computed((): number | null => {
    const mine = this.mine.value;
    if (mine.length < 2) return mine[0] ?? null;
    const chosen = this.chosen.value;
    if (this.game.has_secrets) {
      // Everyone watches what happens. A seat's own view lasts from the curtain's rise until the next move.
      return chosen && chosen.step === this.latest.value?.update.step ? chosen.seat : null;
    }
    const due = this.due.value;
    this.lastViewSeat = due.find((seat) => seat === chosen?.seat) ?? due[0] ?? this.lastViewSeat ?? mine[0] ?? null;
    return this.lastViewSeat;
  });

  /** The seat to which the device must be passed. */
  readonly curtain = computed(() => (this.viewSeat.value === null && !this.busy.value ? this.due.value[0] : undefined));

  constructor(
    readonly game: GameInfo,
    table: TableInfo,
    words: boolean,
  ) {
    this.table = signal(withWordedNames(table));
    this.connection = new Connection(
      table.id,
      () => ({ type: "hello", tokens: tokensFor(table.id), words }),
      (message) => batch(() => this.receive(message)),
    );
  }

  readonly lookAs = (seat: number): void => {
    this.chosen.value = { seat, step: this.playback.shown.peek()?.step ?? 0 };
  };

  readonly act = async (action: unknown): Promise<boolean> => {
    const [seat, shown] = [this.viewSeat.peek(), this.playback.shown.peek()];
    if (seat === null || !shown || this.busy.peek()) return false;
    this.sending.value = true;
    const done = await this.command({ type: "act", seat, step: shown.step, action: action as Record<string, unknown> });
    this.sending.value = false;
    return done;
  };

  readonly hint = async (): Promise<Advice<unknown> | null> => {
    const seat = this.viewSeat.peek();
    const answer = seat === null ? null : await this.connection.send({ type: "hint", seat });
    if (answer?.type === "refused") toast(worded(answer.message_data));
    return answer?.type === "hint" ? answer.advice : null;
  };

  /** False if the server refused, in which case the user has been told why. */
  async command(command: Command): Promise<boolean> {
    const answer = await this.connection.send(command);
    if (answer.type === "refused") toast(worded(answer.message_data));
    return answer.type !== "refused";
  }

  close(): void {
    this.connection.close();
    this.playback.stop();
  }

  private receive(message: ServerFrame): void {
    switch (message.type) {
      case "welcome":
        this.welcome.value = message;
        this.table.value = withWordedNames(message.table);
        this.chat.value = message.chat;
        break;
      case "table":
        this.table.value = withWordedNames(message.table);
        break;
      case "chat":
        this.chat.value = [...this.chat.peek().slice(1 - MOST_CHAT_LINES), message];
        break;
      case "update":
        this.follow(message);
    }
  }

  private follow(update: Update): void {
    const known = this.latest.peek()?.update;
    this.latest.value = { update, at: performance.now() };
    const viewers = (of: Update) => of.sights.map((sight) => sight.seat).join();
    if (!update.catch_up || (update.step === 0 && !known)) this.playback.push(update);
    else if (!known || known.step !== update.step || viewers(known) !== viewers(update)) this.playback.jump([update]);
  }
}

const NO_SEATS: number[] = [];
