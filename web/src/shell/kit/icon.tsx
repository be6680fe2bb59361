const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.500 9.5z";
const BOX = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5h3v5H18V10",
  help: `${ring(12, 12, 9)}M9.5 9.7a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.8-1.1 1.6M12 16.8v.01`,
  hint: "M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zM10 20.5h4",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18.2 6.2a8.5 8.5 0 0 1 0 11.6`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  chat: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5z",
  log: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.01M4.5 12v.01M4.5 17.5v.01",
  send: "M4 4.5L21 12 4 19.5 7 12zM7 12h6",
  person: `${ring(12, 8, 3.7)}M5 20c.5-4 3-5.5 7-5.5s6.5 1.5 7 5.5`,
  people: `${ring(9, 8.5, 3.2)}M3 19.5c.4-3.5 2.5-4.8 6-4.8s5.6 1.3 6 4.8M16 5.5a3.2 3.2 0 0 1 0 6M18 15c2 .7 2.8 2.2 3 4.5`,
  bot: "M7 8h10a3 3 0 0 1 3 3v5.5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V11a3 3 0 0 1 3-3zM12 8V4.5M10.5 4h3M9 12.5v1.5M15 12.5v1.5",
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  eye: `M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12z${ring(12, 12, 2.6)}`,
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  open: "M3.5 19V5.5h6l2 2.5h9v11z",
  play: "M7.5 5l12 7-12 7z",
  pause: "M8.5 5v14M15.5 5v14",
  again: "M4.5 4.5v5h5M4.8 9.5A7.8 7.8 0 1 1 4.8 15",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5.3M16.5 6H20c0 3.5-1.5 5-3.7 5.3M12 14.5V20M8 20h8",
  clock: `${ring(12, 12, 9)}M12 7v5l3 2`,
  sliders: `M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8${ring(14.5, 7.5, 2.3)}${ring(9.5, 16.5, 2.3)}`,
  flask: "M9 3.5h6M10 3.5v6L4.8 18.5a1.3 1.3 0 0 0 1.1 2h12.2a1.3 1.3 0 0 0 1.1-2L14 9.5v-6M7.5 15h9",
  chart: "M4 4v16h16M8 15l3.5-5 3 3L20 6",
  broadcast: `${ring(12, 12, 1.5)}M8 8a5.7 5.7 0 0 0 0 8M16 8a5.7 5.7 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14`,
  die: `${BOX}M8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01`,
  target: `${ring(12, 12, 7)}M12 2.5v5M12 16.5v5M2.5 12h5M16.5 12h5`,
  warning: "M12 4l9.5 16h-19zM12 10.5v4M12 17.2v.01",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
};

export type IconName = keyof typeof PATHS;

/** One of the shared icons by name, or a game's own as a `path` stroked on a 24 × 24 grid. It is as big as the text. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? PATHS[props.name] : props.path} />
    </svg>
  );
}
