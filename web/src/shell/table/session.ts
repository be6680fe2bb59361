import { batch, computed, effect, signal } from "@preact/signals";
import type { GameInfo, ServerFrame, TableInfo, Update, Welcome } from "../../generated/tables";
import { type Text, toast, worded } from "../kit";
import { openHelpSheets } from "../kit/help-sheets";
import { amendTable, keepRematch, myTable, tokensFor } from "../my-tables";
import { Playback, sightFor } from "../play/playback";
import type { Advice } from "../screen";
import { withWordedNames } from "../seats";
import { profile } from "../stored-profile";
import { viewerSecret } from "../viewer";
import { ChatState } from "./chat-state";
import { Clock } from "./clock";
import { type Command, Connection } from "./connection";
import { LIGHT } from "./light";

/** This device's state at a table: what the server has sent, whose view is shown, and the commands to send. */
export class Session {
  readonly welcome = signal<Welcome | null>(null);
  readonly table;
  /** When `table` came, by `performance.now()`. */
  tableAt = performance.now();
  readonly chat: ChatState;
  readonly clock: Clock;
  /** The newest update, which may not have been shown yet. */
  readonly latest = signal<Update | null>(null);
  /** A fault on the server, until the match moves on. */
  readonly trouble = signal<Text | null>(null);
  readonly playback = new Playback((update) => sightFor(update, this.viewSeat.peek()));
  readonly connection: Connection;

  private readonly sending = signal(false);
  private readonly chosen = signal<{ seat: number; step: number } | null>(null);
  private lastViewSeat: number | null = null;
  private readonly stopEffects: (() => void)[];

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
      return chosen && chosen.step === this.latest.value?.step ? chosen.seat : null;
    }
    const due = this.due.value;
    this.lastViewSeat = due.find((seat) => seat === chosen?.seat) ?? due[0] ?? this.lastViewSeat ?? mine[0] ?? null;
    return this.lastViewSeat;
  });

  /** The seat to which the device must be passed. */
  readonly curtain = computed(() => (this.viewSeat.value === null && !this.busy.value ? this.due.value[0] : undefined));

  /** Every person who is playing is at this device, so a pause needs nobody else's consent. */
  readonly isAlone = computed((): boolean => {
    const mine = this.mine.value;
    return mine.length > 0 && this.table.value.seats.every((seat, number) => seat.bot || mine.includes(number));
  });

  private readonly mustStopClock = computed((): boolean => {
    if (this.table.value.terms?.tournament) return false;
    // A screen that is still loading may take longer over the opening than the clock allows for.
    const isBeforeFirstCurtain = this.latest.value?.step === 0 && this.viewSeat.value === null;
    return this.isAlone.value && (openHelpSheets.value > 0 || this.curtain.value !== undefined || isBeforeFirstCurtain);
  });

  constructor(
    readonly game: GameInfo,
    table: TableInfo,
    words: boolean,
  ) {
    this.table = signal(withWordedNames(table));
    if (table.previous) keepRematch(table.previous, table.id);
    this.chat = new ChatState(table.id, this.mine);
    this.connection = new Connection(
      table.id,
      () => ({
        type: "hello",
        tokens: [...tokensFor(table.id), ...profileKeys()],
        words,
        viewer: viewerSecret(),
        light: LIGHT,
      }),
      (message) => batch(() => this.receive(message)),
    );
    this.clock = new Clock({
      mustStop: this.mustStopClock,
      send: async (paused) => (await this.connection.send({ type: "pause", paused })).type === "ack",
      wasAutomatic: myTable(table.id)?.automaticPause === true,
    });
    this.stopEffects = [
      effect(() => amendTable(table.id, { automaticPause: this.clock.automatic.value })),
      effect(() => {
        if (this.connection.state.value !== "open") this.clock.forget();
      }),
    ];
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

  readonly preview = async (action: unknown): Promise<unknown> => {
    const seat = this.viewSeat.peek();
    if (seat === null) return null;
    const answer = await this.connection.send({ type: "preview", seat, action: action as Record<string, unknown> });
    return answer.type === "preview" ? answer.preview : null;
  };

  /** False if the server refused, in which case the user has been told why. */
  async command(command: Command): Promise<boolean> {
    const answer = await this.connection.send(command);
    if (answer.type === "refused") toast(worded(answer.message_data));
    return answer.type !== "refused";
  }

  close(): void {
    for (const stop of this.stopEffects) stop();
    this.clock.close();
    this.connection.close();
    this.playback.stop();
  }

  private receive(message: ServerFrame): void {
    switch (message.type) {
      case "welcome":
        this.welcome.value = message;
        this.adopt(message.table);
        this.chat.start(message.chat);
        break;
      case "table":
        this.adopt(message.table);
        break;
      case "chat":
        this.chat.add(message);
        break;
      case "clock":
        this.clock.receive(message);
        break;
      case "trouble":
        this.trouble.value = message.text_data;
        break;
      case "update":
        this.clock.receive(message);
        this.follow(message);
    }
  }

  private adopt(table: TableInfo): void {
    this.tableAt = performance.now();
    this.table.value = withWordedNames(table);
  }

  private follow(update: Update): void {
    const known = this.latest.peek();
    this.latest.value = update;
    if (known?.step !== update.step) this.trouble.value = null;
    const viewers = (of: Update) => of.sights.map((sight) => sight.seat).join();
    if (!update.catch_up || (update.step === 0 && !known)) this.playback.push(update);
    else if (!known || known.step !== update.step || viewers(known) !== viewers(update)) this.playback.jump([update]);
  }
}

const NO_SEATS: number[] = [];

function profileKeys(): string[] {
  const key = profile.peek()?.key;
  return key ? [key] : [];
}
