import type { GameInfo } from "../generated/tables";
import { ChangedRules } from "./house-rules/list";
import type { RuleValues } from "./house-rules/schema";
import { Button, Dialog, readStored, say, useHelpSheet, writeStored } from "./kit";

export function knowsGame(game: GameInfo): boolean {
  return readStored(`knows.${game.id}`) === true;
}

export function noteKnown(game: GameInfo): void {
  writeStored(`knows.${game.id}`, true);
}

/** It describes the usual rules. At a table, it first lists those of `rules` that differ. */
export function HowToPlay({ game, rules, onClose }: { game: GameInfo; rules?: RuleValues; onClose(): void }) {
  useHelpSheet();
  const close = () => {
    noteKnown(game);
    onClose();
  };
  return (
    <Dialog
      title={say("page-common-how-to-play-game", { game: game.title })}
      onClose={close}
      actions={
        <Button kind="primary" onClick={close}>
          {say("page-common-got-it")}
        </Button>
      }
    >
      {rules && <ChangedRules game={game} values={rules} />}
      <ol class="lessons">
        {game.how_to_play.map((lesson) => (
          <li key={lesson.title}>
            <h3>{lesson.title}</h3>
            <p>{lesson.text}</p>
          </li>
        ))}
      </ol>
      <p class="soft credit">{game.credit}</p>
    </Dialog>
  );
}
