/** What a profile's owner can do with it. */
import { useState } from "preact/hooks";
import type { Export, Me, Named, Profile, Recovery } from "../generated/club";
import {
  Button,
  Confirm,
  Dialog,
  Loading,
  Name,
  Panel,
  Problem,
  say,
  toast,
  useFollowUp,
  useLoaded,
} from "../shell/kit";
import { NameField } from "../shell/name-field";
import { navigate } from "../shell/router";
import { Devices } from "./devices";
import { saveFile } from "./files";
import { NotifySettings } from "./notify/settings";
import { Paged } from "./paged";
import { forgetProfile, me, request } from "./profile";
import { RecoveryKey } from "./recovery-key";
import { useAction } from "./use-action";

const loadExport = () => request<Export>("/api/me/export");

function saveExport(whole: Export): void {
  saveFile("tumbledown-profile.json", "application/json", JSON.stringify(whole, null, 2));
}

function NewRecoveryKey({ name }: { name: string }) {
  const [asking, setAsking] = useState(false);
  const [made, setMade] = useState<Recovery>();
  const { problem, run } = useAction();
  return (
    <Panel class="stack" title={say("page-club-recovery-title")}>
      <p class="soft">{say("page-profile-recovery-about")}</p>
      <Problem>{problem}</Problem>
      <Button icon="again" onClick={() => setAsking(true)}>
        {say("page-profile-new-recovery")}
      </Button>
      {asking && (
        <Confirm
          title={say("page-profile-new-recovery-title")}
          yes={say("page-profile-new-recovery")}
          no={say("page-profile-never-mind")}
          onYes={() => run(() => request<Recovery>("/api/me/recovery", {}).then(setMade))}
          onClose={() => setAsking(false)}
        >
          {say("page-profile-new-recovery-warning")}
        </Confirm>
      )}
      {made && <RecoveryKey name={name} recovery={made.recovery} onClose={() => setMade(undefined)} />}
    </Panel>
  );
}

function Blocks() {
  const [name, setName] = useState("");
  const [changes, setChanges] = useState(0);
  const { busy, problem, run } = useAction();
  const change = (asked: () => Promise<unknown>) => run(() => asked().then(() => setChanges(changes + 1)));
  const block = (event: Event) => {
    event.preventDefault();
    void change(() => request("/api/me/blocks", { name }).then(() => setName("")));
  };
  return (
    <Panel class="stack" title={say("page-profile-blocks")}>
      <p class="soft">{say("page-profile-block-about")}</p>
      <Paged<Named> key={changes} path="/api/me/blocks" empty={say("page-profile-no-blocks")}>
        {(blocked) => (
          <ul class="club-rows">
            {blocked.map((other) => (
              <li key={other.id}>
                <div class="club-row-text">
                  <strong>
                    <Name>{other.name}</Name>
                  </strong>
                </div>
                <Button
                  size="small"
                  onClick={() => change(() => request(`/api/me/blocks/${other.id}`, undefined, "DELETE"))}
                >
                  {say("page-profile-unblock")}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <form class="share" onSubmit={block}>
        <NameField label={say("page-club-their-name")} unnamed="" value={name} onChange={setName} />
        <Button type="submit" disabled={busy || !name.trim()}>
          {say("page-profile-block")}
        </Button>
      </form>
      <Problem>{problem}</Problem>
    </Panel>
  );
}

/** Shows what would be lost, from the profile as it now is, before it takes a yes. */
function DeleteProfile({ onClose }: { onClose(): void }) {
  const { value: whole, problem: notLoaded } = useLoaded(loadExport, []);
  const [isSure, setSure] = useState(false);
  const { busy, problem, run } = useAction();
  useFollowUp("delete");
  const learned = Object.keys(whole?.progress.finished ?? {}).length;
  const erase = async () => {
    await request("/api/me", undefined, "DELETE");
    forgetProfile();
    navigate("/");
    toast(say("page-profile-deleted"));
  };
  const actions = (
    <>
      <Button kind="danger" disabled={!isSure || busy} onClick={() => run(erase)}>
        {say("page-profile-delete-yes")}
      </Button>
      <Button kind="primary" onClick={onClose}>
        {say("page-profile-delete-no")}
      </Button>
    </>
  );
  return (
    <Dialog title={say("page-profile-delete-title")} class="guarded" onClose={onClose} actions={actions}>
      <div class="stack">
        {!whole && !notLoaded && <Loading>{say("page-common-loading")}</Loading>}
        {whole && (
          <>
            <p>{say("page-profile-delete-about")}</p>
            <ul class="club-losses">
              <li>{say("page-profile-delete-name", { name: whole.profile.name })}</li>
              <li>{say("page-profile-delete-results", { count: whole.results.length })}</li>
              {whole.tables.length > 0 && <li>{say("page-profile-delete-tables", { count: whole.tables.length })}</li>}
              {learned > 0 && <li>{say("page-profile-delete-learned", { count: learned })}</li>}
            </ul>
            <Button icon="download" onClick={() => saveExport(whole)}>
              {say("page-profile-export")}
            </Button>
            <label class="lock">
              <input type="checkbox" checked={isSure} onChange={() => setSure(!isSure)} />
              <span>{say("page-profile-delete-sure")}</span>
            </label>
          </>
        )}
        <Problem>{notLoaded ?? problem}</Problem>
      </div>
    </Dialog>
  );
}

function Privacy({ hidden }: { hidden: boolean }) {
  const [deleting, setDeleting] = useState(false);
  const { problem, run } = useAction();
  const toggle = async () => {
    me.value = await request<Me>("/api/me", { hidden: !hidden }, "PATCH");
  };
  return (
    <Panel class="stack" title={say("page-profile-privacy")}>
      <label class="lock">
        <input type="checkbox" checked={hidden} onChange={() => run(toggle)} />
        <span>
          <b>{say("page-profile-hide")}</b> <span class="soft">{say("page-profile-hide-about")}</span>
        </span>
      </label>
      <Problem>{problem}</Problem>
      <div class="row club-even">
        <Button icon="download" onClick={() => run(() => loadExport().then(saveExport))}>
          {say("page-profile-export")}
        </Button>
        <Button icon="trash" onClick={() => setDeleting(true)}>
          {say("page-profile-delete")}
        </Button>
      </div>
      {deleting && <DeleteProfile onClose={() => setDeleting(false)} />}
    </Panel>
  );
}

export function Settings({ player }: { player: Profile }) {
  return (
    <div class="club-columns">
      <div class="stack">
        <Devices />
        <NotifySettings />
        <NewRecoveryKey name={player.name} />
      </div>
      <div class="stack">
        <Blocks />
        <Privacy hidden={player.hidden} />
      </div>
    </div>
  );
}
