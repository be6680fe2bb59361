// What the page says to the player whose turn it is.
import { say } from "../../../shell/kit/say";
import type { Forecast } from "../controls/aiming";
import { type Description, nameFor, outcome, sentences } from "../controls/descriptions";
import { type Leftovers, usableItems } from "../controls/suggestion";
import type { Spot, Task } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import { aboutItem, itemMessage, itemName, phaseName } from "../names";
import { cardOf, pieceById, raiderAgainst } from "../pieces";
import type { GameView } from "../types";

type Pointer = "finger" | "mouse";

/** To the nearest five, since it comes from a sample of shots. */
export function percent(chance: number): string {
  const nearest = Math.round(chance * 20) * 5;
  return nearest
    ? say("page-brick-battles-percent", { percent: nearest })
    : say("page-brick-battles-percent-under", { percent: 5 });
}

export function describeShot({ gun, flight, target, chance, onField }: Forecast): Omit<Description, "title"> {
  const meets = flight.hit !== target && flight.hit;
  const cost = gun.forfeits.length
    ? say("page-brick-battles-prompt-launchers-first")
    : gun.status === "extra" && say("page-brick-battles-prompt-extra-strike");
  const shield = target?.item === "shield" && say("page-brick-battles-shot-shield");
  const text = sentences(
    target && say("page-brick-battles-shot-odds", { chance: percent(chance), piece: nameFor(target, gun.side) }),
    shield,
    meets && say("page-brick-battles-shot-meets", { piece: nameFor(meets, gun.side) }),
    !target && !meets && say(onField ? "page-brick-battles-shot-on-ground" : "page-brick-battles-shot-off-field"),
    cost || (!shield && !meets && say("page-brick-battles-prompt-aim")),
  );
  return {
    text,
    warns: gun.forfeits.length > 0 || (meets && meets.side === gun.side && meets.kind !== "debris") || false,
  };
}

function moving({ chip, own }: Turn, view: GameView, pointer: Pointer): string {
  if (chip?.crew) return say("page-brick-battles-prompt-crew");
  // A power-up with a button of its own is explained when that is pressed.
  const passive = own.every(({ item }) => !item) && chip?.item;
  return sentences(
    say("page-brick-battles-prompt-move", { pointer }),
    passive && say("page-brick-battles-about-holder", { item: itemMessage(passive), about: aboutItem(passive) }),
    view.opening_round && say("page-brick-battles-prompt-first-round"),
  );
}

/** What a task is for, and how to choose its spot. */
function instruction(task: Task, turn: Turn, view: GameView, pointer: Pointer): string {
  const { action } = task.offer;
  const about = aboutItem(task.item);
  const useless = task.spots.every(({ unwise }) => unwise);
  switch (action.type) {
    case "place-turret":
    case "place-wall":
    case "swing-pickaxe":
    case "clear":
    case "set-down-wall":
      return say(`page-brick-battles-prompt-${action.type}`, { pointer });
    case "place-power-up":
      return sentences(
        say("page-brick-battles-prompt-plate", { roll: turn.chip?.die ?? 0 }),
        say("page-brick-battles-prompt-square", { pointer }),
        about,
      );
    case "move":
      return moving(turn, view, pointer);
    case "give":
      return useless
        ? sentences(about, say("page-brick-battles-prompt-keep-gift"))
        : sentences(say("page-brick-battles-prompt-gift"), about, say("page-brick-battles-prompt-give", { pointer }));
    case "repair":
      return useless
        ? say("page-brick-battles-prompt-nothing-broken")
        : say("page-brick-battles-prompt-repair", { pointer });
    case "throw-bomb":
      return say("page-brick-battles-prompt-throw-bomb", { roll: view.lit_bomb?.roll ?? 0, pointer });
    default:
      return "";
  }
}

/** What a task that has only one spot does. */
function soleOutcome({ offer: { action }, item, owner }: Task, view: GameView): string {
  const held = pieceById(view, owner)?.item;
  switch (action.type) {
    case "climb":
    case "light-bomb":
    case "take-up-wall":
      return say(`page-brick-battles-outcome-${action.type}`);
    case "swap":
      return sentences(aboutItem(item), held && say("page-brick-battles-outcome-swap", { item: itemMessage(held) }));
    default:
      return "";
  }
}

function losses({ climb, jobs, shots, moves }: Leftovers): string {
  return sentences(
    climb && say("page-brick-battles-left-climb"),
    jobs > 0 && say("page-brick-battles-left-jobs", { count: jobs }),
    shots > 0 && say("page-brick-battles-left-shots", { count: shots }),
    moves > 0 && say("page-brick-battles-left-moves", { count: moves }),
  );
}

function nothingChosen({ tasks, chips, finish, takeBack, guided }: Turn, view: GameView): Description {
  if (!finish) return { title: takeBack ? say("page-brick-battles-take-back") : "", text: "" };
  const items = usableItems(tasks).map(itemMessage);
  const text = sentences(
    chips.some(({ crew, done }) => crew && !done) && say("page-brick-battles-prompt-crews-stay"),
    items.length > 0 && say("page-brick-battles-prompt-could-use", { items }),
    !guided && say("page-brick-battles-prompt-end-turn"),
  );
  return { title: phaseName(view.phase), text };
}

function promptForTask(task: Task, turn: Turn, view: GameView, spot: Spot | undefined, pointer: Pointer) {
  if (turn.forecast) return describeShot(turn.forecast);
  const done = view.board.figures.find(({ id }) => id === task.owner)?.jobs_done ?? 0;
  const jobs = (cardOf(view, "wrench")?.jobs ?? 0) - done;
  const working = ["repair", "clear"].includes(task.offer.action.type);
  const { text, warns } = spot ? outcome(spot, view, turn.side) : { text: "", warns: false };
  const shown = text || soleOutcome(task, view);
  // A player who does just what the prompt says must come to no harm.
  const press = turn.spot && !warns && say("page-brick-battles-prompt-press", { button: task.confirm });
  return {
    text: sentences(
      working && say("page-brick-battles-prompt-jobs", { count: jobs }),
      press ? sentences(shown, press) : shown || instruction(task, turn, view, pointer),
    ),
    warns,
  };
}

/** `spot` is the chosen one, or else the one under the mouse. */
export function promptFor(view: GameView, turn: Turn, spot: Spot | undefined, finger: boolean): Description {
  const { chip, task, hint } = turn;
  if (turn.placements)
    return { title: say("page-brick-battles-quick-set-up"), text: say("page-brick-battles-prompt-quick-set-up") };
  if (hint) {
    const button = turn.finishing ? say("page-brick-battles-confirm-end-turn") : task?.confirm;
    const press = button && say("page-brick-battles-prompt-press", { button });
    return { title: say("page-brick-battles-hint"), text: sentences(hint, press) };
  }
  if (turn.finishing) return { title: say("page-brick-battles-left-title"), text: losses(turn.leftovers), warns: true };
  if (!chip) return nothingChosen(turn, view);
  if (!task) return { title: chip.name, text: say("page-brick-battles-prompt-choose") };
  const title = task.item ? itemName(task.item) : chip.name;
  const { text, warns } = promptForTask(task, turn, view, spot, finger ? "finger" : "mouse");
  const raider = raiderAgainst(view, turn.side);
  // Only where there is room for it, and nothing worse to warn of.
  const alarm = raider && !warns && !spot && !task.item && !chip.item && turn.forecast?.target !== raider;
  if (!alarm) return { title, text, warns };
  return { title, text: sentences(say("page-brick-battles-raider", { figure: nameFor(raider, turn.side) }), text) };
}
