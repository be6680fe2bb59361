import cases from "../../src/generated/cases/throwdown.json";
import type { GameEvent, GameView } from "../../src/generated/throwdown";

/** Steps of real matches, as seat 1 sees them. */
export const steps = cases.steps as unknown as { before: GameView; events: GameEvent[]; after: GameView }[];
