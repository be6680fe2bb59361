import { Burst, Die, Shadow } from "./iso";

const RED = "#d5402f";
const BLUE = "#2f78d6";

function Tower({ x, y, faces, size, colour }: { x: number; y: number; faces: number[]; size: number; colour: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Shadow x={8} y={size * 0.62} r={size * 1.15} />
      {faces.map((face, level) => (
        <Die key={level} at={[0, 0, level * size * 0.97]} size={size} colour={colour} face={face} />
      ))}
    </g>
  );
}

export function TowersArt() {
  return (
    <>
      <Tower x={352} y={150} faces={[4, 6, 5]} size={27} colour={BLUE} />
      <Tower x={58} y={164} faces={[5, 4, 6]} size={33} colour={RED} />
      <Tower x={124} y={142} faces={[6, 5]} size={29} colour={RED} />
      <Shadow x={270} y={216} r={58} />
      <path d="M40 292Q120 250 186 206l18 34Q130 268 40 292z" fill="#ffe9b0" opacity=".2" />
      <path d="M96 254l72-38M118 266l66-26" stroke="#ffe9b0" stroke-width="3" stroke-linecap="round" opacity=".6" />
      <g transform="translate(268 176) rotate(12)">
        <Die size={38} colour={BLUE} face={4} />
      </g>
      <g transform="translate(250 124) rotate(-17)">
        <Die size={38} colour={BLUE} face={6} />
      </g>
      <g class="art-moves">
        <g transform="translate(206 72) rotate(-48)">
          <Die size={36} colour={BLUE} face={5} />
        </g>
      </g>
      <Burst x={236} y={194} r={40} />
      <Shadow x={200} y={250} r={34} />
      <g class="art-moves">
        <g transform="translate(200 214) rotate(38)">
          <Die size={33} colour={RED} face={1} />
        </g>
      </g>
    </>
  );
}
