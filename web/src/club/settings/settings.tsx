/** What a profile's owner can do with it. */
import { useState } from "preact/hooks";
import type { Profile, Recovery } from "../../generated/club";
import { Button, Confirm, Panel, Problem, say } from "../../shell/kit";
import { useAction } from "../../shell/use-action";
import { request } from "../profile";
import { RecoveryKey } from "../recovery-key";
import { Blocks } from "./blocks";
import { Devices } from "./devices";
import { NotifySettings } from "./notifications";
import { Privacy } from "./privacy";
import "./settings.css";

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

export function Settings({ player }: { player: Profile }) {
  return (
    <div class="club-columns">
      <div class="stack">
        <Devices />
        <NotifySettings />
      </div>
      <div class="stack">
        <NewRecoveryKey name={player.name} />
        <Blocks />
        <Privacy hidden={player.hidden} />
      </div>
    </div>
  );
}
