import type { Area, Field } from "./types";

const GROUND = [
  ["#5ca650", "#519847", "#b5ab96"],
  ["#968cb0", "#887ea4", "#7d7b8c"],
];

/** A map from above, lying on its side with the Knights on the left. Maps that share a `frame` are drawn to one scale. */
export function MapPicture({ field, frame }: { field: Field; frame: Pick<Field, "width" | "length"> }) {
  const block = ({ x, y, width, depth }: Area, fill?: string, rx = 0) => (
    <rect key={`${x},${y}`} x={y} y={x} width={depth} height={width} rx={rx} fill={fill} />
  );
  const half = field.length / 2;
  const corner = `${(field.length - frame.length) / 2} ${(field.width - frame.width) / 2}`;
  return (
    <svg viewBox={`${corner} ${frame.length} ${frame.width}`} aria-hidden="true">
      {field.camps.map(({ plates, tower, power_plants, starting_blocks }, side) => (
        <g key={side} class={`side-${side}`}>
          <g>{block({ x: 0, y: side * half, width: field.width, depth: half }, GROUND[side]?.[2])}</g>
          <g>{plates.map((plate, index) => block(plate, GROUND[side]?.[index % 2]))}</g>
          <g stroke="var(--ink)" stroke-width="0.4" fill="var(--side)">
            {block(tower, undefined, 0.8)}
            {power_plants.map((plant) => block(plant, "var(--brass)", 0.5))}
            {starting_blocks.map(([x, y]) => (
              <circle key={`${x},${y}`} cx={y + 0.5} cy={x + 0.5} r="0.6" stroke="none" />
            ))}
          </g>
        </g>
      ))}
      <g shape-rendering="crispEdges">
        <g fill="#2c9fe6">{[field.river, ...field.ponds].map((area) => block(area))}</g>
        <g fill="#cf9a55">{field.bridges.map((area) => block(area))}</g>
        <g fill="#34373d">{field.fixed_walls.map((area) => block(area))}</g>
      </g>
    </svg>
  );
}
