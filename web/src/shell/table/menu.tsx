import { useState } from "preact/hooks";
import { HouseRulesList } from "../house-rules/form";
import { Button, Confirm, Dialog, Icon, Name } from "../kit";
import { lazy } from "../lazy";
import { myTable } from "../my-tables";
import { hasOwnScreen, wantsPlain } from "../play/find-screen";
import { defaultBot } from "../words";
import { Seats } from "./seats";
import type { Session } from "./session";
import { ShareLink } from "./share";

const StreamingPanel = lazy(() => import("../../audience/streaming-panel"));

type Opened = { kind: "rules" | "streaming" } | { kind: "resign" | "remove"; seat: number };

interface MenuProps {
  session: Session;
  onClose(): void;
}

function SubDialog({ session, opened, onClose }: MenuProps & { opened: Opened }) {
  const { game } = session;
  const table = session.table.value;
  if (!("seat" in opened)) {
    return opened.kind === "rules" ? (
      <Dialog title="House rules" onClose={onClose}>
        <HouseRulesList game={game} values={table.rules} />
      </Dialog>
    ) : (
      <Dialog title="Streaming" onClose={onClose}>
        <StreamingPanel game={game} table={table} hostToken={myTable(table.id)?.hostToken ?? ""} />
      </Dialog>
    );
  }
  const { seat } = opened;
  const name = <Name>{table.seats[seat]?.name ?? ""}</Name>;
  return opened.kind === "resign" ? (
    <Confirm
      title="Resign?"
      yes="Resign"
      no="Play on"
      onClose={onClose}
      onYes={() => session.command({ type: "resign", seat })}
    >
      {name} gives up, and the other side wins.
    </Confirm>
  ) : (
    <Confirm
      title="Remove this guest?"
      yes="Remove"
      no="Let them stay"
      onClose={onClose}
      onYes={() => session.command({ type: "remove", seat, bot: defaultBot(game) })}
    >
      {name} loses the seat for good, and the old invitation stops working.
      {table.status === "playing" && " A bot plays on in their place."}
    </Confirm>
  );
}

export function Menu({ session, onClose }: MenuProps) {
  const [opened, setOpened] = useState<Opened | null>(null);
  if (opened) return <SubDialog session={session} opened={opened} onClose={onClose} />;

  const { game } = session;
  const { status, locked, spectators, watch_url } = session.table.value;
  const host = session.welcome.value?.host;
  const seat = session.eyes.value ?? session.due.value[0] ?? session.mine.value[0];
  return (
    <Dialog title="This table" onClose={onClose}>
      <div class="stack">
        <Seats session={session} onRemove={(removed) => setOpened({ kind: "remove", seat: removed })} />
        <ShareLink label={`Link for spectators (${spectators} watching)`} url={watch_url} />
        {host && (
          <label class="lock">
            <input
              type="checkbox"
              checked={locked}
              onChange={() => session.command({ type: "lock", locked: !locked })}
            />
            <span>
              <b>Lock the table.</b> <span class="soft">Nobody new can sit down, watch or talk.</span>
            </span>
          </label>
        )}
        <div class="menu-actions">
          <Button icon="sliders" onClick={() => setOpened({ kind: "rules" })}>
            House rules
          </Button>
          {host && game.has_shop && (
            <Button icon="broadcast" onClick={() => setOpened({ kind: "streaming" })}>
              Streaming
            </Button>
          )}
          {hasOwnScreen(game) && (
            <a class="button" href={wantsPlain() ? location.pathname : "?plain"}>
              <Icon name={wantsPlain() ? "die" : "log"} /> {wantsPlain() ? "Full table" : "Text only"}
            </a>
          )}
          <a class="button" href="/">
            <Icon name="home" /> All games
          </a>
          {status === "playing" && seat !== undefined && (
            <Button icon="flag" onClick={() => setOpened({ kind: "resign", seat })}>
              Resign
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
