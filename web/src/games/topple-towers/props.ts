import type { GameAction, GameEvent, GameRules, GameView } from "../../generated/topple-towers";
import type { ScreenProps } from "../../shell/screen";

export type Props = ScreenProps<GameRules, GameView, GameAction, GameEvent>;
