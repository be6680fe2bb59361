// What the page says to the player whose turn it is.

import type { Forecast } from "../controls/aiming";
import { previewOf, type Spot, type Task } from "../controls/tasks";
import type { Turn } from "../controls/turn";
import { capital, cardOf, itemName, type Piece, pieceById, piecesById, piecesIn } from "../pieces";
import { isWater, same } from "../squares";
import type { GameView, Props } from "../types";

export interface Words {
  title: string;
  text: string;
}

export const PHASES = {
  "set-up": "Set-up",
  movement: "Movement",
  attacking: "Attacking",
  shop: "Audience",
  over: "The end",
};

export const blurbOf = (view: GameView, item?: string | null): string => cardOf(view, item)?.blurb ?? "";

const ABOUT: Partial<Record<Piece["kind"], string>> = {
  turret: "A figure that stays on it can fire it from the next round on.",
  plant: "Topple it with artillery or a Bomb, to open its tower to climbers.",
  tower: "Its two launchers fire every round. An enemy who climbs it wins.",
  wall: "It blocks shots and the way, until it is knocked apart.",
  debris: "It blocks the way until it is cleared.",
  radioactive: "They block the way, and only a Wrench removes them.",
};

export function about(piece: Piece, view: GameView): Words {
  const { kind, item } = piece;
  const held = kind === "figure" && item ? `Holds the ${itemName(view, item)}: ` : "";
  return { title: capital(piece.name), text: held + (ABOUT[kind] ?? blurbOf(view, item)) };
}

function listed(ids: readonly string[], view: GameView): string {
  return new Intl.ListFormat("en-GB").format([...new Set(piecesById(view, ids).map(({ name }) => name))]);
}

/** What choosing a spot would do, where there is more to say than where it is. */
export function outcome({ action, at }: Spot, view: GameView): string {
  const here = piecesIn(view).filter((piece) => piece.at && same(piece.at, at));
  if (action.type === "give") {
    const taker = here.find(({ kind }) => kind === "figure");
    return `From the audience! ${blurbOf(view, action.item)} Give it to ${taker?.name}.`;
  }
  if (action.type === "repair") return `Mends ${pieceById(view, action.target)?.name ?? "this wall"}.`;
  if (action.type === "move") {
    const stop = here.find(({ kind }) => kind !== "figure");
    if (stop) return `${stop.item ? "Reach" : "Man"} ${stop.name}. ${about(stop, view).text}`;
    return isWater(view.field, at) ? "Into the river: swimmers are slow, but hard to hit." : "";
  }
  const preview = previewOf(action, view);
  if (!preview) return "";
  const spared = preview.spared?.length ? ` Spares ${listed(preview.spared, view)}.` : "";
  return `Removes ${listed(preview.pieces, view) || "nothing"}.${spared}`;
}

/** To the nearest five, since it comes from a sample of shots. */
export const percent = (chance: number): string => (chance < 0.025 ? "<5%" : `${Math.round(chance * 20) * 5}%`);

function prospect({ flight, target, chance, onField }: Forecast): string {
  const odds = target && `${percent(chance)} for a direct hit on ${target.name}.`;
  if (flight.hit && flight.hit !== target) return `${odds ?? ""} The arc meets ${flight.hit.name}.`.trim();
  return odds ?? (onField ? "The arc ends on open ground." : "The arc leaves the field.");
}

function instruction({ offer: { action }, item }: Task, view: GameView, tap: string): string {
  const blurb = blurbOf(view, item);
  switch (action.type) {
    case "place-turret":
      return `${tap} a lit square${tap === "Click" ? ", or use the arrow keys," : ""} to place it. A figure on a turret gets a shot of its own.`;
    case "place-wall":
      return `${tap} a lit square to build it. Walls stop shots and figures.`;
    case "place-power-up":
      return `${blurb} ${tap} a lit square to leave it for a figure to find.`;
    case "move": {
      const hint = view.round === 1 ? " A green ring marks a turret to man or a power-up to take." : "";
      return `${tap} a lit square to move there.${hint}`;
    }
    case "give":
      return `From the audience! ${blurb} ${tap} the figure who gets it.`;
    case "light-bomb":
      return `${blurb} Once lit, it must be thrown.`;
    case "throw-bomb":
      return `You rolled a ${view.lit_bomb?.roll}. ${tap} a lit square to see what the blast would take.`;
    case "set-down-wall":
      return `${blurb} ${tap} a lit square.`;
    default:
      return `${blurb} ${tap} a marked place to see what it would do.`;
  }
}

function waiting({ view, toAct, seats, result }: Props): Words {
  if (result || view.phase === "over") return { title: "The battle is over", text: "" };
  if (view.phase === "shop") return { title: "The audience", text: "is choosing gifts for the armies." };
  const names = toAct.flatMap((seat) => seats[seat]?.name ?? []);
  const doing = { "set-up": "setting up", movement: "moving", attacking: "taking aim" }[view.phase];
  return { title: names.join(" and "), text: `${names.length > 1 ? "are" : "is"} ${doing}.` };
}

export function prompt(props: Props, turn: Turn, spot: Spot | undefined, finger: boolean): Words {
  const { view, eyes } = props;
  const { chip, task, forecast } = turn;
  const tap = finger ? "Tap" : "Click";
  if (!turn.mine || eyes === null) return waiting(props);
  if (!chip)
    return turn.finish ? { title: PHASES[view.phase], text: "Nothing is left to do." } : { title: "", text: "" };
  if (!task) {
    const held = chip.item ? `It holds the ${itemName(view, chip.item)}. ${blurbOf(view, chip.item)}` : "";
    return { title: chip.name, text: `${chip.done ? "Already moved. " : ""}${held || "Choose what it does next."}` };
  }
  if (forecast) {
    const extra = forecast.gun.status === "extra" ? " This spends an Extra artillery strike." : "";
    const early =
      forecast.gun.kind === "turret" &&
      view.guns.some(({ kind, seat, status }) => kind === "launcher" && seat === eyes && status === "ready");
    const warning = early ? " Fire your launchers first, or lose their shots." : extra;
    const title = task.item ? "Cannon" : chip.name;
    return { title, text: `${prospect(forecast)}${warning || ` ${tap} any target to aim at it.`}` };
  }
  const title = task.item ? itemName(view, task.item) : chip.name;
  // A power-up with a button of its own is explained when that is pressed.
  const passive = !turn.own.some(({ item }) => item);
  const holding =
    passive &&
    chip.item &&
    `${tap} a lit square. It holds the ${itemName(view, chip.item)}. ${blurbOf(view, chip.item)}`;
  const staying = chip.crew && !task.item && "It mans a turret. Leave it there to fire, or move it off.";
  return { title, text: (spot && outcome(spot, view)) || staying || holding || instruction(task, view, tap) };
}

/** The answer to a press on bare ground that the task can't use. */
export function astray({ offer: { action }, spots }: Task): Words {
  if (action.type === "move") return { title: "Out of reach", text: "It can only move to a lit square." };
  const lit = spots.some((spot) => "at" in spot.action);
  return { title: "Not there", text: `Choose ${lit ? "one of the lit squares" : "one of the white rings"}.` };
}
