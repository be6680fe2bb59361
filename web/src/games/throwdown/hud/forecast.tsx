/** On the opponent's card: how the play being chosen would fare against each of theirs. */
import type { GameView, HeldAttack } from "../../../generated/throwdown";
import { Icon, IconButton, say } from "../../../shell/kit";
import { type Draft, valuesOf } from "../controls/draft";
import type { Spares } from "../controls/spares";
import { floorOf, type Layout } from "../scene/layout";
import { keepFocus, type Overlay } from "../scene/projection";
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
  spares: Spares | null;
  layout: Layout;
  overlay: Overlay;
}

/** A Block that holds is only good news if its spare dice cost nothing. */
function CostlyBlock({ when, attacks }: { when: string; attacks: HeldAttack[] | null }) {
  const losses = attacks?.map(({ you_lose }) => Math.max(you_lose, 0)) ?? [];
  const [least, most] = [Math.min(...losses), Math.max(...losses)];
  return (
    <li class="costly">
      <strong>
        {attacks && <Icon name="warning" />}
        {when}
      </strong>{" "}
      {attacks?.[0] && (
        <>
          <span class="duel-result">{say("page-throwdown-then-they-lose", { count: attacks[0].they_lose })}</span>{" "}
          <span class="duel-result bad">
            {least === most
              ? say("page-throwdown-then-you-lose", { count: most })
              : say("page-throwdown-then-you-lose-some", { least, most })}
          </span>
        </>
      )}
    </li>
  );
}

export function Forecast({ view, draft, spares, layout, overlay }: ForecastProps) {
  const { stance } = draft;
  if (!stance) return null;
  const mayCost = spares && (spares.attacks?.some(({ you_lose }) => you_lose > 0) ?? true);
  return (
    <>
      {STANCES.filter((_, reply) => view.forecast[0]?.[reply]?.length).map((reply) => (
        <ul
          class="duel-forecast"
          key={reply}
          style={overlay(floorOf(layout.far.spaces[reply]))}
          aria-label={say(`page-throwdown-if-${reply}`)}
        >
          {forecastLines(view.forecast, stance, valuesOf(view, draft), reply).map(({ when, result, value }) => {
            const title = say(`page-throwdown-when-${when}`, { value });
            return mayCost && reply === "attack" && result === "win" ? (
              <CostlyBlock key={when} when={title} attacks={spares.attacks} />
            ) : (
              <li key={when} class={MARKS[result].tone}>
                <strong>
                  <Icon name={MARKS[result].icon} />
                  {title}
                </strong>{" "}
                <span class="duel-result">{say(`page-throwdown-then-${result}`)}</span>
              </li>
            );
          })}
        </ul>
      ))}
    </>
  );
}

/** Steps through the Attacks that a Block would hold. The dock and the dice's labels show what each would cost. */
export function ExampleAttack({ spares: { attacks, example, step } }: { spares: Spares }) {
  const arrow = (by: number, icon: "back" | "next", label: string) =>
    attacks?.[1] && <IconButton label={label} icon={icon} onMouseDown={keepFocus} onClick={() => step(by)} />;
  return (
    <span class="duel-example">
      {arrow(-1, "back", say("page-throwdown-lower-attack"))}
      {say("page-throwdown-example", { total: example?.total ?? 0 })}
      {arrow(1, "next", say("page-throwdown-higher-attack"))}
    </span>
  );
}
