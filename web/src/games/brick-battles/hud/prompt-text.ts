// What the page says to the player whose turn it is.
import { say } from "../../../shell/kit";
import type { Forecast } from "../controls/aiming";
import type { Chip } from "../controls/chips";
import { type Description, outcome, sentences } from "../controls/descriptions";
import type { Spot, Task } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import { aboutItem, itemName, phaseName } from "../names";
import type { GameView } from "../types";

type Pointer = "finger" | "mouse";

/** To the nearest five, since it comes from a sample of shots. */
export function percent(chance: number): string {
  const nearest = Math.round(chance * 20) * 5;
  return nearest
    ? say("page-brick-battles-percent", { percent: nearest })
    : say("page-brick-battles-percent-under", { percent: 5 });
}

function shotOutcome({ flight, target, chance, onField }: Forecast): string {
  const odds = target && say("page-brick-battles-shot-odds", { chance: percent(chance), piece: target.name });
  if (flight.hit && flight.hit !== target)
    return sentences(odds, say("page-brick-battles-shot-meets", { piece: flight.hit.name }));
  return odds ?? say(onField ? "page-brick-battles-shot-on-ground" : "page-brick-battles-shot-off-field");
}

function shotAdvice({ gun }: Forecast, pointer: Pointer): string {
  if (gun.forfeits.length) return say("page-brick-battles-prompt-launchers-first");
  return gun.status === "extra"
    ? say("page-brick-battles-prompt-extra-strike")
    : say("page-brick-battles-prompt-aim", { pointer });
}

function instruction({ offer: { action }, item }: Task, view: GameView, pointer: Pointer): string {
  const about = aboutItem(item);
  switch (action.type) {
    case "place-turret":
    case "place-wall":
      return say(`page-brick-battles-prompt-${action.type}`, { pointer });
    case "place-power-up":
      return sentences(about, say("page-brick-battles-prompt-place-power-up", { pointer }));
    case "move":
      return sentences(
        say("page-brick-battles-prompt-move", { pointer }),
        view.opening_round && say("page-brick-battles-prompt-green-ring"),
      );
    case "give":
      return sentences(
        say("page-brick-battles-prompt-gift"),
        about,
        say("page-brick-battles-prompt-give", { pointer }),
      );
    case "light-bomb":
      return sentences(about, say("page-brick-battles-prompt-light-bomb"));
    case "throw-bomb":
      return sentences(
        say("page-brick-battles-prompt-rolled", { roll: view.lit_bomb?.roll ?? 0 }),
        say("page-brick-battles-prompt-throw-bomb", { pointer }),
      );
    case "set-down-wall":
      return sentences(about, say("page-brick-battles-prompt-square", { pointer }));
    default:
      return sentences(about, say("page-brick-battles-prompt-marked-place", { pointer }));
  }
}

function holding({ item }: Chip): string {
  return item ? say("page-brick-battles-prompt-holds", { item: itemName(item), about: aboutItem(item) }) : "";
}

export function promptFor(view: GameView, turn: Turn, spot: Spot | undefined, finger: boolean): Description {
  const { chip, task, forecast } = turn;
  const pointer = finger ? "finger" : "mouse";
  if (!chip) {
    return turn.finish
      ? { title: phaseName(view.phase), text: say("page-brick-battles-prompt-nothing-left") }
      : { title: "", text: "" };
  }
  if (!task) {
    return {
      title: chip.name,
      text: sentences(
        chip.done && say("page-brick-battles-prompt-moved"),
        holding(chip) || say("page-brick-battles-prompt-choose"),
      ),
    };
  }
  const title = task.item ? itemName(task.item) : chip.name;
  if (forecast) return { title, text: sentences(shotOutcome(forecast), shotAdvice(forecast, pointer)) };
  const staying = chip.crew && !task.item && say("page-brick-battles-prompt-crew");
  // A power-up with a button of its own is explained when that is pressed.
  const passive = chip.item && !turn.own.some(({ item }) => item);
  const carrying = passive && sentences(say("page-brick-battles-prompt-square", { pointer }), holding(chip));
  return { title, text: (spot && outcome(spot, view)) || staying || carrying || instruction(task, view, pointer) };
}
