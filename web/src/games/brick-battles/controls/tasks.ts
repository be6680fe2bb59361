// Turns the server's offers into things to do on the field.
import { say } from "../../../shell/kit/say";
import { ICONS, ITEM_ICONS } from "../icons";
import { itemName } from "../names";
import { middleOfPiece, pieceById } from "../pieces";
import { same, squareAt } from "../squares";
import type { GameAction, GameOffer, GameView, PowerUp, Square } from "../types";

/** One way to do a task, and the square that stands for it. */
export interface Spot {
  /** Tells it from the task's other spots. */
  key: string;
  at: Square;
  action: GameAction;
  /** It would help the enemy, or waste a gift. The field doesn't mark it, but it can still be chosen. */
  unwise: boolean;
}

export interface Task {
  key: string;
  /** The id of the chip that it is listed under. */
  owner: string;
  label: string;
  icon: string;
  /** What the button that finishes it says. */
  confirm: string;
  item?: PowerUp;
  /** `main` starts as soon as its chip is chosen, and `side` waits for its button. */
  role: "main" | "side";
  offer: GameOffer;
  spots: Spot[];
}

type Outline = Pick<Task, "owner" | "label" | "confirm" | "role" | "item"> & { icon?: string };
type Use =
  "light-bomb" | "throw-bomb" | "swing-pickaxe" | "repair" | "clear" | "set-down-wall" | "take-up-wall" | "give";

function place(owner: string, label: string): Outline {
  return { owner, label, confirm: say("page-brick-battles-confirm-place"), role: "main" };
}

function use(type: Use, owner: string, item: PowerUp, role: Task["role"] = "side"): Outline {
  return {
    owner,
    item,
    label: say(`page-brick-battles-task-${type}`),
    confirm: say(`page-brick-battles-confirm-${type}`),
    role,
  };
}

function outline(action: GameAction, view: GameView): Outline | undefined {
  switch (action.type) {
    case "place-turret":
      return { ...place("turret", say("page-brick-battles-task-place-turret")), icon: ICONS.turret };
    case "place-wall": {
      const label = say(`page-brick-battles-task-wall-along-${action.along}`);
      return view.phase === "set-up"
        ? { ...place("wall", label), icon: ICONS.wall }
        : { ...place("anywhere-wall", label), item: "anywhere-wall" };
    }
    case "place-power-up":
      return { ...place(action.item, itemName(action.item)), item: action.item };
    case "move": {
      const [label, confirm] = [say("page-brick-battles-task-move"), say("page-brick-battles-confirm-move")];
      return { owner: action.figure, label, icon: ICONS.soldier, confirm, role: "main" };
    }
    case "climb": {
      const [label, confirm] = [say("page-brick-battles-task-climb"), say("page-brick-battles-confirm-climb")];
      return { owner: action.figure, label, icon: ICONS.tower, confirm, role: "main" };
    }
    case "swap": {
      const { at } = pieceById(view, action.figure) ?? {};
      const item = view.board.pickups.find((pickup) => at && same(pickup.at, at))?.item;
      const [label, confirm] = [say("page-brick-battles-task-swap"), say("page-brick-battles-confirm-swap")];
      return { owner: action.figure, item, label, confirm, role: "side" };
    }
    case "fire": {
      const firing = { owner: action.gun, confirm: say("page-brick-battles-confirm-fire") };
      if (view.guns.find(({ id }) => id === action.gun)?.kind !== "cannon") {
        return { ...firing, label: say("page-brick-battles-task-fire"), icon: ICONS.launcher, role: "main" };
      }
      const role = view.phase === "attacking" ? "main" : "side";
      return { ...firing, label: say("page-brick-battles-task-fire-cannon"), item: "cannon", role };
    }
    case "give":
      return use(action.type, action.item, action.item, "main");
    case "light-bomb":
      return use(action.type, action.figure, "bomb");
    case "throw-bomb":
      return use(action.type, view.lit_bomb?.figure ?? "", "bomb", "main");
    case "swing-pickaxe":
      return use(action.type, action.figure, "pickaxe");
    case "repair":
      return use(action.type, action.figure, "wrench");
    case "clear":
      return { ...use(action.type, action.figure, "wrench"), icon: ICONS.broom };
    case "set-down-wall":
      return use(action.type, action.figure, "defensive-wall");
    case "take-up-wall":
      return use(action.type, action.figure, "defensive-wall");
  }
}

function variants({ action, choices }: GameOffer): GameAction[] {
  // A turn is always kept open where it can be, so that its last move can be taken back too.
  const wanted = choices.keep_turn ? { ...choices, keep_turn: [true] } : choices;
  return Object.entries(wanted).reduce(
    (actions, [field, values]) => actions.flatMap((each) => values.map((value) => ({ ...each, [field]: value }))),
    [action],
  );
}

/** The pieces that an action would remove or mend, as the server lists them. */
export function previewOf(action: GameAction, view: GameView) {
  const [target, at] = ["target" in action ? action.target : undefined, "at" in action ? action.at : undefined];
  return view.previews.find(
    (each) => each.action === action.type && (target ? each.target === target : String(each.at) === String(at)),
  );
}

function squareFor(action: GameAction, view: GameView): Square {
  if ("to" in action) return action.to;
  if ("at" in action) return action.at;
  const id = "target" in action ? action.target : "figure" in action ? action.figure : "";
  const area = view.board.walls.find((wall) => wall.id === id)?.area;
  if (area) return [area.x + Math.floor(area.width / 2), area.y + Math.floor(area.depth / 2)];
  const piece = pieceById(view, id);
  return piece ? squareAt(middleOfPiece(piece)) : [0, 0];
}

function isUnwise(action: GameAction, view: GameView): boolean {
  if (action.type === "give") return action.item !== "cannon" && !view.helps[action.item]?.includes(action.figure);
  return action.type === "repair" && Boolean(previewOf(action, view)?.theirs?.length);
}

function spotOf(action: GameAction, view: GameView): Spot {
  const at = squareFor(action, view);
  return { key: "target" in action ? action.target : String(at), at, action, unwise: isUnwise(action, view) };
}

export function tasksFrom(offers: GameOffer[], view: GameView): Task[] {
  return offers.flatMap((offer) => {
    const found = outline(offer.action, view);
    if (!found) return [];
    const { type } = offer.action;
    const key = `${found.owner} ${type} ${"along" in offer.action ? offer.action.along : ""}`;
    const spots = type === "fire" ? [] : variants(offer).map((action) => spotOf(action, view));
    const icon = found.icon ?? (found.item ? ITEM_ICONS[found.item] : "");
    return [{ ...found, key, icon, offer, spots }];
  });
}
