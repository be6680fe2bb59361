import { Button, Panel, say, worded } from "../../../shell/kit";
import { effectText } from "../effect-text";
import type { Choosing } from "./draft";
import "./schools.css";

function describe(school: string): [title: string, blurb: string] {
  if (school === "none") return [say("throwdown-label-no-school"), say("page-throwdown-no-school-blurb")];
  return [worded(effectText(school, "title")), worded(effectText(school, "blurb"))];
}

export function SchoolChoice({ choosing }: { choosing: Choosing }) {
  return (
    <Panel title={say("page-throwdown-choose-school")} class="duel-schools stack">
      {choosing.actions.map((action, index) => {
        if (action.type !== "choose-school") return null;
        const [title, blurb] = describe(action.school);
        return (
          <Button
            key={action.school}
            kind={index ? "plain" : "primary"}
            shortcut={String(index + 1)}
            onClick={() => choosing.send(action)}
          >
            <span>
              <strong>{title}</strong> {blurb}
            </span>
          </Button>
        );
      })}
    </Panel>
  );
}
