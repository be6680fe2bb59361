import type { GameView } from "../../src/games/brick-battles/types";
import cases from "../../src/generated/cases/brick-battles.json";

export const view = cases.view as unknown as GameView;
