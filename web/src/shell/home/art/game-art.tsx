import type { ComponentType } from "preact";
import { useId } from "preact/hooks";
import { BricksArt } from "./bricks-art";
import { DuelArt } from "./duel-art";
import { Die, Shadow } from "./iso";
import { TowersArt } from "./towers-art";

function DiceArt() {
  return (
    <>
      <Shadow x={164} y={208} r={66} />
      <g transform="translate(152 160)">
        <Die size={58} colour="#efe0c2" face={5} pip="#2a1a0c" />
      </g>
      <Shadow x={268} y={214} r={42} />
      <g class="art-moves">
        <g transform="translate(262 122) rotate(24)">
          <Die size={50} colour="#d5402f" face={6} />
        </g>
      </g>
    </>
  );
}

type Cover = [art: ComponentType, lit: string, dark: string];

const PLAIN: Cover = [DiceArt, "#a06c34", "#2a180d"];
const COVERS: Record<string, Cover> = {
  "topple-towers": [TowersArt, "#3a9770", "#0c2a20"],
  throwdown: [DuelArt, "#a8482c", "#260d12"],
  "brick-battles": [BricksArt, "#6f5fa8", "#171330"],
};

/** The quickest to learn comes first, and games without a cover keep their order at the end. */
export function inDisplayOrder<Game extends { id: string }>(games: Game[]): Game[] {
  const ours = Object.keys(COVERS).flatMap((id) => games.filter((game) => game.id === id));
  return [...ours, ...games.filter((game) => !ours.includes(game))];
}

/** A game's cover. Its backdrop fills whatever box it is given. */
export function GameArt({ game }: { game: string }) {
  const [Art, lit, dark] = COVERS[game] ?? PLAIN;
  const lamp = useId();
  return (
    <svg class="game-art" viewBox="0 0 400 300" aria-hidden="true">
      <radialGradient
        id={lamp}
        gradientUnits="userSpaceOnUse"
        cx="200"
        cy="135"
        r="270"
        gradientTransform="matrix(1.2 0 0 1 -40 0)"
      >
        <stop stop-color={lit} />
        <stop offset="1" stop-color={dark} />
      </radialGradient>
      <rect x="-1000" y="-300" width="2400" height="900" fill={`url(#${lamp})`} />
      <Art />
    </svg>
  );
}
