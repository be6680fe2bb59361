// Turns the server's offers into pieces to do on the field.
import { ICONS, ITEM_ICONS } from "../icons";
import { itemName, middleOfPiece, pieceById } from "../pieces";
import { same, squareAt } from "../squares";
import type { GameAction, GameOffer, GameView, PowerUp, Square } from "../types";

/** One way to do a task, and the square that stands for it. */
export interface Spot {
  at: Square;
  action: GameAction;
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
  /** `main` starts as soon as its chip is chosen, `side` waits for its button, and `instant` is done by it. */
  role: "main" | "side" | "instant";
  offer: GameOffer;
  spots: Spot[];
}

export const PLACE = "Place here";

type Outline = Pick<Task, "owner" | "label" | "confirm" | "role" | "item"> & { icon?: string };

function outline(action: GameAction, view: GameView): Outline | null {
  const place = (owner: string, label: string, rest: Partial<Outline>): Outline => ({
    owner,
    label,
    confirm: PLACE,
    role: "main",
    ...rest,
  });
  const use = (owner: string, item: PowerUp, label: string, confirm: string, role: Task["role"] = "side") => ({
    owner,
    item,
    label,
    confirm,
    role,
  });
  switch (action.type) {
    case "place-turret":
      return place("turret", "Turret", { icon: ICONS.turret });
    case "place-wall": {
      const label = action.along === "x" ? "Facing the enemy" : "Side on";
      return view.phase === "set-up"
        ? place("wall", label, { icon: ICONS.wall })
        : place("anywhere-wall", label, { item: "anywhere-wall" });
    }
    case "place-power-up":
      return place(action.item, itemName(view, action.item), { item: action.item });
    case "move":
      return { owner: action.figure, label: "Move", icon: ICONS.soldier, confirm: "Move here", role: "main" };
    case "climb":
      return { owner: action.figure, label: "Climb the tower", icon: ICONS.tower, confirm: "", role: "instant" };
    case "swap": {
      const { at } = pieceById(view, action.figure) ?? {};
      const item = view.board.pickups.find((pickup) => at && same(pickup.at, at))?.item;
      return {
        owner: action.figure,
        item,
        label: `Take the ${itemName(view, item ?? "power-up")}`,
        confirm: "",
        role: "instant",
      };
    }
    case "give":
      return use(action.item, action.item, "Hand out", "Hand over", "main");
    case "fire":
      return view.guns.find(({ id }) => id === action.gun)?.kind === "cannon"
        ? use(action.gun, "cannon", "Aim the Cannon", "Fire!", view.phase === "attacking" ? "main" : "side")
        : { owner: action.gun, label: "Aim", icon: ICONS.launcher, confirm: "Fire!", role: "main" };
    case "light-bomb":
      return use(action.figure, "bomb", "Use the Bomb", "Light the fuse");
    case "throw-bomb":
      return use(view.lit_bomb?.figure ?? "", "bomb", "Throw", "Throw it!", "main");
    case "swing-pickaxe":
      return use(action.figure, "pickaxe", "Use the Pickaxe", "Smash it");
    case "repair":
      return use(action.figure, "wrench", "Mend", "Mend it");
    case "clear":
      return { ...use(action.figure, "wrench", "Clear bricks", "Clear here"), icon: ICONS.broom };
    case "set-down-wall":
      return use(action.figure, "defensive-wall", "Set the wall down", "Set it here");
    case "take-up-wall":
      return use(action.figure, "defensive-wall", "Take up the wall", "", "instant");
    default:
      return null;
  }
}

function variants({ action, choices }: GameOffer): GameAction[] {
  return Object.entries(choices).reduce(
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

export function tasksFrom(offers: GameOffer[], view: GameView): Task[] {
  return offers.flatMap((offer) => {
    const found = outline(offer.action, view);
    if (!found) return [];
    const { type } = offer.action;
    const spots = type === "fire" ? [] : variants(offer).map((action) => ({ action, at: squareFor(action, view) }));
    const icon = found.icon ?? ITEM_ICONS[found.item ?? ""] ?? "";
    return [{ ...found, key: `${found.owner} ${type} ${found.label}`, icon, offer, spots }];
  });
}
