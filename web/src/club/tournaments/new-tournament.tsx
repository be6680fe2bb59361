import { useId, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import type { NewTournament, TournamentInfo } from "../../generated/tournaments";
import { Button, Choices, Dialog, Problem, say } from "../../shell/kit";
import { NameField } from "../../shell/name-field";
import { navigate } from "../../shell/router";
import { useAction } from "../../shell/use-action";
import { request } from "../profile";
import { FEWEST_PLAYERS } from "./progress";
import { gameTitle, TRIATHLON } from "./words";
import "./new-tournament.css";

const MOST_PLAYERS = 256;

interface NumberProps {
  name: keyof NewTournament;
  label: string;
  min: number;
  max: number;
  /** What an empty field means. */
  placeholder: string;
}

function NumberField({ label, ...input }: NumberProps) {
  return (
    <label class="field">
      {label}
      <input type="number" inputMode="numeric" {...input} />
    </label>
  );
}

/** `games` are those that the club rates. */
export function NewTournamentDialog({ games, onClose }: { games: GameInfo[]; onClose(): void }) {
  const form = useId();
  const [name, setName] = useState("");
  const [game, setGame] = useState(games[0]?.id ?? TRIATHLON);
  const [system, setSystem] = useState<TournamentInfo["system"]>("swiss");
  const [showsMore, setShowsMore] = useState(false);
  const { busy, problem, run } = useAction();

  function open(event: Event) {
    event.preventDefault();
    const filled = [...new FormData(event.currentTarget as HTMLFormElement)].filter(([, value]) => value);
    const valuesOf = (...names: string[]) => filled.filter(([field]) => names.includes(field));
    const numbers = valuesOf("seats", "rounds", "round_minutes", "break_seconds", "start_minutes");
    const wanted = {
      ...Object.fromEntries(numbers.map(([field, value]) => [field, Number(value)])),
      ...Object.fromEntries(valuesOf("rated", "listed").map(([field]) => [field, true])),
    };
    run(async () => {
      const { id } = await request<TournamentInfo>("/api/tournaments", { name, game, system, ...wanted });
      navigate(`/tournaments/${id}`);
    });
  }

  const actions = (
    <>
      <Problem>{problem}</Problem>
      <Button kind="primary" size="large" type="submit" form={form} disabled={busy}>
        {say("page-tournaments-open")}
      </Button>
    </>
  );
  return (
    <Dialog title={say("page-tournaments-host")} class="new-tournament" onClose={onClose} actions={actions}>
      <form id={form} class="stack" onSubmit={open} onInvalidCapture={() => setShowsMore(true)}>
        <NameField label={say("page-tournaments-name")} value={name} onChange={setName} />
        <Choices
          label={say("page-club-game")}
          value={game}
          options={[...games.map(({ id }) => id), TRIATHLON].map((value) => ({
            value,
            label: gameTitle(value, games),
          }))}
          onChange={setGame}
        />
        <Choices
          label={say("page-tournaments-system")}
          value={system}
          options={(["swiss", "knockout"] as const).map((value) => ({
            value,
            label: say(`page-tournaments-${value}`),
          }))}
          onChange={setSystem}
        />
        <p class="soft">
          {say(`page-tournaments-about-${system}`)}{" "}
          {game === TRIATHLON && say("page-tournaments-about-triathlon", { games: games.map(({ title }) => title) })}
        </p>
        <div>
          <label class="lock">
            <input type="checkbox" name="rated" />
            {say("page-tournaments-rate-it")}
          </label>
          <label class="lock">
            <input type="checkbox" name="listed" />
            {say("page-tournaments-list-it")}
          </label>
        </div>
        <details open={showsMore} onToggle={(event) => setShowsMore(event.currentTarget.open)}>
          <summary>{say("page-tournaments-more")}</summary>
          <div>
            <NumberField
              name="seats"
              label={say("page-tournaments-seats")}
              min={FEWEST_PLAYERS}
              max={MOST_PLAYERS}
              placeholder={String(MOST_PLAYERS)}
            />
            {system === "swiss" && (
              <NumberField
                name="rounds"
                label={say("page-tournaments-rounds")}
                min={1}
                max={15}
                placeholder={say("page-tournaments-rounds-enough")}
              />
            )}
            <NumberField
              name="round_minutes"
              label={say("page-tournaments-round-minutes")}
              min={1}
              max={240}
              placeholder="60"
            />
            <NumberField
              name="break_seconds"
              label={say("page-tournaments-break-seconds")}
              min={0}
              max={3600}
              placeholder="20"
            />
            <NumberField
              name="start_minutes"
              label={say("page-tournaments-start-minutes")}
              min={1}
              max={7 * 24 * 60}
              placeholder={say("page-tournaments-start-by-hand")}
            />
          </div>
        </details>
      </form>
    </Dialog>
  );
}
