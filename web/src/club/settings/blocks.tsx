import { useState } from "preact/hooks";
import type { Named } from "../../generated/club";
import { Button, Name, Panel, Problem, say } from "../../shell/kit";
import { NameField } from "../../shell/name-field";
import { useAction } from "../../shell/use-action";
import { Paged } from "../paged";
import { request } from "../profile";

export function Blocks() {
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
