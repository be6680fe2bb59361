/** On the opponent's card: how the play being chosen would fare against each of theirs. */
import type { GameView } from "../../../generated/throwdown";
import { Icon, say } from "../../../shell/kit";
import { type Draft, valuesOf } from "../controls/draft";
import { floorOf, type Layout } from "../scene/layout";
import type { Overlay } from "../scene/projection";
import { STANCES } from "../types";
import { forecastLines } from "./numbers";
import "./forecast.css";

const MARKS = {
  win: { tone: "good", icon: "check" },
  stop: { tone: "good", icon: "check" },
  lose: { tone: "bad", icon: "close" },
  even: { tone: "", icon: "minus" },
} as const;

interface ForecastProps {
  view: GameView;
  draft: Draft;
  layout: Layout;
  overlay: Overlay;
}

export function Forecast({ view, draft, layout, overlay }: ForecastProps) {
  const { stance } = draft;
  if (!stance) return null;
  return (
    <>
      {STANCES.map((reply) => (
        <ul
          class="duel-forecast"
          key={reply}
          style={overlay(floorOf(layout.far.spaces[reply]))}
          aria-label={say(`page-throwdown-if-${reply}`)}
        >
          {forecastLines(view.forecast, stance, valuesOf(view, draft), reply).map(({ when, result, value }) => (
            <li key={when} class={MARKS[result].tone}>
              <strong>
                <Icon name={MARKS[result].icon} />
                {say(`page-throwdown-when-${when}`, { value })}
              </strong>{" "}
              <span class="duel-result">{say(`page-throwdown-then-${result}`)}</span>
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}
