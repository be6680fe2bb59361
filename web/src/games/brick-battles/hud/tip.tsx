import { Button, Icon, remembered, say } from "../../../shell/kit";
import { raiderAgainst } from "../pieces";
import type { GameView, Props } from "../types";
import "./tip.css";

const learned = remembered("brick-battles.tips", "");

function tipFor(view: GameView, side: number) {
  if (view.phase === "set-up") return "goal";
  if (view.phase === "attacking") return "firing";
  if (view.opening_round) return "moving";
  return view.teams[side]?.may_climb ? "climbing" : "using";
}

/** A warning, or else a lesson for the first game, which goes for good once it is dismissed. */
export function Tip({ props, side }: { props: Props; side: number }) {
  const raider = raiderAgainst(props.view, side);
  if (raider) {
    return (
      <p class="bb-tip alarm" role="status">
        <Icon name="warning" />
        {say("page-brick-battles-raider", { figure: raider.name })}
      </p>
    );
  }
  const name = tipFor(props.view, side);
  if (learned.value.split(" ").includes(name)) return null;
  return (
    <p class="bb-tip">
      {say(`page-brick-battles-tip-${name === "goal" && !props.rules.power_plants ? "goal-no-plants" : name}`)}
      <Button size="small" onClick={() => (learned.value = `${learned.value} ${name}`.trim())}>
        {say("page-brick-battles-tip-dismiss")}
      </Button>
    </p>
  );
}
