import { glowing } from "./model";

export const STEEL = "#c9d0d8";
export const IRON = "#3b3f48";
export const BLACK = "#17161c";
export const WHITE = "#f4f1e8";
export const GOLD = "#f2b632";
export const WOOD = "#8a5528";
export const FIRE = glowing("#ff9a2a");
export const RADIATION = "#8dff2e";

const KNIGHTS = {
  main: "#d92e24",
  dark: "#8e1b18",
  stone: "#e6ddc8",
  trim: GOLD,
  light: glowing("#ffb53d"),
  ground: ["#5ca650", "#519847"],
};

const VAMPIRES = {
  main: "#2474ec",
  dark: "#1c2350",
  stone: "#6b6785",
  trim: "#b9c4de",
  light: glowing("#39c8ff"),
  ground: ["#968cb0", "#887ea4"],
};

export type SideColours = typeof KNIGHTS;

export const sideColours = (side: number): SideColours => (side === 0 ? KNIGHTS : VAMPIRES);
