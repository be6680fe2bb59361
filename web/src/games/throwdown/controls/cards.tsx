/** What is written on the cards while a play is chosen: the rules on one's own, and its prospects on the other. */
import { classes, Icon } from "../../../shell/kit";
import type { Choosing } from "../draft";
import { floorOf, type Layout, TITLE_BAND } from "../layout";
import { LOOKS } from "../stances";
import { type Props, STANCES } from "../types";
import { prospects, valuesOf } from "../words";
import { type Cover, keepFocus } from "./projection";

// More would hide the opponent's dice. The log has them all.
const MOST_RECAPPED = 3;

interface CardProps {
  table: Props;
  layout: Layout;
  cover: Cover;
  choosing: Choosing;
}

export function Spaces({ layout, cover, choosing }: CardProps) {
  const { draft, actions } = choosing;
  return (
    <fieldset class="duel-spaces" aria-label="Your card">
      {STANCES.map((stance) => {
        const { title, takes, blurb } = LOOKS[stance];
        const allowed = actions.some((action) => action.type === "play" && action.stance === stance);
        const chosen = draft?.stance === stance;
        return (
          <button
            type="button"
            key={stance}
            class={classes("duel-space", allowed && !draft?.stance && !!draft?.dice.length && "beckons")}
            style={{ ...cover(layout.near.spaces[stance]), "--band": TITLE_BAND }}
            aria-label={`${title}: ${takes}. ${blurb}`}
            aria-pressed={chosen}
            aria-disabled={!allowed || undefined}
            aria-keyshortcuts={title[0]}
            onMouseDown={keepFocus}
            onClick={() => choosing.place(stance)}
          >
            <span class="shortcut">{title[0]}</span>
            {!(chosen && draft.dice.length) && (
              <span class="duel-blurb">{allowed ? blurb : "You have too few dice."}</span>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Prospects({ table, layout, cover, choosing: { draft } }: CardProps) {
  if (!draft?.stance) return null;
  const all = prospects(draft.stance, valuesOf(table.view, draft), table.rules);
  return (
    <>
      {STANCES.map((stance) => (
        <ul
          class="duel-prospects"
          key={stance}
          style={cover(floorOf(layout.far.spaces[stance]))}
          aria-label={`If they ${stance}`}
        >
          {all[stance].map(({ when, result, luck }) => (
            <li key={when} class={luck > 0 ? "good" : luck < 0 ? "bad" : ""}>
              <strong>
                <Icon name={luck > 0 ? "check" : luck < 0 ? "close" : "minus"} />
                {when}
              </strong>{" "}
              <span class="duel-result">{result}</span>
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}

/** The last exchange's losses stay in sight until the next play takes shape. */
export function Recap({ layout, cover, sentences }: { layout: Layout; cover: Cover; sentences: string[] }) {
  return (
    <div class="duel-recap" style={cover(layout.far.card)}>
      <p>{sentences.slice(0, MOST_RECAPPED).join(" ")}</p>
    </div>
  );
}
