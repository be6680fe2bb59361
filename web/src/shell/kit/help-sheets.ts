import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export const openHelpSheets = signal(0);

/** Call it in a component that explains the game. While that is shown, the clock stops, unless others play online. */
export function useHelpSheet(): void {
  useLayoutEffect(() => {
    openHelpSheets.value++;
    return () => {
      openHelpSheets.value--;
    };
  }, []);
}
