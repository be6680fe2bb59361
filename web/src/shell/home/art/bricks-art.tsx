import { Box, Burst, type Point, place, shade, times } from "./iso";

const STUD = 13;

/** `at` and `size` are in studs. */
function Brick({ at, size: [w, d, h], colour }: { at: Point; size: Point; colour: string }) {
  const [x, y, z] = at;
  return (
    <g>
      <Box at={[x * STUD, y * STUD, z * STUD]} size={[w * STUD, d * STUD, h * STUD]} colour={colour} />
      {times(w * d, (index) => (
        <g
          key={index}
          transform={place([(x + (index % w) + 0.5) * STUD, (y + Math.floor(index / w) + 0.5) * STUD, (z + h) * STUD])}
        >
          <ellipse rx="4.6" ry="2.7" fill={shade(colour, -0.22)} />
          <ellipse cy="-2" rx="4.6" ry="2.7" fill={shade(colour, 0.32)} />
        </g>
      ))}
    </g>
  );
}

function Tower({ x, y, colour, flag }: { x: number; y: number; colour: string; flag: string }) {
  return (
    <g>
      {times(5, (level) => (
        <Brick key={level} at={[x, y, level * 1.1]} size={[3, 3, 1.1]} colour={level === 3 ? flag : colour} />
      ))}
      <Box at={[(x + 1) * STUD, (y + 3) * STUD, 0]} size={[STUD, 0, STUD * 1.9]} colour="#2a1a0c" />
      {times(4, (corner) => (
        <Brick key={corner} at={[x + (corner % 2) * 2, y + (corner >> 1) * 2, 5.5]} size={[1, 1, 1]} colour={colour} />
      ))}
      <g transform={place([(x + 1.5) * STUD, (y + 1.5) * STUD, 6 * STUD])}>
        <path d="M0 0v-40" stroke="#f7ead0" stroke-width="2" />
        <path d="M1-40l24 8-24 8z" fill={flag} />
      </g>
    </g>
  );
}

function Figure({
  x,
  y,
  body,
  helmet,
  tilt = 0,
}: {
  x: number;
  y: number;
  body: string;
  helmet: string;
  tilt?: number;
}) {
  return (
    <g transform={`${place([x * STUD, y * STUD, 0])} rotate(${tilt}) scale(1.15)`}>
      <path d="M-6 0v-11h12V0H1v-7h-2v7z" fill={shade(body, -0.45)} />
      <path d="M-7-11l2-12H5l2 12zM-5-23l-6 9 3 2 4-6zM5-23l7 5-2 3-6-4z" fill={body} />
      <path d="M12-15l2-20" stroke="#f4efe6" stroke-width="2.2" stroke-linecap="round" />
      <rect x="-5.5" y="-34" width="11" height="11.5" rx="4" fill={helmet} />
      <rect x="-4" y="-30" width="8" height="3.4" rx="1.5" fill="#ffe0a0" />
    </g>
  );
}

export function BricksArt() {
  return (
    <>
      <g transform="translate(166 76)">
        <Brick at={[-1, 0, -0.7]} size={[9, 12, 0.7]} colour="#3f9a4b" />
        <Box at={[8 * STUD, 0, -0.7 * STUD]} size={[3 * STUD, 12 * STUD, 0.4 * STUD]} colour="#2a9bd8" />
        <Brick at={[11, 0, -0.7]} size={[8, 12, 0.7]} colour="#3f9a4b" />
        <Tower x={-0.5} y={8} colour="#c9ccd2" flag="#d5402f" />
        <Brick at={[6, 2, 0]} size={[1, 4, 2]} colour="#e8b339" />
        <Figure x={3.5} y={3.5} body="#d5402f" helmet="#c9ccd2" />
        <Figure x={6} y={9.5} body="#d5402f" helmet="#c9ccd2" />
        <Tower x={15.5} y={0.5} colour="#4b4560" flag="#2f78d6" />
        <Brick at={[12, 6, 0]} size={[1, 5, 1]} colour="#d9683a" />
        <Brick at={[12, 9, 1]} size={[1, 2, 1]} colour="#d9683a" />
        <Figure x={15.5} y={7.5} body="#2f78d6" helmet="#25202f" tilt={38} />
        <Figure x={16} y={11} body="#2f78d6" helmet="#25202f" />
      </g>
      <path
        d="M84 58Q176 6 218 168"
        fill="none"
        stroke="#ffe9b0"
        stroke-width="3.5"
        stroke-linecap="round"
        stroke-dasharray="1 10"
      />
      <Burst x={224} y={184} r={27} />
      <circle cx="221" cy="179" r="8" fill="#25202f" />
      <g class="art-moves">
        <g transform="translate(252 150) rotate(32)">
          <Brick at={[0, 0, 0]} size={[1, 2, 1]} colour="#d9683a" />
        </g>
      </g>
    </>
  );
}
