import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { GameInfo } from "../generated/tables";
import { say } from "../shell/kit";

interface Props {
  games: GameInfo[];
  value: string;
  onChange(id: string): void;
  /** What a game's tile shows. */
  children(game: GameInfo): ComponentChildren;
}

export function GamePicker({ games, value, onChange, children }: Props) {
  const name = useId();
  return (
    <fieldset class="choices unlabelled club-games">
      <legend>{say("page-club-game")}</legend>
      <div>
        {games.map((game) => (
          <label key={game.id}>
            <input
              class="cover"
              type="radio"
              name={name}
              checked={game.id === value}
              onChange={() => onChange(game.id)}
            />
            {children(game)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
