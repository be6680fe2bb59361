import { useId, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { HouseRulesForm, type RuleValues, startingRules } from "../house-rules/form";
import { Button, Choices, Dialog, type IconName, messageOf, Problem, remembered } from "../kit";
import { myName } from "../my-tables";
import { NameField } from "../name-field";
import { navigate } from "../router";
import { titleFromId, defaultBot } from "../words";
import { GameArt } from "./art/game-art";
import { openTable, type Occupant } from "./open-table";
import "./new-game.css";

type Kind = Occupant["kind"];

const KINDS: { value: Kind; label: string; icon: IconName }[] = [
  { value: "bot", label: "A bot", icon: "bot" },
  { value: "here", label: "Friend here", icon: "people" },
  { value: "online", label: "Friend online", icon: "globe" },
];
const NOTES: Record<string, string> = {
  here: "You take turns at this screen.",
  online: "You get a link to send. Your friend needs no account.",
  random: "Plays any move at all.",
  casual: "A fair match for your first games.",
  expert: "Plays to win, and usually does.",
};

const lastBot = remembered("bot", "casual");

export function NewGame({ game, onClose }: { game: GameInfo; onClose(): void }) {
  const form = useId();
  const [seats, setSeats] = useState(game.seat_counts[0] ?? 2);
  const [opponent, setOpponent] = useState<Kind>("bot");
  const [teammate, setTeammate] = useState<Kind>("bot");
  const [friend, setFriend] = useState("");
  const [rules, setRules] = useState<RuleValues>(() => startingRules(game));
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);

  const bot = defaultBot(game, lastBot.value);
  const occupants = Array.from({ length: seats }, (_, seat): Occupant => {
    if (seat === 0) return { kind: "here", name: myName.value };
    return { kind: seat % 2 ? opponent : teammate, bot, name: seats === 2 ? friend : "" };
  });
  const has = (kind: Kind) => occupants.some((occupant) => occupant.kind === kind);

  async function start(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem("");
    try {
      navigate(`/t/${await openTable(game.id, occupants, rules)}`);
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  }

  const actions = (
    <>
      <Problem>{problem}</Problem>
      <Button kind="primary" size="large" type="submit" form={form} disabled={busy}>
        {has("online") ? "Open the table" : "Start the game"}
      </Button>
    </>
  );
  return (
    <Dialog title={game.title} class="new-game" onClose={onClose} actions={actions}>
      <form id={form} class="stack" noValidate onSubmit={start}>
        <GameArt game={game.id} />
        {game.seat_counts.length > 1 && (
          <Choices
            label="Teams"
            value={seats}
            onChange={setSeats}
            options={game.seat_counts.map((value) => ({ value, label: `${value / 2} against ${value / 2}` }))}
          />
        )}
        {seats > 2 && (
          <Choices label="Your teammate" class="kinds" value={teammate} options={KINDS} onChange={setTeammate} />
        )}
        <Choices label="Play against" class="kinds" value={opponent} options={KINDS} onChange={setOpponent} />
        {has("bot") && (
          <Choices
            label="Bot level"
            value={bot}
            options={game.bots.map((value) => ({ value, label: titleFromId(value) }))}
            onChange={(value) => {
              lastBot.value = value;
            }}
          />
        )}
        <p class="soft new-game-note">{NOTES[opponent === "bot" ? bot : opponent]}</p>
        <div class="new-game-names">
          <NameField />
          {seats === 2 && opponent === "here" && (
            <NameField label="Your friend's name" value={friend} onChange={setFriend} />
          )}
        </div>
        <HouseRulesForm game={game} values={rules} onChange={setRules} problem={problem} />
      </form>
    </Dialog>
  );
}
