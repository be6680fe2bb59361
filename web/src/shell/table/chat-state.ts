import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ChatLine } from "../../generated/tables";
import { amendTable, myTable } from "../my-tables";

const MOST_LINES = 400;

/** Each channel numbers its own lines. */
const channelOf = (line: ChatLine) => (line.team ? `side-${(line.seat ?? 0) % 2}` : "table");

/** What outlasts the chat's sheet. A player's browser also stores the choice of team, and how far they have read. */
export class ChatState {
  readonly lines = signal<ChatLine[]>([]);
  readonly draft = signal("");
  readonly teamOnly;
  private readonly read;

  readonly unread = computed(() =>
    this.lines.value.filter(
      (line) => line.number > (this.read.value?.[channelOf(line)] ?? 0) && !this.mine.value.includes(line.seat ?? -1),
    ),
  );

  constructor(
    private readonly tableId: string,
    private readonly mine: ReadonlySignal<number[]>,
  ) {
    const stored = myTable(tableId);
    this.teamOnly = signal(stored?.teamChat === true);
    this.read = signal(stored?.chatRead);
  }

  /** On a first visit, what was said before doesn't count as unread. */
  start(lines: ChatLine[]): void {
    this.lines.value = lines;
    if (!this.read.peek()) this.markRead();
  }

  add(line: ChatLine): void {
    this.lines.value = [...this.lines.peek().slice(1 - MOST_LINES), line];
  }

  markRead(): void {
    this.read.value = Object.fromEntries(this.lines.peek().map((line) => [channelOf(line), line.number]));
    amendTable(this.tableId, { chatRead: this.read.peek() });
  }

  setTeamOnly(teamChat: boolean): void {
    this.teamOnly.value = teamChat;
    amendTable(this.tableId, { teamChat });
  }
}
