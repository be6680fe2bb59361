import type { Stance } from "./types";

interface Look {
  /** From the top of the space to its bottom. */
  colours: [string, string];
  /** Stroked on a 24 × 24 grid. */
  icon: string;
}

export const LOOKS: Record<Stance, Look> = {
  attack: {
    colours: ["#b92c22", "#7d1713"],
    icon: "M20.5 3.5l-.7 4.3-9.3 9-3.3-3.3 9-9.3zM5 11.5l7.5 7.5M8.7 15.3L4 20",
  },
  block: {
    colours: ["#2462b5", "#143872"],
    icon: "M12 3c2.5 1.7 5 2.4 7.5 2.5.3 8-2.2 12.5-7.5 15.5C6.7 18 4.2 13.5 4.5 5.5 7 5.4 9.5 4.7 12 3zM12 7v10",
  },
  riposte: {
    colours: ["#1f7d48", "#0f4c2b"],
    icon: "M4 19c9 1.5 15-1.5 15-6.5S13 5.5 6 7.5M9.5 3L5.5 7.7l5 3.6",
  },
};
