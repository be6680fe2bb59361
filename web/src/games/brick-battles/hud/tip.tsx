import { Button, Icon, remembered } from "../../../shell/kit";
import { raiderOf } from "../pieces";
import type { Props } from "../types";

const learned = remembered("brick-battles.tips", "");

function tipFor({ view, rules }: Props, side: number): [name: string, text: string] {
  const tower = rules.power_plants ? "topple both enemy power plants and then climb their tower" : "climb their tower";
  if (view.phase === "set-up") return ["goal", `To win, knock over every enemy figure, or ${tower}.`];
  if (view.phase === "attacking") {
    return [
      "firing",
      "Each gun fires once, and shots stray: the dots show where yours may land. Raise the arc to clear a wall.",
    ];
  }
  if (view.teams[side]?.may_climb && view.round > 1) {
    return ["climbing", "The enemy tower is open. Bring a figure close to it, and climb it to win."];
  }
  return view.round === 1
    ? ["moving", "Each figure moves once, in a straight line. Firing starts next round, so spread out and take cover."]
    : ["using", "A figure can use its power-up before or after it moves. The star explains them all."];
}

/** A warning, or else a lesson for the first game, which goes for good once it is dismissed. */
export function Tip({ props, side }: { props: Props; side: number }) {
  const raider = raiderOf(props.view, 1 - side);
  if (raider) {
    return (
      <p class="bb-tip alarm" role="status">
        <Icon name="warning" />
        Your tower is open! Stop {raider.name}.
      </p>
    );
  }
  const [name, text] = tipFor(props, side);
  if (learned.value.split(" ").includes(name)) return null;
  return (
    <p class="bb-tip">
      {text}
      <Button size="small" onClick={() => (learned.value = `${learned.value} ${name}`.trim())}>
        Got it
      </Button>
    </p>
  );
}
