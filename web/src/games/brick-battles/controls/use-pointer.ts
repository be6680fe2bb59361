import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BattleScene } from "../scene/use-scene";
import type { GameView } from "../types";
import { type Description, describePiece, describeStrayPress } from "./descriptions";
import { listen } from "./gestures";
import { meaningOf, press } from "./input";
import { touchAt } from "./pointing";
import type { Spot } from "./tasks";
import type { Turn } from "./turn";

/** Lets the mouse and fingers work the turn. Gives the spot to show, and the answer to an idle press. */
export function usePointer(scene: BattleScene | undefined, view: GameView, turn: Turn, seated: boolean) {
  const [hovered, setHovered] = useState<Spot>();
  const [answer, setAnswer] = useState<Description>();
  const latest = useRef({ view, turn });
  latest.current = { view, turn };

  useLayoutEffect(() => {
    if (!scene) return;
    const { stage, camera } = scene;
    const meaningAt = (event: PointerEvent) => {
      const touch = touchAt(scene, latest.current.view, event, event.pointerType !== "mouse");
      return touch && meaningOf(touch, latest.current.turn, latest.current.view);
    };
    return listen(stage, camera, {
      tap: (event) => {
        const meaning = meaningAt(event);
        const { turn, view } = latest.current;
        const side = seated ? turn.side : undefined;
        if (meaning?.kind === "inspect")
          setAnswer(
            meaning.piece ? describePiece(meaning.piece, view, side) : turn.task && describeStrayPress(turn.task),
          );
        else if (meaning) {
          setAnswer(undefined);
          press(meaning, turn, view, event.pointerType !== "mouse");
        }
      },
      hover: (event) => {
        const meaning = event && meaningAt(event);
        setHovered(meaning?.kind === "spot" ? meaning.spot : undefined);
        if (meaning?.kind === "spot") setAnswer(undefined);
        const inert = !meaning || meaning.kind === "inspect";
        stage.canvas.style.cursor = inert ? "grab" : meaning.kind === "aim" && !meaning.piece ? "crosshair" : "pointer";
      },
    });
  }, [scene, seated]);

  useLayoutEffect(() => {
    setHovered(undefined);
    setAnswer(undefined);
  }, [view, turn.task, turn.spot, turn.hint, turn.finishing, turn.forecast]);
  // What has been chosen stays on show while the mouse crosses the field to its button.
  return { spot: turn.spot ?? hovered, answer };
}
