import { Button, Panel } from "../../../shell/kit";
import type { Choosing } from "../draft";
import type { Props } from "../types";

const NO_SCHOOL = { title: "No school", blurb: "Fight with your dice alone." };

export function SchoolChoice({ table, choosing }: { table: Props; choosing: Choosing }) {
  return (
    <Panel title="Choose your school" class="duel-schools stack">
      {choosing.actions.map((action, index) => {
        if (action.type !== "choose-school") return null;
        const { title, blurb } = table.view.about.find((about) => about.id === action.school) ?? NO_SCHOOL;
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
