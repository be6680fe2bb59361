import type { PowerUp } from "./types";

const ring = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const WALL = "M3 11h18v9H3zM3 15.5h18M9 11v4.5M15 11v4.5M12 15.5V20";
const PLUS = "M19.5 3v5M17 5.5h5";
const HEAD = ring(10, 5.5, 2.5);

/** Each power-up's icon, as a path to stroke on a 24 × 24 grid. */
export const ITEM_ICONS: Record<PowerUp, string> = {
  trident: "M12 22V2.5M6 4v5a6 4 0 0 0 12 0V4M4.5 6L6 3.5 7.5 6M10.5 5L12 2.5 13.5 5M16.5 6L18 3.5 19.5 6",
  wrench: "M20.5 7a5.3 5.3 0 0 1-6.8 6.2L7 20a2.1 2.1 0 0 1-3-3l6.8-6.7A5.3 5.3 0 0 1 17 3.5l-3 3.3.5 2.7 2.7.5z",
  pickaxe: "M4 20.5L15.5 9M6 4.5C13 2 22 11 19.5 18 17 12 12 7 6 4.5z",
  bomb: `${ring(10.5, 14, 6.8)}M15 9l2-2c1-1 2-.5 2.5-2M21.5 2.5v.01M7 13.5a3.5 3.5 0 0 1 3-3`,
  shield: "M12 3l8 2.5V12c0 4.5-3.5 7.5-8 9.5-4.5-2-8-5-8-9.5V5.5zM12 3v18",
  "defensive-wall": "M4 19V5h4v3h2V5h4v3h2V5h4v14zM9 13h6M6 19v2M18 19v2",
  boots: "M9 3.5h6V12l5 2.5c1 .5 1.5 1.5 1.5 2.5v3H9zM9 16.5h4M2.5 8h3M3.5 12h2M2.5 16h3",
  boat: "M3 16h18l-3 4.5H6zM11 16V3l7.5 9.5H11M8 7l-3 5.5h3",
  "extra-strike": `${ring(10.5, 13.5, 6)}M10.5 5.5v4M10.5 17.5v4M2.5 13.5h4M14.5 13.5h4${PLUS}`,
  "anywhere-wall": `${WALL}M12 2.5v5M9.5 5.5L12 8l2.5-2.5`,
  "extra-soldier": `${HEAD}M7.5 10.5h5V16h-5zM8.5 16v5.5M12 16l4 2${PLUS}`,
  "extra-henchman": `${HEAD}M4 10.5h12L14 16H6zM7.5 16v5.5M12.5 16v5.5${PLUS}`,
  cannon: `${ring(10, 16.5, 4)}M10 16.5v.01M6 15.5C2 14 3 9.5 6.5 8.5L19 4l2 5.5-8 4M6.5 19l-4 1.5`,
  "atomic-bomb":
    "M12 12v.01M9 12H2.5a9.5 9.5 0 0 1 4.7-8.2l3.3 5.6M15 12h6.5a9.5 9.5 0 0 0-4.7-8.2l-3.3 5.6M10.5 14.6l-3.3 5.6a9.5 9.5 0 0 0 9.6 0l-3.3-5.6",
};

export const ICONS = {
  soldier: `${ring(12, 5, 2.6)}M9 10h6v6H9zM10.2 16v5.5M14 16l4.5 2`,
  henchman: `${ring(12, 5, 2.6)}M5.5 10h13L16 16H8zM9.5 16v5.5M14.5 16v5.5`,
  launcher:
    "M3.5 20.5c0-3 1-4.5 2.5-5l2.5 2.5c-.5 1.5-2 2.5-5 2.5zM8 13C11 6 16 3.5 20.5 3.5 20.5 8 18 13 11 16zM9.5 10L6 9.5 3.5 12 8 13M14 14.5l.5 3.5-2.5 2.5-1-4.5M15.5 8.5v.01",
  turret: "M4 20h16M6 20a6 6 0 0 1 12 0M13 14l7-8",
  wall: WALL,
  plant: "M13.5 2.5l-8 11h5.5l-.5 8 8-11H13z",
  tower: "M7 21l1-11-2-1.5V3.5h3v2h1.5v-2h3v2H15v-2h3v5L16 10l1 11zM12 21v-4",
  arrow: "M12 3v17M5 13l7 7.5 7-7.5",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  broom: "M19.5 3.5L13 11M10 9.5l5 4.5c-1 3-2.5 5-5 7-3-1-5.5-3-7-6 3-1 5-3 7-5.5z",
  drink: "M6 4h10v16H6zM16 8h3.5v7H16M6 8.5h10",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};
