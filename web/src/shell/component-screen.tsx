import { type ComponentChildren, type ComponentType, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { EventPlayer, ScreenModule, ScreenProps } from "./screen";

function Boundary({ fail, children }: { fail(error: unknown): void; children: ComponentChildren }) {
  const [error] = useErrorBoundary(fail);
  return error ? null : children;
}

/** The contract's `mount`, for a screen that is a Preact component. */
export function mountOf<Rules, View, Action, Event>(
  Screen: ComponentType<ScreenProps<Rules, View, Action, Event>>,
): ScreenModule<Rules, View, Action, Event>["mount"] {
  return (element, { fail }) => {
    let player: EventPlayer<View, Event> | null = null;
    const setPlayer = (next: typeof player) => {
      player = next;
    };
    return {
      update: (table) =>
        render(
          <Boundary fail={fail}>
            <Screen {...table} setPlayer={setPlayer} />
          </Boundary>,
          element,
        ),
      play: (event, showing) => player?.(event, showing),
      destroy: () => render(null, element),
    };
  };
}
