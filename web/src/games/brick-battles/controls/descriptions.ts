// What the page says of whatever the player points at. `side` is the player's, and a spectator has none.
import { type Message, say, worded } from "../../../shell/kit/say";
import { aboutItem, itemMessage } from "../names";
import { type Piece, pieceById, piecesById, piecesIn } from "../pieces";
import { isWater, same } from "../squares";
import type { GameView, Square } from "../types";
import { previewOf, type Spot, type Task } from "./tasks";

export interface Description {
  title: string;
  text: string;
  /** Whether it tells of harm to the player's own side. */
  warns?: boolean;
}

/** Puts whole sentences together, and leaves out any that is missing. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return say("page-brick-battles-sentences", { sentences: all.filter((each): each is string => Boolean(each)) });
}

/** "your wall", or "the enemy's soldier 2". */
export function nameFor({ name, side: owner }: Piece, side?: number): Message {
  if (side === undefined || owner === undefined) return name;
  return { ...name, args: { ...name.args, side: owner === side ? "own" : "enemy" } };
}

/** Whether a side's tower can be climbed, and how far the nearest enemy has to go. */
export function towerState({ teams }: GameView, side: number): string {
  const [plants, attackers] = [teams[side]?.plants_standing ?? 0, teams[1 - side]];
  if (!attackers?.may_climb) return say("page-brick-battles-tower-locked", { plants });
  return attackers.run ? say("page-brick-battles-tower-open", { count: attackers.run.bricks }) : "";
}

function about({ kind, item, side }: Piece, view: GameView): string {
  if (kind === "pickup" || kind === "defensive-wall") return aboutItem(item);
  if (kind === "tower") return sentences(say("page-brick-battles-about-tower"), towerState(view, side ?? 0));
  if (kind !== "figure") return say(`page-brick-battles-about-${kind}`);
  return item ? say("page-brick-battles-about-holder", { item: itemMessage(item), about: aboutItem(item) }) : "";
}

export function describePiece(piece: Piece, view: GameView, side?: number): Description {
  return { title: say("page-brick-battles-about-title", { piece: nameFor(piece, side) }), text: about(piece, view) };
}

/** The answer to a press on bare ground that the task can't use. */
export function describeStrayPress({ offer: { action }, spots }: Task): Description | undefined {
  if (action.type === "move")
    return { title: say("page-brick-battles-out-of-reach-title"), text: say("page-brick-battles-out-of-reach") };
  if (spots.filter(({ unwise }) => !unwise).length < 2) return undefined;
  return {
    title: say("page-brick-battles-not-there-title"),
    text: say("at" in action ? "page-brick-battles-not-there-squares" : "page-brick-battles-not-there-marks"),
  };
}

/** For a screen reader: where a square is, as seen from a side's end of the field. */
export function describeSquare([x, y]: Square, [fromX, fromY]: Square, piece: Piece, side: number): string {
  const [ahead, right] = side === 0 ? [y - fromY, x - fromX] : [fromY - y, fromX - x];
  const ways = [
    ahead !== 0 && say(`page-brick-battles-square-${ahead > 0 ? "ahead" : "back"}`, { count: Math.abs(ahead) }),
    right !== 0 && say(`page-brick-battles-square-${right > 0 ? "right" : "left"}`, { count: Math.abs(right) }),
  ].filter((way): way is string => Boolean(way));
  return ways.length ? say("page-brick-battles-square", { ways, piece: nameFor(piece, side) }) : "";
}

export type Outcome = Omit<Description, "title">;

/** A wall's many bricks are named once, and a crowd of figures is counted, so that the prompt stays short. */
function namesOf(pieces: Piece[], side: number): string[] {
  const names = pieces.map((piece) => {
    const count = pieces.filter((other) => other.kind === "figure" && other.side === piece.side).length;
    return piece.kind === "figure" && count > 1
      ? say("page-brick-battles-piece-figures", { count, side: piece.side === side ? "own" : "enemy" })
      : worded(nameFor(piece, side));
  });
  return [...new Set(names)];
}

function removal({ action }: Spot, view: GameView, side: number): Outcome {
  const preview = previewOf(action, view);
  if (!preview) return { text: "" };
  const [removed, spared] = [piecesById(view, preview.pieces), piecesById(view, preview.spared)];
  const ours = removed.filter((piece) => piece.side === side && piece.kind !== "debris");
  const list = (kind: "removes" | "removes-own" | "shielded" | "spares", pieces: Piece[]) =>
    pieces.length > 0 && say(`page-brick-battles-outcome-${kind}`, { pieces: namesOf(pieces, side) });
  const shielded = piecesById(view, preview.shielded);
  const rest = (all: Piece[], told: Piece[]) => all.filter((piece) => !told.includes(piece));
  const text = sentences(
    list("removes-own", ours),
    list("removes", rest(removed, ours)),
    !removed.length && say("page-brick-battles-outcome-removes-nothing"),
    list("shielded", shielded),
    list("spares", rest(spared, shielded)),
  );
  return { text, warns: ours.length > 0 };
}

function repair({ action, key, unwise }: Spot, view: GameView, side: number): Outcome {
  const found = pieceById(view, key);
  const piece = found ? nameFor(found, side) : say("page-brick-battles-piece-wall", { side: unwise ? "enemy" : "own" });
  const locks = unwise && previewOf(action, view)?.locks_tower;
  const text = sentences(
    say(`page-brick-battles-outcome-repair${unwise ? "-theirs" : ""}`, { piece }),
    locks && say("page-brick-battles-outcome-locks"),
  );
  return { text, warns: unwise };
}

function arrival(at: Square, view: GameView, side: number): string {
  const stop = piecesIn(view).find((piece) => piece.kind !== "figure" && piece.at && same(piece.at, at));
  if (!stop) return isWater(view.field, at) ? say("page-brick-battles-outcome-swim") : "";
  const facts = { piece: nameFor(stop, side), about: about(stop, view) };
  return say(`page-brick-battles-outcome-${stop.item ? "reach" : "man"}`, facts);
}

/** What choosing a spot would do, where there is more to say than where it is. */
export function outcome(spot: Spot, view: GameView, side: number): Outcome {
  const { action, at, unwise } = spot;
  switch (action.type) {
    case "give": {
      const holder = pieceById(view, action.figure);
      const facts = { about: aboutItem(action.item), figure: holder ? nameFor(holder, side) : "" };
      return { text: say(`page-brick-battles-outcome-give${unwise ? "-wasted" : ""}`, facts), warns: unwise };
    }
    case "repair":
      return repair(spot, view, side);
    case "move":
      return { text: arrival(at, view, side) };
    default:
      return removal(spot, view, side);
  }
}
