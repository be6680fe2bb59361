import type { GameEvent } from "../../../../generated/topple-towers";
import { say } from "../../../../shell/kit";
import type { AnimationContext } from "./animation";
import { animateFlick } from "./flick";
import { animateBuild, animateRollOff } from "./rolls";

export async function animate(event: GameEvent, context: AnimationContext): Promise<void> {
  const { scene, showing, caption, aim } = context;
  if (event.type === "flicked") await animateFlick(event, context);
  else if (aim.peek()) {
    aim.value = null;
    await scene.cancelAim();
  }
  if (event.type === "rolled-off") await animateRollOff(event, context);
  if (event.type === "built") await animateBuild(event, context);
  if (event.type === "time-ran-out") {
    caption.value = { seat: event.seat, title: say("page-topple-towers-out-of-time") };
    await showing.wait(showing.ms);
  }
  caption.value = null;
}
