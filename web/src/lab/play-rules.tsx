import type { ChosenRules } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { FileButton } from "../shell/file-button";
import { type Occupant, openTable } from "../shell/home/open-table";
import { Button, loadGame, Problem, request } from "../shell/kit";
import { myName } from "../shell/my-tables";
import { defaultBot } from "../shell/seats";
import { useAction } from "../shell/use-action";

/** Sits the designer down against a bot. */
async function play({ game: id, rules = {} }: ChosenRules): Promise<void> {
  const game = await loadGame(id);
  const occupants = Array.from(
    { length: game.seat_counts[0] ?? 2 },
    (_, seat): Occupant => (seat ? { kind: "bot", bot: defaultBot(game) } : { kind: "here", name: myName.value }),
  );
  // With a reload, since the lab is in English, and the table in the player's language.
  location.assign(`/t/${await openTable(id, occupants, rules)}`);
}

export function PlayRules({ chosen }: { chosen: ChosenRules }) {
  const { busy, problem, run } = useAction();
  return (
    <div class="lab-play">
      <Button kind="primary" icon="play" disabled={busy} onClick={() => run(() => play(chosen))}>
        Play these rules
      </Button>
      <Problem>{problem}</Problem>
    </div>
  );
}

/** A file that names no game is taken to be for `game`. */
export function PlayRuleFile({ game }: { game: GameInfo }) {
  const { busy, problem, run } = useAction();
  const open = (file: File) =>
    request<ChosenRules>(`/api/lab/rule-files/${encodeURIComponent(game.id)}`, file).then(play);
  return (
    <div class="lab-play">
      <FileButton label="Play a rule file" disabled={busy} onFile={(file) => run(() => open(file))} />
      <Problem>{problem}</Problem>
    </div>
  );
}
