/** What only the host can do. */
import { useState } from "preact/hooks";
import type { Placing } from "../../generated/tournaments";
import { Button, Choices, Confirm, Dialog, IconButton, say } from "../../shell/kit";
import { navigate } from "../../shell/router";
import { botLevel } from "../../shell/seats";
import { EntrantName } from "./entrants";
import { FEWEST_PLAYERS } from "./progress";
import type { Followed } from "./tournament";
import { entrantName } from "./words";

function AddBots({ info, send, onClose }: Followed & { onClose(): void }) {
  const room = info.seats - info.players;
  const [bot, setBot] = useState(info.bots.includes("casual") ? "casual" : (info.bots[0] ?? ""));
  const [count, setCount] = useState(String(Math.max(1, FEWEST_PLAYERS - info.players)));
  async function add(event: Event) {
    event.preventDefault();
    if (await send("POST", "/bots", { bot, count: Number(count) })) onClose();
  }
  const actions = (
    <Button kind="primary" type="submit" form="add-bots">
      {say("page-tournaments-add")}
    </Button>
  );
  return (
    <Dialog title={say("page-tournaments-add-bots")} onClose={onClose} actions={actions}>
      <form id="add-bots" class="stack" onSubmit={add}>
        <Choices
          label={say("page-common-bot-level")}
          value={bot}
          options={info.bots.map((value) => ({ value, label: botLevel(value) }))}
          onChange={setBot}
        />
        <label class="field">
          {say("page-tournaments-bot-count", { room })}
          <input
            type="number"
            required
            min={1}
            max={room}
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}

/** Everyone who is in it, the newest first. The host can take each of them out. */
export function Players({ info, role, send }: Followed) {
  const [asked, setAsked] = useState<Placing>();
  const remove = (row: Placing) => send("DELETE", `/entrants/${row.entrant}`);
  return (
    <>
      <ul class="entrant-list">
        {[...info.standings]
          .sort((a, b) => b.entrant - a.entrant)
          .map((row) => (
            <li key={row.entrant}>
              <EntrantName number={row.entrant} linked />
              {role.is_host && row.entrant !== role.entrant && row.absence !== "removed" && (
                <IconButton
                  icon="close"
                  label={say("page-tournaments-remove-player", { name: entrantName(row) })}
                  onClick={() => (row.bot && info.status === "open" ? remove(row) : setAsked(row))}
                />
              )}
            </li>
          ))}
      </ul>
      {asked && (
        <Confirm
          title={say("page-tournaments-remove-title", { name: entrantName(asked) })}
          yes={say("page-tournaments-remove")}
          no={say("page-tournaments-keep")}
          onYes={() => remove(asked)}
          onClose={() => setAsked(undefined)}
        >
          {say("page-tournaments-remove-about")}
        </Confirm>
      )}
    </>
  );
}

export function HostControls(followed: Followed) {
  const { info, send } = followed;
  const [open, setOpen] = useState<"bots" | "players" | "stop" | "delete">();
  const close = () => setOpen(undefined);
  const ends = {
    stop: () => send("POST", "/stop"),
    delete: async () => (await send("DELETE", "")) && navigate("/tournaments"),
  };
  const isLastRound = info.is_stopped || (info.system === "swiss" && info.rounds.length === info.stages);
  const end = info.status === "playing" ? "stop" : "delete";
  return (
    <div class="host-controls row">
      {info.status === "open" && (
        <Button
          kind="primary"
          size="large"
          icon="play"
          disabled={info.players < FEWEST_PLAYERS}
          onClick={() => send("POST", "/start")}
        >
          {say("page-tournaments-start")}
        </Button>
      )}
      {info.may_enter && info.players < info.seats && (
        <Button icon="bot" onClick={() => setOpen("bots")}>
          {say("page-tournaments-add-bots")}
        </Button>
      )}
      {info.status === "playing" && (
        <Button icon="people" onClick={() => setOpen("players")}>
          {say("page-tournaments-players")}
        </Button>
      )}
      {!(info.status === "playing" && isLastRound) && (
        <Button kind="quiet" icon={end === "stop" ? "flag" : "trash"} onClick={() => setOpen(end)}>
          {say(`page-tournaments-${end}`)}
        </Button>
      )}
      {info.status !== "over" && (
        <label class="lock">
          <input type="checkbox" checked={info.listed} onChange={() => send("PATCH", "", { listed: !info.listed })} />
          {say("page-tournaments-list-it")}
        </label>
      )}
      {open === "bots" && <AddBots {...followed} onClose={close} />}
      {open === "players" && (
        <Dialog title={say("page-tournaments-players")} onClose={close}>
          <Players {...followed} />
        </Dialog>
      )}
      {(open === "stop" || open === "delete") && (
        <Confirm
          title={say(`page-tournaments-${open}-title`)}
          yes={say(`page-tournaments-${open}`)}
          no={say("page-tournaments-go-back")}
          onYes={ends[open]}
          onClose={close}
        >
          {say(`page-tournaments-${open}-about`)}
        </Confirm>
      )}
    </div>
  );
}
