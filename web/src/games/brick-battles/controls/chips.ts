import { ICONS, ITEM_ICONS } from "../icons";
import { capital, cardOf, figureName, itemName, numberOf } from "../pieces";
import { same } from "../squares";
import type { Figure, GameView, Gun, PowerUp } from "../types";

/** A button in the tray: a figure, a gun, or something to place or hand out. */
export interface Chip {
  id: string;
  name: string;
  icon: string;
  /** A number or a count, in its corner. */
  mark: string;
  /** The power-up that it is, or holds. */
  item?: PowerUp | null;
  status: string;
  done: boolean;
  /** A figure on a turret, which is usually best left there. */
  crew?: boolean;
}

const GUN_STATUS = {
  ready: "ready to fire",
  extra: "can fire an Extra artillery strike",
  spent: "has fired",
  waiting: "can fire next round",
};

function figureChip(figure: Figure, view: GameView): Chip {
  const done = view.phase === "movement" && !view.yet_to_move.includes(figure.id);
  const holds = figure.holds ? `, holds the ${itemName(view, figure.holds)}` : "";
  const crew = view.phase === "movement" && view.board.turrets.some(({ at, out }) => !out && same(at, figure.at));
  const progress = view.phase !== "movement" ? "ready" : done ? "has moved" : "yet to move";
  const status = progress + holds + (crew ? ", mans a turret" : "");
  const { id, rank } = figure;
  return {
    id,
    name: capital(figureName(figure)),
    icon: crew ? ICONS.turret : ICONS[rank],
    mark: numberOf(id),
    item: figure.holds,
    status,
    done,
    crew,
  };
}

function gunChip({ id, kind, status }: Gun): Chip {
  return {
    id,
    name: `${capital(kind)} ${numberOf(id)}`,
    icon: kind === "turret" ? ICONS.turret : ICONS.launcher,
    mark: numberOf(id),
    item: status === "extra" ? "extra-strike" : null,
    status: GUN_STATUS[status],
    done: status === "spent" || status === "waiting",
  };
}

function pileChips(pile: readonly string[], view: GameView, status: string): Chip[] {
  return [...new Set(pile)].map((id) => {
    const count = pile.filter((each) => each === id).length;
    const item = cardOf(view, id)?.id;
    const icon = ITEM_ICONS[id] ?? (id === "turret" ? ICONS.turret : ICONS.wall);
    const mark = count > 1 ? `×${count}` : "";
    return { id, name: capital(itemName(view, id)), icon, mark, item, status: `${count} ${status}`, done: false };
  });
}

/** A seat's tray. `busy` are the ids that have something to do. */
export function chipsFor(view: GameView, seat: number, busy: string[]): Chip[] {
  if (view.phase === "set-up") {
    const pile = view.to_place.filter((each) => each.seat === seat).map((each) => each.piece);
    return pileChips(pile, view, "to place");
  }
  const attacking = view.phase === "attacking";
  const guns = view.guns.filter((gun) => attacking && gun.seat === seat && gun.kind !== "cannon");
  const figures = view.board.figures.filter(
    ({ id, seat: owner }) => busy.includes(id) || (owner === seat && !attacking),
  );
  const stock = (view.teams[seat % 2]?.stock ?? []).filter((item) => busy.includes(item));
  return [
    ...guns.map(gunChip),
    ...figures.map((figure) => figureChip(figure, view)),
    ...pileChips(stock, view, "from the audience"),
  ];
}
