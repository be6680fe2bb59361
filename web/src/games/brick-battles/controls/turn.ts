import { useMemo, useState } from "preact/hooks";
import type { Vector3 } from "three";
import { type Piece, pieceById } from "../pieces";
import type { GameAction, Props } from "../types";
import { Aimer, type Forecast } from "./aiming";
import type { Aim } from "./ballistics";
import { type Chip, chipsFor } from "./chips";
import { type Spot, type Task, tasksFrom } from "./tasks";

/** A half-made choice. It outlasts what others do meanwhile, but not the turn. */
interface Draft {
  turn: string;
  chip?: string;
  task?: string;
  spot?: Spot;
  aim?: Aim;
  target?: string;
}

/** What the player at this screen may do, and how far they have got with it. */
export interface Turn {
  /** Whether it is this player's turn, even while an event is being shown. */
  mine: boolean;
  /** Whether nothing is left that most players would want to do. */
  idle: boolean;
  chips: Chip[];
  chip?: Chip;
  tasks: Task[];
  /** The tasks of the chosen chip. */
  own: Task[];
  task?: Task;
  spot?: Spot;
  aimer?: Aimer;
  forecast?: Forecast;
  /** What the task's confirming button would do. */
  action?: GameAction;
  /** Quick set-up, or the end of the turn. */
  finish?: GameAction;
  choose(chip: string): void;
  next(): void;
  start(task: Task): void;
  point(spot: Spot | undefined): void;
  aimAt(goal: Piece | Vector3): void;
  adjust(field: keyof Aim, value: number): void;
  cancel(): void;
  act(action: GameAction | undefined): void;
}

export function useTurn({ view, offers, viewSeat, toAct, mode, act }: Props, side: number): Turn {
  const turn = `${viewSeat} ${view.round} ${view.phase} ${view.side}`;
  const [kept, keep] = useState<Draft>({ turn });
  const last = kept.turn === turn ? kept.chip : undefined;
  const tasks = useMemo(() => tasksFrom(offers, view), [offers, view]);
  const mine = mode === "play" && viewSeat !== null && toAct.includes(viewSeat);
  const owners = tasks.map((each) => each.owner);
  const chips = mine ? chipsFor(view, viewSeat, side, owners) : [];

  const pending = chips.filter(({ id }) => tasks.some(({ owner, role }) => owner === id && role === "main"));
  const free = pending.filter(({ crew }) => !crew);
  const gift = tasks.find(({ offer }) => offer.action.type === "give")?.owner;
  const place = chips.findIndex(({ id }) => id === last);
  const chip =
    chips.find(({ id }) => id === last && owners.includes(id)) ??
    // A gift comes first, since Boots or a Boat can only help a figure that has yet to move.
    pending.find((each) => !last && view.phase === "movement" && each.id === gift) ??
    free.find((each) => chips.indexOf(each) > place) ??
    free[0] ??
    pending[0] ??
    chips.find(({ id }) => owners.includes(id));
  const draft: Draft = last && last === chip?.id ? kept : { turn };
  const own = tasks.filter(({ owner }) => owner === chip?.id);
  const task = own.find(({ key }) => key === draft.task) ?? own.find(({ role }) => role === "main");
  const drafted = task?.spots.find(({ at }) => String(at) === String(draft.spot?.at));
  const spot = drafted ?? (task?.spots.length === 1 ? task.spots[0] : undefined);

  const shot = task?.offer.action.type === "fire" ? task.offer.action : undefined;
  const gun = view.guns.find(({ id }) => id === shot?.gun);
  const aimer = useMemo(() => gun && task && new Aimer(view, gun, task.offer.ranges), [gun, task]);
  const aim = draft.aim ?? shot;
  const forecast = useMemo(
    () => aim && aimer?.forecast(aim, pieceById(view, draft.target ?? "") ?? null),
    [aimer, aim, draft.target],
  );

  const base = { turn, chip: chip?.id ?? last };
  const change = (more: Partial<Draft>) => keep({ ...draft, ...base, ...more });
  const perform = (action: GameAction | undefined) => {
    if (!action) return;
    keep(base);
    void act(action);
  };
  return {
    mine,
    idle: !free.length,
    chips,
    chip,
    tasks,
    own,
    task,
    spot,
    aimer,
    forecast,
    action: shot && forecast ? { ...shot, ...forecast.aim } : spot?.action,
    finish: offers.find(({ action }) => action.type === "quick-set-up" || action.type === "end-turn")?.action,
    choose: (id) => keep({ ...base, chip: id }),
    next: () => {
      const able = chips.filter(
        (each) => each === chip || (pending.length ? pending.includes(each) : owners.includes(each.id)),
      );
      keep({ ...base, chip: able[(able.findIndex(({ id }) => id === chip?.id) + 1) % able.length]?.id });
    },
    start: (chosen) => {
      if (chosen.role === "instant") return perform(chosen.offer.action);
      const turning = chosen.offer.action.type === task?.offer.action.type;
      keep({ ...base, task: chosen.key, spot: turning ? spot : undefined });
    },
    point: (chosen) => change({ spot: chosen }),
    aimAt: (goal) => change({ aim: aimer?.solve(goal), target: "box" in goal ? goal.id : undefined }),
    adjust: (field, value) => {
      if (!aimer || !forecast) return;
      const target = field === "heading" ? null : forecast.target;
      change({ aim: aimer.adjust(forecast.aim, field, value, target), target: target?.id });
    },
    cancel: () => keep(base),
    act: perform,
  };
}
