import { Burst, Shadow, shade } from "./iso";

// Each die as facets on a grid of about ±30: the face that shows, then the others with their light.
const SHAPES: Record<number, [string, ...[string, number][]]> = {
  4: ["0,-32 -30,22 18,28", ["0,-32 18,28 32,8", -0.4]],
  8: [
    "0,-30 26,15 -26,15",
    ["0,-30 -26,15 -26,-15", -0.12],
    ["0,-30 26,-15 26,15", -0.3],
    ["-26,15 26,15 0,30", -0.45],
  ],
  10: [
    "0,-31 18,8 0,19 -18,8",
    ["0,-31 -18,8 -30,9 -29,-7", -0.12],
    ["0,-31 29,-7 30,9 18,8", -0.3],
    ["-30,9 -18,8 0,19 0,31", -0.35],
    ["30,9 18,8 0,19 0,31", -0.5],
  ],
  12: [
    "0,-19 18,-6 11,15 -11,15 -18,-6",
    ["0,-19 0,-30 -18,-24 -29,-9 -18,-6", -0.02],
    ["0,-19 0,-30 18,-24 29,-9 18,-6", -0.18],
    ["-18,-6 -29,-9 -29,9 -18,24 -11,15", -0.25],
    ["18,-6 29,-9 29,9 18,24 11,15", -0.42],
    ["-11,15 -18,24 0,30 18,24 11,15", -0.5],
  ],
};

function Polyhedron({ sides, colour, at }: { sides: number; colour: string; at: string }) {
  const [face, ...facets] = SHAPES[sides] ?? [""];
  return (
    <g transform={at} stroke={shade(colour, 0.45)} stroke-width=".8" stroke-linejoin="round">
      {facets.map(([points, light]) => (
        <polygon key={points} points={points} fill={shade(colour, light)} />
      ))}
      <polygon points={face} fill={shade(colour, 0.1)} />
      <text x={sides === 4 ? -3 : 0} y={sides === 4 ? 15 : 7} class="art-number" stroke="none">
        {sides}
      </text>
    </g>
  );
}

function Sword({ at }: { at: string }) {
  return (
    <g transform={at}>
      <path d="M0-140l-10 20V84H0z" fill="#f4efe6" />
      <path d="M0-140l10 20V84H0z" fill="#aaa59f" />
      <rect x="-5" y="90" width="10" height="30" fill="#5b3820" />
      <rect x="-28" y="82" width="56" height="10" rx="5" fill="#f0bd5b" />
      <circle cy="122" r="8" fill="#f0bd5b" />
    </g>
  );
}

export function DuelArt() {
  return (
    <>
      <Sword at="translate(200 116) rotate(-50)" />
      <Sword at="translate(200 116) rotate(50)" />
      <g transform="translate(200 254) scale(1 .5) rotate(-5)">
        <rect x="-138" y="-46" width="284" height="122" rx="16" fill="#000" opacity=".35" />
        <rect x="-142" y="-60" width="284" height="120" rx="16" fill="#f7ead0" />
        {["#c93a2e", "#2b6cc4", "#2f8f55"].map((fill, index) => (
          <rect key={fill} x={-130 + index * 89} y="-48" width="82" height="96" rx="11" fill={fill} />
        ))}
      </g>
      <Burst x={200} y={116} r={52} />
      <g class="art-moves">
        <Polyhedron sides={12} colour="#d5402f" at="translate(138 116) rotate(-16) scale(1.55)" />
      </g>
      <g class="art-moves">
        <Polyhedron sides={10} colour="#2f78d6" at="translate(262 114) rotate(18) scale(1.55)" />
      </g>
      <Shadow x={116} y={266} r={26} />
      <Polyhedron sides={8} colour="#d99a2b" at="translate(113 244) rotate(-8) scale(.92)" />
      <Shadow x={291} y={253} r={28} />
      <Polyhedron sides={4} colour="#8a56c2" at="translate(288 231) rotate(3) scale(.88)" />
    </>
  );
}
