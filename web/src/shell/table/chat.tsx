import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ChatLine } from "../../generated/tables";
import { Button, classes, Dialog, IconButton, Name, say, toast, worded } from "../kit";
import { myName } from "../my-tables";
import { NameField } from "../name-field";
import { ScrollingList } from "../play/log";
import { sightFor } from "../play/playback";
import { nameOf } from "../seats";
import type { Session } from "./session";
import "./chat.css";

const LONGEST_LINE = 500;
const PREVIEW_MS = 6000;

function Line({ line, side, children }: { line: ChatLine; side: number | undefined; children?: ComponentChildren }) {
  return (
    <li class={classes(side !== undefined && `side-${side}`)}>
      <Name>{worded(nameOf(line))}</Name> {line.team && <span class="tag">{say("page-table-chat-team-tag")}</span>}
      {line.seat === null && <span class="tag">{say("page-table-chat-spectator-tag")}</span>} <bdi>{line.text}</bdi>
      {children}
    </li>
  );
}

function MuteButton({ session, line }: { session: Session; line: ChatLine }) {
  const isMuted = session.welcome.value?.muted_lines.includes(line.number);
  const name = nameOf(line);
  async function toggle() {
    if (!(await session.command({ type: "mute", number: line.number, muted: !isMuted }))) return;
    toast(isMuted ? say("page-table-chat-unmuted", { name }) : say("page-table-chat-muted", { name }));
  }
  return (
    <Button
      kind="quiet"
      size="small"
      class={classes("mute", isMuted && "muted")}
      aria-label={isMuted ? say("page-table-chat-unmute-name", { name }) : say("page-table-chat-mute-name", { name })}
      onClick={toggle}
    >
      {isMuted ? say("page-table-chat-unmute") : say("page-table-chat-mute")}
    </Button>
  );
}

export function Chat({ session }: { session: Session }) {
  const { chat } = session;
  const [lines, text] = [chat.lines.value, chat.draft.value];
  useLayoutEffect(() => chat.markRead(), [lines]);
  const [nameless] = useState(!myName.peek());
  const { seats, terms } = session.table.value;
  const seat = session.viewSeat.value ?? session.mine.value[0] ?? null;
  const isShutOut = Boolean(terms) && seat === null;
  const hasTeam = seat !== null && seats.length > 2;
  const team = hasTeam && chat.teamOnly.value;
  const latest = session.latest.value;
  const mayTalk = !latest || sightFor(latest, seat).may_talk;

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim() || !mayTalk) return;
    chat.draft.value = "";
    const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const said = await session.command({ type: "say", text, seat, team, name: myName.peek(), key });
    if (!said) chat.draft.value ||= text;
  }

  return (
    <>
      <ScrollingList label={say("page-table-chat")}>
        {!lines.length && !isShutOut && <p class="soft">{say("page-table-chat-empty")}</p>}
        <ol class="chat">
          {lines.map((line, index) => (
            <Line key={index} line={line} side={seats[line.seat ?? -1]?.side}>
              {line.seat === null && session.welcome.value?.host && <MuteButton session={session} line={line} />}
            </Line>
          ))}
        </ol>
      </ScrollingList>
      {isShutOut ? (
        <p class="chat-form soft">{say("page-table-chat-players-only")}</p>
      ) : (
        <form class="chat-form" onSubmit={send}>
          {!mayTalk && <p class="soft">{say("page-table-chat-silence")}</p>}
          {seat === null && nameless && session.latest.value && <NameField />}
          {hasTeam && (
            <label class="row">
              <input type="checkbox" checked={team} onChange={() => chat.setTeamOnly(!team)} />{" "}
              {say("page-table-chat-team-only")}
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
            onInput={(event) => (chat.draft.value = event.currentTarget.value)}
          />
          <IconButton icon="send" label={say("page-table-chat-send")} type="submit" disabled={!mayTalk} />
        </form>
      )}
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
  const [open, setOpen] = useState(false);
  const lines = open ? [] : session.chat.unread.value;
  const [unread, last] = [lines.length, lines.at(-1)];
  const fresh = last && !session.welcome.value?.chat.includes(last);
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
        <Dialog title={say("page-table-chat")} class="sheet" onClose={() => setOpen(false)}>
          <Chat session={session} />
        </Dialog>
      )}
    </>
  );
}
