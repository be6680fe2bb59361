import type { Figure, GameAction, GameEvent, GameMapReport, GameRules, GameView } from "../../generated/brick-battles";
import type { Offer, ScreenProps } from "../../shell/screen";

export type * from "../../generated/brick-battles";

export type MapReport = GameMapReport;
export type Square = Figure["at"];
export type PowerUp = NonNullable<Figure["holds"]>;
export type Placement = GameView["quick_set_up"][number][number];
export type Props = ScreenProps<GameRules, GameView, GameAction, GameEvent>;
export type GameOffer = Offer<GameAction>;
