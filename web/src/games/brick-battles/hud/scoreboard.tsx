import type { RenderableProps } from "preact";
import { classes, Icon, PlayerPlate } from "../../../shell/kit";
import { ICONS, ITEM_ICONS } from "../icons";
import { itemName } from "../pieces";
import type { Props } from "../types";
import { PHASES } from "./prompt-text";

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
  const barred = team.may_climb
    ? "which is open to climb"
    : `which opens once ${enemy.plants_standing} more power ${enemy.plants_standing === 1 ? "plant falls" : "plants fall"}`;
  // Twin bots are told apart by their team's name, which heads this card already.
  const shortly = (name: string) => name.replace(new RegExp(` \\(${team.name}( \\d)?\\)$`), "$1");
  const table = { ...props, seats: seats.map((seat) => (seat.bot ? { ...seat, name: shortly(seat.name) } : seat)) };
  return (
    <section
      class={classes("bb-team", `side-${side}`, members.some((seat) => toAct.includes(seat)) && "acting")}
      aria-label={team.name}
    >
      <h2 class={members.every((seat) => seats[seat]?.name.startsWith(team.name)) ? "repeated" : ""}>{team.name}</h2>
      <div class="bb-players">
        {members.map((seat) => (
          <PlayerPlate key={seat} table={table} seat={seat} />
        ))}
      </div>
      <div class="bb-tallies">
        <Tally icon={ICONS.soldier} unit="figures" label={`${team.figures} figures left, ${team.figures_lost} lost`}>
          {`${team.figures}/${team.figures + team.figures_lost}`}
        </Tally>
        {rules.power_plants && (
          <Tally
            icon={ICONS.plant}
            unit="plants"
            label={`${team.plants_standing} of ${plants} power plants standing`}
            class={team.plants_standing ? "" : "lost"}
          >
            {`${team.plants_standing}/${plants}`}
          </Tally>
        )}
        {steps !== null && (
          <Tally
            icon={team.may_climb ? ICONS.tower : ICONS.locked}
            label={`${steps} bricks from the enemy tower, ${barred}`}
            class={team.may_climb ? "open" : ""}
          >
            {`${steps} to go`}
          </Tally>
        )}
        {view.drinks && <Tally icon={ICONS.drink} label={`${drinks} drinks`}>{`${drinks}`}</Tally>}
        {[...new Set(team.stock)].map((item) => {
          const count = team.stock.filter((each) => each === item).length;
          return (
            <Tally
              key={item}
              icon={ITEM_ICONS[item] ?? ""}
              label={`In stock: ${count} ${itemName(view, item)}`}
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
  const { round, phase, yet_to_move } = props.view;
  const phases = phase === "set-up" || phase === "over" ? [phase] : (["movement", "attacking"] as const);
  return (
    <div class="bb-scoreboard">
      <TeamCard props={props} side={nearSide} />
      <div class="bb-round">
        {phase !== "set-up" && <strong>Round {round}</strong>}
        <ol>
          {phases.map((each) => (
            <li key={each} aria-current={each === phase && "step"} hidden={each === "attacking" && round === 1}>
              {PHASES[each]}
            </li>
          ))}
        </ol>
        {yet_to_move.length > 0 && <span class="bb-left">{yet_to_move.length} yet to move</span>}
      </div>
      <TeamCard props={props} side={1 - nearSide} />
      {children}
    </div>
  );
}
