import { useMemo, useState } from "preact/hooks";
import type { Vector3 } from "three";
import { type Piece, pieceById } from "../pieces";
import type { GameAction, Props } from "../types";
import { Aimer } from "./aiming";
import type { Aim } from "./ballistics";
import { type Chip, chipsFor } from "./chips";
import { type Choice, choiceOf } from "./choice";
import { type Leftovers, leftoversOf, suggestedTask } from "./suggestion";
import { type Spot, type Task, tasksFrom } from "./tasks";

/** A half-made choice. It outlasts what others do meanwhile, but not the turn. */
interface Draft {
  turn: string;
  last?: Pick<Task, "key" | "owner">;
  chip?: string;
  task?: string;
  spot?: string;
  aim?: Aim;
  target?: string;
  finishing?: boolean;
  hint?: string;
}

/** What the player at this screen may do, and how far they have got with it. */
export interface Turn extends Choice {
  /** Whether it is this player's turn, even while an event is being shown. */
  mine: boolean;
  side: number;
  /** Whether the player has yet to choose or do anything in it. */
  untouched: boolean;
  /** Whether a lesson or a puzzle says what to do, so that the page must not urge an end to the turn. */
  guided: boolean;
  chips: Chip[];
  chip?: Chip;
  tasks: Task[];
  /** The tasks of the chosen chip. */
  own: Task[];
  /** What the confirming button would do. */
  action?: GameAction;
  /** Quick set-up, or the end of the turn. */
  finish?: GameAction;
  /** Whether `finish` waits to be confirmed. */
  finishing: boolean;
  leftovers: Leftovers;
  takeBack?: GameAction;
  /** The reason for the choice, while it is as a hint left it. */
  hint?: string;
  choose(chip: string): void;
  next(): void;
  start(task: Task): void;
  point(spot: Spot | undefined): void;
  aimAt(goal: Piece | Vector3): void;
  adjust(field: keyof Aim, value: number): void;
  /** Makes a hint's action the choice, ready to be confirmed. */
  suggest(action: GameAction, reason: string): void;
  /** Finishes, or asks first if something would be placed or lost. */
  askToFinish(): void;
  cancel(): void;
  act(action: GameAction | undefined): void;
}

export function useTurn({ view, offers, viewSeat, toAct, mode, act, scenario }: Props, side: number): Turn {
  const turn = `${viewSeat} ${view.round} ${view.phase} ${view.side} ${scenario?.step}`;
  const [kept, keep] = useState<Draft>({ turn: "" });
  const base = { turn, last: kept.turn === turn ? kept.last : undefined };
  const offered = useMemo(() => tasksFrom(offers, view), [offers, view]);
  const mine = mode === "play" && viewSeat !== null && toAct.includes(viewSeat);
  const owners = offered.map((each) => each.owner);
  const chips = mine ? chipsFor(view, viewSeat, side, owners) : [];
  const tasks = chips.flatMap(({ id }) => offered.filter(({ owner }) => owner === id));
  const offerOf = (type: GameAction["type"]) => offers.find(({ action }) => action.type === type)?.action;
  const finish = offerOf("quick-set-up") ?? offerOf("end-turn");

  const draft: Draft = kept.turn === turn && (!kept.chip || owners.includes(kept.chip)) ? kept : base;
  const finishing = Boolean(draft.finishing && finish);
  // A lesson may offer nothing but what the page would not have proposed.
  const suggested = suggestedTask(tasks, view, base.last) ?? (finish ? undefined : tasks[0]);
  const chip = finishing ? undefined : chips.find(({ id }) => id === (draft.chip ?? suggested?.owner));
  const own = tasks.filter(({ owner }) => owner === chip?.id);
  const task =
    own.find(({ key }) => key === (draft.chip ? draft.task : suggested?.key)) ??
    own.find(({ role }) => role === "main") ??
    (own.length === 1 ? own[0] : undefined);
  const only = task?.spots.length === 1 && !task.spots[0]?.unwise ? task.spots[0] : undefined;
  const spot = task?.spots.find(({ key }) => key === draft.spot) ?? only;

  const shot = task?.offer.action.type === "fire" ? task.offer.action : undefined;
  const gun = view.guns.find(({ id }) => id === shot?.gun);
  const aimer = useMemo(() => gun && task && new Aimer(view, gun, task.offer.ranges), [gun, task]);
  const aim = draft.aim ?? shot;
  const forecast = useMemo(
    () => aim && aimer?.forecast(aim, pieceById(view, draft.target ?? "") ?? null),
    [aimer, aim, draft.target],
  );

  const leftovers = leftoversOf(tasks, view);
  const change = (more: Partial<Draft>) => keep({ ...base, chip: chip?.id, task: task?.key, ...more });
  const perform = async (action: GameAction | undefined) => {
    if (!action) return;
    const figure = "figure" in action ? action.figure : undefined;
    if (action.type === "undo-move") keep({ ...base, chip: figure });
    else keep({ turn, last: task && { key: task.key, owner: figure ?? task.owner } });
    if (!(await act(action))) keep(draft);
  };
  return {
    mine,
    side,
    untouched: kept.turn !== turn,
    guided: Boolean(scenario),
    chips,
    chip,
    tasks,
    own,
    task,
    spot,
    aimer,
    forecast,
    placements: finishing ? view.quick_set_up[viewSeat ?? 0] : undefined,
    action: finishing ? finish : shot && forecast ? { ...shot, ...forecast.aim } : spot?.action,
    finish,
    finishing,
    leftovers,
    takeBack: offerOf("undo-move"),
    hint: draft.hint,
    choose: (id) => keep({ ...base, chip: id }),
    next: () => {
      const main = tasks.filter(({ role }) => role === "main").map(({ owner }) => owner);
      const able = chips.filter((each) => each === chip || (main.length ? main : owners).includes(each.id));
      keep({ ...base, chip: able[(able.findIndex(({ id }) => id === chip?.id) + 1) % able.length]?.id });
    },
    start: (chosen) => {
      const turning = chosen.offer.action.type === task?.offer.action.type;
      keep({ ...base, chip: chosen.owner, task: chosen.key, spot: turning ? spot?.key : undefined });
    },
    point: (chosen) => change({ spot: chosen?.key }),
    aimAt: (goal) => change({ aim: aimer?.solve(goal), target: "box" in goal ? goal.id : undefined }),
    adjust: (field, value) => {
      if (!aimer || !forecast) return;
      const target = field === "heading" ? null : forecast.target;
      change({ aim: aimer.adjust(forecast.aim, field, value, target), target: target?.id });
    },
    suggest: (action, hint) => {
      const { task, spot, forecast } = choiceOf(action, view);
      keep({
        ...base,
        hint,
        finishing: !task,
        chip: task?.owner,
        task: task?.key,
        spot: spot?.key,
        aim: forecast?.aim,
      });
    },
    askToFinish: () => {
      const asks = view.phase === "set-up" || Object.values(leftovers).some(Boolean);
      if (finish && asks) keep({ ...base, finishing: true });
      else void perform(finish);
    },
    cancel: () => keep(base),
    act: (action) => void perform(action),
  };
}
