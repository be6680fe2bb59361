import type { GameAction, GameView, Placement } from "../types";
import { Aimer, type Forecast } from "./aiming";
import { type Spot, type Task, tasksFrom } from "./tasks";

/** An action, or as much of one as has been chosen. The field draws it. */
export interface Choice {
  task?: Task;
  spot?: Spot;
  aimer?: Aimer;
  forecast?: Forecast;
  /** Quick set-up's pieces, while it waits to be confirmed. */
  placements?: Placement[];
}

/** A whole action, which need not be on offer. */
export function choiceOf(action: GameAction, view: GameView): Choice {
  const [task] = tasksFrom([{ action, choices: {}, ranges: {} }], view);
  const gun = view.guns.find(({ id }) => id === task?.owner);
  if (action.type !== "fire" || !gun) return { task, spot: task?.spots[0] };
  const aimer = new Aimer(view, gun, {});
  const { heading, elevation, power } = action;
  return { task, aimer, forecast: aimer.forecast({ heading, elevation, power }, null) };
}
