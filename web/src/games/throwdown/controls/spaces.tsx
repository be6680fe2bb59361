/** A button over each space of one's own card, with what it does. */
import { classes, say } from "../../../shell/kit";
import { type Layout, TITLE_BAND } from "../scene/layout";
import { keepFocus, type Overlay } from "../scene/projection";
import { type Props, STANCES, stancesOf } from "../types";
import type { Choosing } from "./draft";
import { stillToTap } from "./pointing";
import "./spaces.css";

interface SpacesProps {
  table: Props;
  layout: Layout;
  overlay: Overlay;
  choosing: Choosing;
}

export function Spaces({ table, layout, overlay, choosing }: SpacesProps) {
  const { draft, actions } = choosing;
  const points = stillToTap(table, draft);
  const needsSpace = !draft?.stance && !!draft?.dice.length && !points.length;
  return (
    <fieldset class="duel-spaces" aria-label={say("page-throwdown-your-card")}>
      {STANCES.map((stance) => {
        const [title, takes] = [say(`throwdown-stance-${stance}`), say(`page-throwdown-takes-${stance}`)];
        const isInMatch = stancesOf(table.rules).includes(stance);
        const blurb = say(isInMatch ? `page-throwdown-blurb-${stance}` : "page-throwdown-not-in-match");
        const key = stance.charAt(0).toUpperCase();
        const allowed = actions.some((action) => action.type === "play" && action.stance === stance);
        const chosen = draft?.stance === stance;
        return (
          <button
            type="button"
            key={stance}
            class={classes(
              "duel-space",
              allowed && needsSpace && "suggested",
              points.includes(`space-${stance}`) && "pointed",
            )}
            style={{ ...overlay(layout.near.spaces[stance]), "--band": TITLE_BAND }}
            aria-pressed={chosen}
            aria-disabled={!allowed || undefined}
            aria-keyshortcuts={key}
            onMouseDown={keepFocus}
            onClick={() => choosing.place(stance)}
          >
            <span class="sr-only">{title}: </span>
            {isInMatch && (
              <span class="shortcut" aria-hidden="true">
                {key}
              </span>
            )}
            {!(chosen && draft.dice.length) && (
              <>
                {isInMatch && <strong>{takes}</strong>}{" "}
                <span class="duel-blurb">{allowed || !isInMatch ? blurb : say("page-throwdown-too-few-dice")}</span>
              </>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
