// What the page says of whatever the player points at.
import { say, worded } from "../../../shell/kit";
import { aboutItem, itemName } from "../names";
import { type Piece, pieceById, piecesById, piecesIn } from "../pieces";
import { isWater, same } from "../squares";
import type { GameView } from "../types";
import { previewOf, type Spot, type Task } from "./tasks";

export interface Description {
  title: string;
  text: string;
}

/** Puts whole sentences together, and leaves out any that is missing. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return say("page-brick-battles-sentences", { sentences: all.filter((each): each is string => Boolean(each)) });
}

function about({ kind, item }: Piece): string {
  if (kind === "pickup" || kind === "defensive-wall") return aboutItem(item);
  if (kind !== "figure") return say(`page-brick-battles-about-${kind}`);
  return item ? say("page-brick-battles-about-holder", { item: itemName(item), about: aboutItem(item) }) : "";
}

export function describePiece(piece: Piece): Description {
  return { title: say("page-brick-battles-about-title", { piece: piece.name }), text: about(piece) };
}

/** The answer to a press on bare ground that the task can't use. */
export function describeStrayPress({ offer: { action }, spots }: Task): Description {
  if (action.type === "move")
    return { title: say("page-brick-battles-out-of-reach-title"), text: say("page-brick-battles-out-of-reach") };
  const lit = spots.some((spot) => "at" in spot.action);
  return {
    title: say("page-brick-battles-not-there-title"),
    text: say(lit ? "page-brick-battles-not-there-squares" : "page-brick-battles-not-there-rings"),
  };
}

/** A wall's many bricks are named once. */
function namesOf(view: GameView, ids?: readonly string[]): string[] {
  return [...new Set(piecesById(view, ids).map(({ name }) => worded(name)))];
}

/** What choosing a spot would do, where there is more to say than where it is. */
export function outcome({ action, at }: Spot, view: GameView): string {
  if (action.type === "give") {
    const figure = pieceById(view, action.figure)?.name ?? "";
    return say("page-brick-battles-outcome-give", { about: aboutItem(action.item), figure });
  }
  if (action.type === "repair") {
    const piece = pieceById(view, action.target)?.name;
    return piece ? say("page-brick-battles-outcome-repair", { piece }) : say("page-brick-battles-outcome-repair-wall");
  }
  if (action.type === "move") {
    const stop = piecesIn(view).find((piece) => piece.kind !== "figure" && piece.at && same(piece.at, at));
    if (stop)
      return say(`page-brick-battles-outcome-${stop.item ? "reach" : "man"}`, { piece: stop.name, about: about(stop) });
    return isWater(view.field, at) ? say("page-brick-battles-outcome-swim") : "";
  }
  const preview = previewOf(action, view);
  if (!preview) return "";
  const [removed, spared] = [namesOf(view, preview.pieces), namesOf(view, preview.spared)];
  return sentences(
    removed.length
      ? say("page-brick-battles-outcome-removes", { pieces: removed })
      : say("page-brick-battles-outcome-removes-nothing"),
    spared.length > 0 && say("page-brick-battles-outcome-spares", { pieces: spared }),
  );
}
