import { useState } from "preact/hooks";
import type { ChosenRules } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import { type Occupant, openTable } from "../shell/home/open-table";
import { Button, Icon, loadGame, messageOf, Problem, request } from "../shell/kit";
import { myName } from "../shell/my-tables";
import { navigate } from "../shell/router";
import { defaultBot } from "../shell/seats";

/** Sits the designer down against a bot. */
function usePlay(): { busy: boolean; problem: string; play(chosen: Promise<ChosenRules> | ChosenRules): void } {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function play(chosen: Promise<ChosenRules> | ChosenRules) {
    setBusy(true);
    setProblem("");
    try {
      const { game: id, rules = {} } = await chosen;
      const game = await loadGame(id);
      const occupants = Array.from(
        { length: game.seat_counts[0] ?? 2 },
        (_, seat): Occupant => (seat ? { kind: "bot", bot: defaultBot(game) } : { kind: "here", name: myName.value }),
      );
      navigate(`/t/${await openTable(id, occupants, rules)}`);
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  }
  return { busy, problem, play };
}

export function PlayRules({ chosen }: { chosen: ChosenRules }) {
  const { busy, problem, play } = usePlay();
  return (
    <div class="lab-play">
      <Button kind="primary" icon="play" disabled={busy} onClick={() => play(chosen)}>
        Play these rules
      </Button>
      <Problem>{problem}</Problem>
    </div>
  );
}

/** A file that names no game is taken to be for `game`. */
export function PlayRuleFile({ game }: { game: GameInfo }) {
  const { busy, problem, play } = usePlay();
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) play(request<ChosenRules>(`/api/lab/rule-files/${encodeURIComponent(game.id)}`, file));
    input.value = "";
  }
  return (
    <div class="lab-play">
      <label class="button small">
        <Icon name="open" /> Play a rule file
        <input class="cover" type="file" disabled={busy} onChange={open} />
      </label>
      <Problem>{problem}</Problem>
    </div>
  );
}
