import type { RenderableProps } from "preact";
import { classes, Icon, PlayerPlate, say, worded } from "../../../shell/kit";
import { nameOf } from "../../../shell/seats";
import { ICONS, ITEM_ICONS } from "../icons";
import { itemName, phaseName, sideName } from "../names";
import type { Props } from "../types";
import { isNamedAfterSide, withoutSide } from "./seat-names";
import "./scoreboard.css";

interface TallyProps {
  icon: string;
  label: string;
  /** Follows the number, where there is room. */
  unit?: string;
  class?: string;
  children: string;
}

function Tally({ icon, label, unit, class: extra, children }: TallyProps) {
  return (
    <span class={classes("bb-tally", extra)} role="img" aria-label={label} title={label}>
      <Icon path={icon} />
      {children}
      {unit && <small>{unit}</small>}
    </span>
  );
}

function TeamCard({ props, side }: { props: Props; side: number }) {
  const { view, seats, rules, toAct } = props;
  const [team, enemy] = [view.teams[side], view.teams[1 - side]];
  if (!team || !enemy) return null;
  const members = seats.flatMap((seat, index) => (seat.side === side ? [index] : []));
  const plants = view.board.power_plants.filter((plant) => plant.side === side).length;
  const drinks = members.reduce((sum, seat) => sum + (view.drinks?.[seat] ?? 0), 0);
  const steps = team.steps_to_tower;
  const table = { ...props, seats: seats.map((seat) => ({ ...seat, name: worded(withoutSide(nameOf(seat))) })) };
  const repeated = seats.every((seat) => seat.side !== side || isNamedAfterSide(nameOf(seat)));
  return (
    <section
      class={classes("bb-team", `side-${side}`, members.some((seat) => toAct.includes(seat)) && "acting")}
      aria-label={sideName(side)}
    >
      <h2 class={repeated ? "repeated" : ""}>{sideName(side)}</h2>
      <div class="bb-players">
        {members.map((seat) => (
          <PlayerPlate key={seat} table={table} seat={seat} />
        ))}
      </div>
      <div class="bb-tallies">
        <Tally
          icon={ICONS.soldier}
          unit={say("page-brick-battles-tally-figures-unit")}
          label={say("page-brick-battles-tally-figures", { count: team.figures, lost: team.figures_lost })}
        >
          {`${team.figures}/${team.figures + team.figures_lost}`}
        </Tally>
        {rules.power_plants && (
          <Tally
            icon={ICONS.plant}
            unit={say("page-brick-battles-tally-plants-unit")}
            label={say("page-brick-battles-tally-plants", { count: team.plants_standing, total: plants })}
            class={team.plants_standing ? "" : "lost"}
          >
            {`${team.plants_standing}/${plants}`}
          </Tally>
        )}
        {steps !== null && (
          <Tally
            icon={team.may_climb ? ICONS.tower : ICONS.locked}
            label={
              team.may_climb
                ? say("page-brick-battles-tally-tower-open", { count: steps })
                : say("page-brick-battles-tally-tower-shut", { count: steps, plants: enemy.plants_standing })
            }
            class={team.may_climb ? "open" : ""}
          >
            {say("page-brick-battles-tally-to-go", { count: steps })}
          </Tally>
        )}
        {view.drinks && (
          <Tally
            icon={ICONS.drink}
            label={say("page-brick-battles-tally-drinks", { count: drinks })}
          >{`${drinks}`}</Tally>
        )}
        {[...new Set(team.stock)].map((item) => {
          const count = team.stock.filter((each) => each === item).length;
          return (
            <Tally
              key={item}
              icon={ITEM_ICONS[item]}
              label={say("page-brick-battles-tally-stock", { count, item: itemName(item) })}
              class="stock"
            >
              {count > 1 ? `${count}` : ""}
            </Tally>
          );
        })}
      </div>
    </section>
  );
}

/** Both sides' progress, and where the round has got to. */
export function Scoreboard({ props, nearSide, children }: RenderableProps<{ props: Props; nearSide: number }>) {
  const { round, opening_round, phase, yet_to_move } = props.view;
  const phases = phase === "set-up" || phase === "over" ? [phase] : (["movement", "attacking"] as const);
  return (
    <div class="bb-scoreboard">
      <TeamCard props={props} side={nearSide} />
      <div class="bb-round">
        {phase !== "set-up" && <strong>{say("brick-battles-turn", { number: round })}</strong>}
        <ol>
          {phases.map((each) => (
            <li key={each} aria-current={each === phase && "step"} hidden={each === "attacking" && opening_round}>
              {phaseName(each)}
            </li>
          ))}
        </ol>
        {yet_to_move.length > 0 && (
          <span class="bb-left">{say("page-brick-battles-yet-to-move", { count: yet_to_move.length })}</span>
        )}
      </div>
      <TeamCard props={props} side={1 - nearSide} />
      {children}
    </div>
  );
}
