import { useState } from "preact/hooks";
import { HouseRulesList } from "../house-rules/list";
import { Button, Confirm, Dialog, Name, say, sayWithElements, useHelpSheet } from "../kit";
import { LanguageMenu } from "../language-menu";
import { lazy } from "../lazy";
import { myTable } from "../my-tables";
import { defaultBot, personIn } from "../seats";
import { profile } from "../stored-profile";
import { withWords } from "../with-words";
import { MenuLinks } from "./menu-links";
import { Seats } from "./seats";
import type { Session } from "./session";
import "./menu.css";
import { ShareLink } from "./share";

const StreamingPanel = lazy(() => withWords("page-shop", import("../../audience/streaming-panel")));

type Opened = { kind: "rules" | "streaming" } | { kind: "resign" | "remove"; seat: number };

interface MenuProps {
  session: Session;
  onClose(): void;
}

function RulesSheet({ session, onClose }: MenuProps) {
  useHelpSheet();
  return (
    <Dialog title={say("page-rules-title")} onClose={onClose}>
      <HouseRulesList game={session.game} values={session.table.value.rules} />
    </Dialog>
  );
}

function SubDialog({ session, opened, onClose }: MenuProps & { opened: Opened }) {
  const { game } = session;
  const table = session.table.value;
  if (!("seat" in opened)) {
    return opened.kind === "rules" ? (
      <RulesSheet session={session} onClose={onClose} />
    ) : (
      <Dialog title={say("page-table-streaming")} onClose={onClose}>
        <StreamingPanel
          game={game}
          table={table}
          hostToken={myTable(table.id)?.hostToken ?? profile.value?.key ?? ""}
        />
      </Dialog>
    );
  }
  const { seat } = opened;
  const player = table.seats[seat];
  const name = <Name>{player ? personIn(player) : ""}</Name>;
  const teammates = table.seats.filter((other) => other !== player && other.side === player?.side).map(personIn);
  return opened.kind === "resign" ? (
    <Confirm
      title={say("page-table-resign-title")}
      yes={say("page-table-resign")}
      no={say("page-table-resign-no")}
      onClose={onClose}
      onYes={() => session.command({ type: "resign", seat })}
    >
      {teammates.length
        ? sayWithElements("page-table-resign-team-warning", { name, teammates })
        : sayWithElements("page-table-resign-warning", { name })}
    </Confirm>
  ) : (
    <Confirm
      title={say("page-table-remove-title")}
      yes={say("page-lobby-remove")}
      no={say("page-table-remove-no")}
      onClose={onClose}
      onYes={() => session.command({ type: "remove", seat, bot: defaultBot(game) })}
    >
      {table.status === "playing"
        ? sayWithElements("page-table-remove-warning-playing", { name })
        : sayWithElements("page-table-remove-warning", { name })}
    </Confirm>
  );
}

export function Menu({ session, onClose }: MenuProps) {
  const [opened, setOpened] = useState<Opened | null>(null);
  if (opened) return <SubDialog session={session} opened={opened} onClose={onClose} />;

  const { game } = session;
  const { status, locked, spectators, watch_url, terms, public: isPublic } = session.table.value;
  const host = session.welcome.value?.host;
  const seat = session.viewSeat.value ?? session.due.value[0] ?? session.mine.value[0];
  return (
    <Dialog title={say("page-table-menu-title")} onClose={onClose}>
      <div class="stack">
        <Seats session={session} onRemove={(removed) => setOpened({ kind: "remove", seat: removed })} />
        <div class="menu-actions">
          <Button icon="sliders" onClick={() => setOpened({ kind: "rules" })}>
            {say("page-rules-title")}
          </Button>
          {host && game.has_shop && (
            <Button icon="broadcast" onClick={() => setOpened({ kind: "streaming" })}>
              {say("page-table-streaming")}
            </Button>
          )}
          <MenuLinks game={game} />
          {(status === "playing" || (terms && status === "waiting")) && seat !== undefined && (
            <Button icon="flag" onClick={() => setOpened({ kind: "resign", seat })}>
              {say("page-table-resign")}
            </Button>
          )}
        </div>
        <LanguageMenu />
        <ShareLink label={say("page-table-spectator-link", { count: spectators })} url={watch_url} />
        {host && (
          <label class="lock">
            <input
              type="checkbox"
              checked={locked}
              onChange={() => session.command({ type: "lock", locked: !locked })}
            />
            <span>
              <b>{say("page-table-lock")}</b> <span class="soft">{say("page-table-lock-about")}</span>
            </span>
          </label>
        )}
        {host && (
          <label class="lock">
            <input
              type="checkbox"
              checked={isPublic}
              onChange={() => session.command({ type: "list", public: !isPublic })}
            />
            <span>
              <b>{say("page-table-public")}</b> <span class="soft">{say("page-table-public-about")}</span>
            </span>
          </label>
        )}
      </div>
    </Dialog>
  );
}
