import { useEffect, useState } from "preact/hooks";
import type { ChatLine } from "../../generated/tables";
import { classes, Dialog, IconButton, Name, say, worded } from "../kit";
import { myName } from "../my-tables";
import { NameField } from "../name-field";
import { ScrollingList } from "../play/log";
import { sightFor } from "../play/playback";
import { nameOf } from "../seats";
import type { Session } from "./session";
import "./chat.css";

const LONGEST_LINE = 500;
const PREVIEW_MS = 6000;

function Line({ line, side }: { line: ChatLine; side: number | undefined }) {
  return (
    <li class={classes(side !== undefined && `side-${side}`)}>
      <Name>{worded(nameOf(line))}</Name> {line.team && <span class="tag">{say("page-table-chat-team-tag")}</span>}
      {line.seat === null && <span class="tag">{say("page-table-chat-spectator-tag")}</span>} <bdi>{line.text}</bdi>
    </li>
  );
}

export function Chat({ session }: { session: Session }) {
  const [text, setText] = useState("");
  const [team, setTeam] = useState(false);
  const [nameless] = useState(!myName.peek());
  const { seats } = session.table.value;
  const seat = session.viewSeat.value ?? session.mine.value[0] ?? null;
  const latest = session.latest.value?.update;
  const mayTalk = !latest || sightFor(latest, seat).may_talk;

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim() || !mayTalk) return;
    setText("");
    const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const said = await session.command({ type: "say", text, seat, team, name: myName.peek(), key });
    if (!said) setText((typed) => typed || text);
  }

  return (
    <>
      <ScrollingList label={say("page-table-chat")}>
        {!session.chat.value.length && <p class="soft">{say("page-table-chat-empty")}</p>}
        <ol class="chat">
          {session.chat.value.map((line, index) => (
            <Line key={index} line={line} side={seats[line.seat ?? -1]?.side} />
          ))}
        </ol>
      </ScrollingList>
      <form class="chat-form" onSubmit={send}>
        {!mayTalk && <p class="soft">{say("page-table-chat-silence")}</p>}
        {seat === null && nameless && session.latest.value && <NameField />}
        {seat !== null && seats.length > 2 && (
          <label class="row">
            <input type="checkbox" checked={team} onChange={() => setTeam(!team)} /> {say("page-table-chat-team-only")}
          </label>
        )}
        <input
          dir="auto"
          aria-label={say("page-table-chat-message")}
          placeholder={team ? say("page-table-chat-team-placeholder") : say("page-table-chat-placeholder")}
          enterkeyhint="send"
          autocomplete="off"
          maxLength={LONGEST_LINE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton icon="send" label={say("page-table-chat-send")} type="submit" disabled={!mayTalk} />
      </form>
    </>
  );
}

/** Lies over the log's last line for a few seconds. Screen readers have heard it already. */
function ChatPreview({ line, side, onClick }: { line: ChatLine; side: number | undefined; onClick(): void }) {
  const [gone, setGone] = useState<ChatLine>();
  useEffect(() => {
    const timer = setTimeout(() => setGone(line), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [line]);
  if (gone === line) return null;
  return (
    <ol class="chat chat-preview" aria-hidden="true" onClick={onClick}>
      <Line line={line} side={side} />
    </ol>
  );
}

/** The chat where there is no room for it: a preview of each new line, and a button that counts what is unread. */
export function ChatButton({ session }: { session: Session }) {
  const lines = session.chat.value;
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState<ChatLine | undefined>();
  const isRead = (line: ChatLine) => line.number === read?.number && line.team === read.team;
  const unread = open ? 0 : lines.length - 1 - lines.findLastIndex(isRead);
  const last = lines.at(-1);
  const fresh = unread > 0 && last && !session.welcome.value?.chat.includes(last);
  const close = () => {
    setRead(last);
    setOpen(false);
  };
  return (
    <>
      {fresh && (
        <ChatPreview
          line={last}
          side={session.table.value.seats[last.seat ?? -1]?.side}
          onClick={() => setOpen(true)}
        />
      )}
      <IconButton
        icon="chat"
        label={unread ? say("page-table-chat-unread", { count: unread }) : say("page-table-chat")}
        onClick={() => setOpen(true)}
      >
        {unread > 0 && <span class="unread">{Math.min(unread, 99)}</span>}
      </IconButton>
      {open && (
        <Dialog title={say("page-table-chat")} class="sheet" onClose={close}>
          <Chat session={session} />
        </Dialog>
      )}
    </>
  );
}
