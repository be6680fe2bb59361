// Each player's name, towers and pool.
import type { GameView } from "../../generated/topple-towers";
import { PlayerPlate } from "../../shell/kit";
import { campOf, standing } from "./places";
import type { Props } from "./props";

/** The table in words, for a screen reader. */
export function describeTable({ view, seats }: Props): string {
  const rows = view.camps.map(({ towers, pool }, seat) => {
    return `${seats[seat]?.name}: towers of ${towers.map((tower) => tower.length).join(", ")}, and ${pool} in the pool.`;
  });
  return `The table. ${rows.join(" ")}`;
}

function Skyline({ view, seat, far }: { view: GameView; seat: number; far: boolean }) {
  const row = campOf(view, seat).towers;
  const towers = far ? row.toReversed() : row;
  const levels = Array.from({ length: view.height }, (_, level) => level);
  return (
    <svg class="tt-skyline" viewBox={`0 0 ${towers.length * 13 - 2} ${view.height * 11}`} aria-hidden="true">
      {towers.flatMap((tower, site) =>
        levels.map((level) => (
          <rect
            key={`${site} ${level}`}
            class={level < tower.length ? "built" : undefined}
            x={site * 13 + 1}
            y={(view.height - 1 - level) * 11 + 1}
            width="9"
            height="9"
            rx="2"
          />
        )),
      )}
    </svg>
  );
}

export function Plates({ table, home }: { table: Props; home: number }) {
  const { view } = table;
  return (
    <div class="tt-plates">
      {[home, 1 - home].map((seat) => {
        const camp = campOf(view, seat);
        return (
          <PlayerPlate key={seat} table={table} seat={seat}>
            <Skyline view={view} seat={seat} far={seat !== home} />
            <b>
              {standing(camp)} of {camp.towers.length * view.height}
            </b>
            <span class="tt-wide"> stacked</span> · pool {camp.pool}
          </PlayerPlate>
        );
      })}
    </div>
  );
}
