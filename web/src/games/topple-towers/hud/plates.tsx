// Each player's name, towers and pool.
import type { GameView } from "../../../generated/topple-towers";
import { message, PlayerPlate, say, sayWithElements } from "../../../shell/kit";
import { campOf } from "../geometry";
import type { Props } from "../types";
import "./plates.css";

/** The table in words, for a screen reader. */
export function describeTable({ view, seats }: Props): string {
  const rows = view.camps.map(({ towers, pool }, seat) => {
    const heights = towers.map((tower) => tower.length);
    return message("page-topple-towers-row", { name: seats[seat]?.name ?? "", heights, pool });
  });
  return say("page-topple-towers-table", { rows });
}

function TowerDiagram({ view, seat, far }: { view: GameView; seat: number; far: boolean }) {
  const row = campOf(view, seat).towers;
  const towers = far ? row.toReversed() : row;
  const levels = Array.from({ length: view.height }, (_, level) => level);
  return (
    <svg class="tt-diagram" viewBox={`0 0 ${towers.length * 13 - 2} ${view.height * 11}`} aria-hidden="true">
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
            <TowerDiagram view={view} seat={seat} far={seat !== home} />
            {sayWithElements("page-topple-towers-plate", {
              score: <b>{say("page-topple-towers-score", { count: camp.standing, goal: view.goal })}</b>,
              stacked: <span class="tt-wide">{say("page-topple-towers-stacked")}</span>,
              pool: camp.pool,
            })}
          </PlayerPlate>
        );
      })}
    </div>
  );
}
