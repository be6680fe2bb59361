import { say } from "../../../shell/kit/say";
import { ICONS, ITEM_ICONS } from "../icons";
import { itemMessage, itemName } from "../names";
import type { Figure, GameView, Gun, Placing, PowerUp } from "../types";

/** A button in the dock: a figure, a gun, or something to place or hand out. */
export interface Chip {
  id: string;
  name: string;
  /** Its name without a number, to stand under its icon. */
  word: string;
  icon: string;
  /** A figure's or a gun's number. */
  mark: string;
  /** How many there are to place or hand out. */
  count?: number;
  /** The power-up that it is, or holds. */
  item?: PowerUp | null;
  /** What its label says after its name. */
  facts: string[];
  done: boolean;
  /** A figure on a turret, which is usually best left there. */
  crew?: boolean;
  /** The roll that chose a power-up's baseplate. */
  die?: number;
}

function figureChip({ id, rank, number, holds, manning_since }: Figure, view: GameView): Chip {
  const moving = view.phase === "movement";
  const done = moving && !view.yet_to_move.includes(id);
  const crew = moving && manning_since !== null;
  const facts = [say(`page-brick-battles-chip-figure-${!moving ? "ready" : done ? "moved" : "to-move"}`)];
  if (holds) facts.push(say("page-brick-battles-chip-figure-holds", { item: itemMessage(holds) }));
  if (crew) facts.push(say("page-brick-battles-chip-figure-crew"));
  const name = say(`page-brick-battles-chip-${rank}`, { number });
  const word = say(`page-brick-battles-word-${rank}`);
  return { id, name, word, icon: crew ? ICONS.turret : ICONS[rank], mark: `${number}`, item: holds, facts, done, crew };
}

/** A Cannon has none: it is under its holder's chip. */
function gunChip({ id, kind, number, status }: Gun): Chip | [] {
  if (kind === "cannon") return [];
  return {
    id,
    name: say(`page-brick-battles-chip-${kind}`, { number }),
    word: say(`page-brick-battles-word-${kind}`),
    icon: ICONS[kind],
    mark: `${number}`,
    item: status === "extra" ? "extra-strike" : null,
    facts: [say(`page-brick-battles-chip-gun-${status}`)],
    done: status === "spent" || status === "waiting",
  };
}

function pileChips(pile: readonly Placing["piece"][], why: "to-place" | "in-stock"): Chip[] {
  return [...new Set(pile)].map((id) => {
    const count = pile.filter((each) => each === id).length;
    const chip = {
      id,
      mark: "",
      count,
      facts: [say(`page-brick-battles-chip-${why}`, { count })],
      done: false,
    };
    if (id !== "turret" && id !== "wall")
      return { ...chip, name: itemName(id), word: itemName(id), icon: ITEM_ICONS[id], item: id };
    const word = say(`page-brick-battles-word-${id}`);
    return { ...chip, name: word, word, icon: ICONS[id] };
  });
}

/** A seat's chips. `busy` are the ids that have something to do. */
export function chipsFor(view: GameView, seat: number, side: number, busy: string[]): Chip[] {
  if (view.phase === "set-up") {
    const pile = view.to_place.filter((each) => each.seat === seat);
    const dieOf = (id: string) => pile.find(({ piece }) => piece === id)?.plate ?? undefined;
    const pieces = pile.map(({ piece }) => piece);
    return pileChips(pieces, "to-place").map((chip) => ({ ...chip, die: dieOf(chip.id) }));
  }
  const attacking = view.phase === "attacking";
  const guns = view.guns.filter((gun) => attacking && gun.seat === seat);
  const figures = view.board.figures.filter(
    ({ id, seat: owner }) => busy.includes(id) || (owner === seat && !attacking),
  );
  const stock = (view.teams[side]?.stock ?? []).filter((item) => busy.includes(item));
  return [
    ...guns.flatMap(gunChip),
    ...figures.map((figure) => figureChip(figure, view)),
    ...pileChips(stock, "in-stock"),
  ];
}
