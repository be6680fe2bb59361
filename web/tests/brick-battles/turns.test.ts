import { expect, test } from "vitest";
import { Aimer } from "../../src/games/brick-battles/controls/aiming";
import { choiceOf } from "../../src/games/brick-battles/controls/choice";
import { describePiece, describeSquare, outcome } from "../../src/games/brick-battles/controls/descriptions";
import { leftoversOf, suggestedTask, usableItems } from "../../src/games/brick-battles/controls/suggestion";
import { tasksFrom } from "../../src/games/brick-battles/controls/tasks";
import { describeShot } from "../../src/games/brick-battles/hud/prompt-text";
import { tagsFor } from "../../src/games/brick-battles/hud/tags";
import { pieceById, towerId } from "../../src/games/brick-battles/pieces";
import type { GameOffer, GameView } from "../../src/games/brick-battles/types";
import cases from "../../src/generated/cases/brick-battles-turns.json";

function given<T>(value: T | undefined): T {
  expect(value).toBeDefined();
  return value as T;
}

function turn(name: keyof typeof cases) {
  const { view, offers } = cases[name] as unknown as { view: GameView; offers: GameOffer[] };
  const tasks = tasksFrom(offers, view);
  const task = (type: string) => given(tasks.find(({ offer }) => offer.action.type === type));
  return { view, tasks, task };
}

test("the Wrench marks only the player's own ruins, and warns of mending the enemy's", () => {
  const { view, task } = turn("wrench");
  const repair = task("repair");
  const marked = tagsFor(view, 0, { task: repair }, false).filter(({ look }) => look === "item");
  expect(marked.map(({ id }) => id)).toEqual(["KP1"]);
  expect(Object.fromEntries(repair.spots.map((spot) => [spot.key, outcome(spot, view, 0)]))).toMatchObject({
    KP1: { text: "Mends your ruined power plant 1.", warns: false },
    VP2: { text: "Careful! This mends the enemy’s ruined power plant 2. That locks their tower again.", warns: true },
  });
});

test("the Wrench stays in hand between jobs, and its last jobs count as a loss", () => {
  const { view, tasks, task } = turn("wrench");
  expect(suggestedTask(tasks, view, task("repair"))).toBe(task("repair"));
  expect(leftoversOf(tasks, view)).toEqual({ climb: false, jobs: 2, shots: 0, moves: 6 });
});

test("a Boat is urged only on a figure that it would help", () => {
  const inland = turn("boat_inland");
  expect(suggestedTask(inland.tasks, inland.view)?.key).toContain("move");
  expect(usableItems(inland.tasks)).toEqual([]);
  expect(outcome(given(inland.task("give").spots[0]), inland.view, 0).warns).toBe(true);

  const { view, tasks, task } = turn("boat_on_bank");
  expect(suggestedTask(tasks, view)).toBe(task("give"));
  expect(task("give").spots.filter(({ unwise }) => !unwise)).toMatchObject([{ action: { figure: "K4" } }]);
});

test("a winning climb comes before everything else, and the distance includes the climb", () => {
  const { view, tasks } = turn("climb");
  expect(suggestedTask(tasks, view)?.offer.action).toEqual({ type: "climb", figure: "K5" });
  const about = (side: number) => describePiece(given(pieceById(view, towerId(side))), view, 0).text;
  expect(about(1)).toContain("4 bricks from its top");
  expect(about(0)).toContain("locked until 1 more power plant falls");
});

test("a free shot comes before an Extra artillery strike, which is no loss to keep", () => {
  const { view, tasks } = turn("extra_strike");
  const spent = given(tasks.find(({ owner }) => owner === "KL1"));
  expect(suggestedTask([spent, ...tasks], view, spent)?.owner).toBe("KL2");
  expect(leftoversOf([spent], view).shots).toBe(0);
});

test("aiming at a figure with a Shield says so", () => {
  const { view, task } = turn("extra_strike");
  const aimer = new Aimer(view, given(view.guns.find(({ id }) => id === "KL2")), task("fire").offer.ranges);
  const told = (id: string) => {
    const target = given(pieceById(view, id));
    return describeShot(aimer.forecast(aimer.solve(target), target)).text;
  };
  expect(told("V2")).toContain("Shield");
  expect(told("V3")).not.toContain("Shield");
});

test("a hint's action names the task and the spot that are on offer", () => {
  for (const name of Object.keys(cases) as (keyof typeof cases)[]) {
    const { view, tasks } = turn(name);
    for (const { key, offer, spots } of tasks) {
      const { task, spot, forecast } = choiceOf(offer.action, view);
      expect(task?.key).toBe(key);
      if (offer.action.type === "fire") expect(offer.action).toMatchObject(given(forecast).aim);
      else expect(given(spots.find((each) => each.key === spot?.key)).action).toMatchObject(offer.action);
    }
  }
});

test("a square is told from the player's own end of the field", () => {
  const { view } = turn("wrench");
  const told = (id: string, side: number) => describeSquare([4, 9], [5, 6], given(pieceById(view, id)), side);
  expect(told("K2", 0)).toBe("3 ahead and 1 to the left of your soldier 2.");
  expect(told("V2", 1)).toBe("3 back and 1 to the right of your soldier 2.");
});
