import type { RenderableProps } from "preact";
import { classes, Icon, PlayerPlate, say, worded } from "../../../shell/kit";
import { nameOf } from "../../../shell/seats";
import { towerState } from "../controls/descriptions";
import { ICONS, ITEM_ICONS } from "../icons";
import { itemName, phaseName, sideName } from "../names";
import type { Props } from "../types";
import { isNamedAfterSide, withoutSide } from "./seat-names";
import "./scoreboard.css";

function Tally({ label, class: extra, children }: RenderableProps<{ label: string; class?: string }>) {
  return (
    <span class={classes("bb-tally", extra)} role="img" aria-label={label} title={label}>
      {children}
    </span>
  );
}

function TeamCard({ props, side }: { props: Props; side: number }) {
  const { view, seats, rules, toAct } = props;
  const team = view.teams[side];
  if (!team) return null;
  const members = seats.flatMap((seat, index) => (seat.side === side ? [index] : []));
  const plants = view.board.power_plants.filter((plant) => plant.side === side).length;
  const drinks = members.reduce((sum, seat) => sum + (view.drinks?.[seat] ?? 0), 0);
  const table = { ...props, seats: seats.map((seat) => ({ ...seat, name: worded(withoutSide(nameOf(seat))) })) };
  const repeated = seats.every((seat) => seat.side !== side || isNamedAfterSide(nameOf(seat)));
  const acting = members.some((seat) => toAct.includes(seat));
  return (
    <section
      class={classes("bb-team", `side-${side}`, acting && "acting", members.length > 1 && "pair")}
      aria-label={sideName(side)}
    >
      <h2 class={repeated ? "repeated" : ""}>{sideName(side)}</h2>
      <div class="bb-players">
        {members.map((seat) => (
          <PlayerPlate key={seat} table={table} seat={seat} />
        ))}
      </div>
      <div class="bb-tallies">
        <Tally label={say("page-brick-battles-tally-figures", { count: team.figures, lost: team.figures_lost })}>
          <Icon path={ICONS.soldier} />
          {say("page-brick-battles-tally-figures-short", { count: team.figures })}
        </Tally>
        {rules.power_plants && (
          <Tally
            label={say("page-brick-battles-tally-plants", { count: team.plants_standing, total: plants })}
            class={team.plants_standing ? "" : "lost"}
          >
            <Icon path={ICONS.plant} />
            {say("page-brick-battles-tally-plants-short", { count: team.plants_standing })}
          </Tally>
        )}
      </div>
      <div class="bb-extras">
        {view.drinks && (
          <Tally label={say("page-brick-battles-tally-drinks", { count: drinks })}>
            <Icon path={ICONS.drink} />
            {drinks}
          </Tally>
        )}
        {[...new Set(team.stock)].map((item) => {
          const count = team.stock.filter((each) => each === item).length;
          return (
            <Tally key={item} label={say("page-brick-battles-tally-stock", { count, item: itemName(item) })}>
              <Icon path={ITEM_ICONS[item]} />
              {count > 1 && count}
            </Tally>
          );
        })}
      </div>
      {!props.result && view.phase !== "over" && (
        <p class={classes("bb-tower", view.teams[1 - side]?.may_climb && "open")}>{towerState(view, side)}</p>
      )}
    </section>
  );
}

/** Both sides' progress, and where the round has got to. */
export function Scoreboard({ props, nearSide }: { props: Props; nearSide: number }) {
  const { round, opening_round, yet_to_move } = props.view;
  // A resignation leaves the view in the middle of its turn.
  const phase = props.result ? "over" : props.view.phase;
  const phases = phase === "set-up" || phase === "over" ? [phase] : (["movement", "attacking"] as const);
  return (
    <div class="bb-scoreboard">
      <TeamCard props={props} side={nearSide} />
      <div class="bb-round">
        {props.view.phase !== "set-up" && <strong>{say("brick-battles-turn", { number: round })}</strong>}
        <ol>
          {phases.map((each) => (
            <li key={each} aria-current={each === phase && "step"} hidden={each === "attacking" && opening_round}>
              {phaseName(each)}
            </li>
          ))}
        </ol>
        {!props.result && yet_to_move.length > 0 && (
          <span class="bb-left">{say("page-brick-battles-yet-to-move", { count: yet_to_move.length })}</span>
        )}
      </div>
      <TeamCard props={props} side={1 - nearSide} />
    </div>
  );
}
