// Names that the scene, the controls and the HUD all use.
import { say } from "../../shell/kit/say";
import type { GameView, PowerUp } from "./types";

export const itemName = (item: PowerUp): string => say(`brick-battles-power-up-${item}`);
export const aboutItem = (item?: PowerUp | null): string => (item ? say(`brick-battles-power-up-${item}-about`) : "");
export const sideName = (side: number): string => say(side === 0 ? "brick-battles-side-0" : "brick-battles-side-1");
export const phaseName = (phase: GameView["phase"]): string => say(`page-brick-battles-phase-${phase}`);
