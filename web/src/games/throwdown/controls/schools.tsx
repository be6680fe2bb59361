import { Button, Panel, say, worded } from "../../../shell/kit";
import { effectText } from "../effect-text";
import type { Props } from "../types";
import type { Choosing } from "./draft";
import "./schools.css";

function describe(table: Props, school: string): [title: string, blurb: string] {
  if (school === "none") return [say("throwdown-label-no-school"), say("page-throwdown-no-school-blurb")];
  return [worded(effectText(table, school, "title")), worded(effectText(table, school, "blurb"))];
}

export function SchoolChoice({ table, choosing }: { table: Props; choosing: Choosing }) {
  return (
    <Panel title={say("page-throwdown-choose-school")} class="duel-schools stack">
      {choosing.actions.map((action, index) => {
        if (action.type !== "choose-school") return null;
        const [title, blurb] = describe(table, action.school);
        return (
          <Button
            key={action.school}
            kind={action.school === "none" ? "plain" : "primary"}
            shortcut={String(index + 1)}
            onClick={() => choosing.send(action)}
          >
            <span>
              <strong>
                {title}{" "}
                {table.rules.extra_schools?.some((extra) => extra === action.school) && (
                  <small>{say("page-throwdown-extra")}</small>
                )}
              </strong>{" "}
              {blurb}
            </span>
          </Button>
        );
      })}
    </Panel>
  );
}
