import { cardOf, middleOfPiece, type Piece, piecesIn } from "../pieces";
import { centreOf, facing, isWater, middleOf, squaresOf, waterOf } from "../squares";
import type { GameView, PowerUp, Square } from "../types";
import type { Marks } from "./marks";
import { shapes } from "./models/shapes";

/** Illustrates a power-up in the guide: where it is now, and roughly what it is for. It says nothing of what is legal. */
export function previewPowerUp(marks: Marks, view: GameView, side: number, item: PowerUp): void {
  const { field } = view;
  const camp = field.camps[side === 0 ? 0 : 1];
  const pieces = piecesIn(view);
  const whole = { x: 0, y: 0, width: field.width, depth: field.length };
  const dry = () => squaresOf(whole).filter((square) => !isWater(field, square));
  const lit: Partial<Record<PowerUp, () => Square[]>> = {
    trident: () => waterOf(field),
    boat: () => waterOf(field),
    "anywhere-wall": dry,
    "extra-soldier": () => camp.starting_blocks,
    "extra-henchman": () => camp.starting_blocks,
  };
  marks.clear(lit[item]?.());
  marks.keepInSight([]);
  const ours = (...kinds: Piece["kind"][]) =>
    pieces.filter((piece) => kinds.includes(piece.kind) && piece.side === side);
  const { reach = 0, radius = 0 } = cardOf(view, item) ?? {};
  for (const piece of pieces.filter((each) => each.item === item)) {
    marks.round(piece, "chosen");
    if (reach > 1) marks.zone(middleOfPiece(piece), "harm", reach + radius);
  }
  const block = centreOf(camp.starting_blocks[0] ?? [0, 0]);
  if (item === "extra-soldier" || item === "extra-henchman") {
    marks.ghost(shapes.figure(side, item === "extra-henchman", false), block, facing(side));
  } else if (item === "atomic-bomb") marks.zone(middleOf(whole), "harm", field.width / 3);
  else if (item === "extra-strike") marks.affect(ours("tower", "turret"), "help");
  else if (item === "pickaxe")
    marks.affect(
      pieces.filter(({ kind }) => kind === "wall" || kind === "debris"),
      "harm",
    );
  else if (item === "wrench") {
    marks.affect(
      [...ours("wall", "power-plant"), ...pieces.filter(({ kind }) => kind === "debris" || kind === "radioactive")],
      "help",
    );
  } else if (["shield", "boots", "cannon", "defensive-wall"].includes(item)) marks.affect(ours("figure"), "help");
}
