// What the page proposes when the player has chosen nothing, and what they would lose by ending the turn.
import type { GameView } from "../types";
import type { Task } from "./tasks";

const is = (type: Task["offer"]["action"]["type"]) => (task: Task) => task.offer.action.type === type;
const figureOf = ({ owner }: Task, view: GameView) => view.board.figures.find(({ id }) => id === owner);
const hasUse = ({ spots }: Task) => spots.some(({ unwise }) => !unwise);

function gunOf(task: Task, view: GameView) {
  return is("fire")(task) ? view.guns.find(({ id }) => id === task.owner) : undefined;
}

/** A turret's crew is best left where it is. */
function isFreeMove(task: Task, view: GameView): boolean {
  return is("move")(task) && figureOf(task, view)?.manning_since === null;
}

/** A shot that uses up neither an Extra artillery strike nor a Cannon. */
function isFreeShot(task: Task, view: GameView): boolean {
  const gun = gunOf(task, view);
  return gun?.status === "ready" && gun.kind !== "cannon";
}

function isStartedWrench(task: Task, view: GameView): boolean {
  return task.item === "wrench" && !is("swap")(task) && hasUse(task) && !!figureOf(task, view)?.jobs_done;
}

/** The task to start on. `tasks` are in the tray's order, and `last` is what the player did last in this turn. */
export function suggestedTask(tasks: Task[], view: GameView, last?: Pick<Task, "key" | "owner">): Task | undefined {
  const again = tasks.filter(({ key }) => key === last?.key);
  const same = tasks.filter(({ owner }) => owner === last?.owner);
  if (view.phase === "set-up") return again[0] ?? same[0] ?? tasks[0];
  const number = (id?: string) => view.board.figures.findIndex((figure) => figure.id === id);
  const moves = tasks.filter((task) => isFreeMove(task, view));
  const shots = tasks.filter((task) => isFreeShot(task, view));
  // Boots or a Boat can help at once only if they are given before the move.
  const beforeMoves = view.phase === "movement" && (!last || last.key.includes(" give"));
  return (
    tasks.find(is("climb")) ??
    tasks.find(is("throw-bomb")) ??
    [...again, ...same].find((task) => isStartedWrench(task, view)) ??
    same.find(is("swap")) ??
    tasks.find((task) => beforeMoves && is("give")(task) && hasUse(task)) ??
    moves.find(({ owner }) => number(owner) >= number(last?.owner)) ??
    moves[0] ??
    shots.find((task) => !gunOf(task, view)?.forfeits.length) ??
    shots[0] ??
    tasks.find((task) => isStartedWrench(task, view)) ??
    tasks.find((task) => is("fire")(task) && task.role === "main")
  );
}

/** What would be lost by ending the turn now. */
export interface Leftovers {
  climb: boolean;
  jobs: number;
  shots: number;
  moves: number;
}

export function leftoversOf(tasks: Task[], view: GameView): Leftovers {
  const working = tasks.filter((task) => isStartedWrench(task, view)).map(({ owner }) => owner);
  return {
    climb: tasks.some(is("climb")),
    jobs: view.expiring.reduce((sum, { figure, jobs = 0 }) => sum + (working.includes(figure) ? jobs : 0), 0),
    shots: tasks.filter((task) => isFreeShot(task, view)).length,
    moves: tasks.filter((task) => isFreeMove(task, view)).length,
  };
}

/** The power-ups that could still be put to use in this turn. */
export function usableItems(tasks: Task[]) {
  const usable = tasks.filter((task) => (is("fire")(task) || hasUse(task)) && !is("swap")(task));
  return [...new Set(usable.flatMap(({ item }) => item ?? []))];
}
