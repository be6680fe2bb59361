/** Hiding, exporting and deleting a profile. */
import { useState } from "preact/hooks";
import type { Export, Me } from "../../generated/club";
import { Button, Dialog, Loading, Panel, Problem, say, toast, useFollowUp, useLoaded } from "../../shell/kit";
import { navigate } from "../../shell/router";
import { saveFile } from "../../shell/save-file";
import { useAction } from "../../shell/use-action";
import { forgetProfile, me, request } from "../profile";

const loadExport = () => request<Export>("/api/me/export");

function saveExport(whole: Export): void {
  saveFile("tumbledown-profile.json", "application/json", JSON.stringify(whole, null, 2));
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

export function Privacy({ hidden }: { hidden: boolean }) {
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
