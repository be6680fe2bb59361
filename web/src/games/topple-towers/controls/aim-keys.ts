import { targets } from "../geometry";
import type { Props } from "../types";
import type { Aiming } from "./use-aiming";

export const TURN_DEGREES = 0.5;

/** Steers a flick by keyboard. True if the key was used. */
export function aimByKey(event: KeyboardEvent, { view }: Props, aiming: Aiming): boolean {
  const aim = aiming.aim.peek();
  if (!aim) return false;
  const key = event.key.toLowerCase();
  const stride = event.shiftKey ? 5 : 1;
  const tower = targets(view, aim.seat).find(({ number }) => `${number}` === key);
  if (key === "escape") aiming.cancel();
  else if (["f", "enter", " "].includes(key)) event.repeat || aiming.release(event.timeStamp);
  else if (key === "arrowleft") aiming.adjust({ direction: aim.direction - TURN_DEGREES * stride });
  else if (key === "arrowright") aiming.adjust({ direction: aim.direction + TURN_DEGREES * stride });
  else if (key === "arrowup") aiming.adjust({ strength: aim.strength + 0.02 * stride });
  else if (key === "arrowdown") aiming.adjust({ strength: aim.strength - 0.02 * stride });
  else if (key === "s") aiming.switchSide();
  else if (tower) aiming.pointAt(tower.point);
  else return false;
  return true;
}
