import { DIE_ROOM } from "../scene/layout";
import type { Overlay } from "../scene/projection";
import type { Spot } from "../scene/spots";

/** Rings the dice of the move that a review prefers. */
export function BetterMove({ spots, overlay }: { spots: Spot[]; overlay: Overlay }) {
  return (
    <div data-better-move>
      {spots
        .filter(({ picked }) => picked)
        .map(({ die, x, y, z, scale }) => (
          <span
            key={die}
            class="duel-ring"
            style={overlay({ x, y, width: DIE_ROOM * scale, height: DIE_ROOM * scale }, z + 1)}
          />
        ))}
    </div>
  );
}
