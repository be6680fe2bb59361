// What taps and keys do to the turn.
import { announce, play } from "../../../shell/kit";
import { middleOfPiece, type Piece, pieceById, piecesIn, towerId } from "../pieces";
import { enemyCamp, middleOf, same, squareAt } from "../squares";
import type { GameView } from "../types";
import type { Aim } from "./ballistics";
import { describeSquare, outcome, sentences } from "./descriptions";
import { cycledSpots, spotTouched, spotToward, type Touch } from "./pointing";
import type { Spot } from "./tasks";
import type { Turn } from "./turn";

/** What a press at some place would do. */
export type Meaning =
  | { kind: "spot"; spot: Spot }
  | { kind: "choose"; chip: string }
  | { kind: "aim"; piece?: Piece; touch: Touch }
  | { kind: "inspect"; piece?: Piece };

export function meaningOf(touch: Touch, turn: Turn, view: GameView): Meaning {
  const { task, aimer, tasks, chip } = turn;
  const others = piecesIn(view).filter(({ id }) => id !== chip?.id && tasks.some(({ owner }) => owner === id));
  const choose = (piece?: Piece): Meaning | undefined => piece && { kind: "choose", chip: piece.id };
  if (aimer) {
    const piece = touch.near(aimer.targets);
    return (!piece && choose(touch.near(others, 0))) || { kind: "aim", piece, touch };
  }
  const onField = task && ["at", "to", "target", "item"].some((field) => field in task.offer.action);
  const spot = onField ? spotTouched(task, view, touch) : undefined;
  const switching = !onField || task.offer.action.type === "move";
  return (
    (switching ? choose(touch.near(others, 0)) : undefined) ??
    (spot && { kind: "spot", spot }) ??
    choose(touch.near(others, touch.under.length ? 0 : undefined)) ?? {
      kind: "inspect",
      piece: touch.near(piecesIn(view)),
    }
  );
}

/** A press on the field only chooses, and the confirming button acts. */
export function press(
  meaning: Exclude<Meaning, { kind: "inspect" }>,
  turn: Turn,
  view: GameView,
  finger: boolean,
): void {
  play("click");
  if (meaning.kind === "choose") turn.choose(meaning.chip);
  else if (meaning.kind === "aim")
    turn.aimAt(meaning.piece ?? meaning.touch.point.clone().setZ(Math.max(0.5, meaning.touch.point.z)));
  else {
    // The one exception: a move that the mouse has shown by hovering, and that can be taken back.
    const { action } = meaning.spot;
    if (!finger && !turn.spot && action.type === "move" && view.may_undo.includes(action.figure)) turn.act(action);
    else turn.point(meaning.spot);
  }
}

const AIM_KEYS: Record<string, [keyof Aim, number]> = {
  ArrowLeft: ["heading", 0.5],
  ArrowRight: ["heading", -0.5],
  ArrowUp: ["elevation", 1],
  ArrowDown: ["elevation", -1],
  "Shift ArrowLeft": ["heading", 5],
  "Shift ArrowRight": ["heading", -5],
  "Shift ArrowUp": ["power", 0.02],
  "Shift ArrowDown": ["power", -0.02],
};

const after = <T>(items: T[], current: T | null | undefined, by: number): T | undefined =>
  items.at(current && items.includes(current) ? (items.indexOf(current) + by) % items.length : Math.min(by, 0));

export function nextTarget({ aimer, forecast, aimAt }: Turn, by: number): void {
  const target = aimer && after(aimer.targets, forecast?.target, by);
  if (target) aimAt(target);
}

function pointByKey({ key, shiftKey }: KeyboardEvent, turn: Turn, view: GameView, heading: number): void {
  const { task, spot, chip } = turn;
  if (!task) return;
  const { action } = task.offer;
  const from = spot?.at ?? pieceById(view, chip?.id ?? "")?.at;
  const suggested = task.spots.find(({ at }) => "at" in action && same(at, action.at)) ?? task.spots[0];
  const tower = middleOf(enemyCamp(view.field, turn.side).tower);
  const found = key.startsWith("Arrow")
    ? (from && spotToward(task.spots, from, key, heading, shiftKey ? 4 : 1)) || spot || suggested
    : after(cycledSpots(task, view, tower), spot, shiftKey ? -1 : 1);
  if (!found) return;
  turn.point(found);
  const landmark = pieceById(view, task.owner) ?? pieceById(view, towerId(turn.side));
  const where =
    landmark &&
    ("at" in action || "to" in action) &&
    describeSquare(found.at, squareAt(middleOfPiece(landmark)), landmark, turn.side);
  announce(sentences(where, outcome(found, view, turn.side).text));
}

/** Returns whether the key meant something. `heading` is the camera's. */
export function pressKey(event: KeyboardEvent, turn: Turn, view: GameView, heading: number): boolean {
  const { key, shiftKey } = event;
  const letter = key.toLowerCase();
  const { forecast, task, own } = turn;
  const nudge = AIM_KEYS[shiftKey ? `Shift ${key}` : key];
  // A figure keeps its number when others fall, so its mark counts before its place in the dock.
  const chip = /^[1-9]$/.test(key) && (turn.chips.find(({ mark }) => mark === key) ?? turn.chips[Number(key) - 1]);
  if (!turn.mine) return false;
  if (chip) turn.choose(chip.id);
  else if (forecast && nudge) turn.adjust(nudge[0], forecast.aim[nudge[0]] + nudge[1]);
  else if (forecast && letter === "t") nextTarget(turn, shiftKey ? -1 : 1);
  else if (nudge || letter === "t") pointByKey(event, turn, view, heading);
  else if (letter === "n") turn.next();
  else if (letter === "u") {
    const tool = after(own, task, 1);
    if (tool) turn.start(tool);
  } else if (key === "Escape") turn.cancel();
  else if (key === "Enter") turn.act(turn.action);
  else if (letter === "x") turn.askToFinish();
  else if (letter === "z") turn.act(turn.takeBack);
  else return false;
  return true;
}
