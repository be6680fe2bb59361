// Names that the scene, the controls and the HUD all use.
import { type Message, message, say, worded } from "../../shell/kit/say";
import type { GameView, PowerUp } from "./types";

/** Inside a sentence, where a translation may ask for its article. */
export const itemMessage = (item: PowerUp): Message => message(`brick-battles-power-up-${item}`);
export const itemName = (item: PowerUp): string => worded(itemMessage(item));
export const aboutItem = (item?: PowerUp | null): string => (item ? say(`brick-battles-power-up-${item}-about`) : "");
export const sideName = (side: number): string => say(side === 0 ? "brick-battles-side-0" : "brick-battles-side-1");
export const phaseName = (phase: GameView["phase"]): string => say(`page-brick-battles-phase-${phase}`);
