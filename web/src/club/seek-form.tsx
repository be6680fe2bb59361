import { useState } from "preact/hooks";
import { GameArt } from "../shell/home/art/game-art";
import { Button, Choices, Problem, say } from "../shell/kit";
import { NameField } from "../shell/name-field";
import { botLevel } from "../shell/seats";
import { useAction } from "../shell/use-action";
import { GamePicker } from "./game-picker";
import type { RatedGame } from "./games";
import { seekGame, wantsPublic } from "./seeking";

const DAYS = [1, 2, 3, 4, 5, 6, 7];
const OPPONENTS = [
  { value: "anyone", icon: "globe" },
  { value: "player", icon: "person" },
  { value: "bot", icon: "bot" },
] as const;

type Opponent = (typeof OPPONENTS)[number]["value"];

interface SeekFormProps {
  games: RatedGame[];
  /** The name of the player to challenge, where that isn't a choice. */
  challenged?: string;
  onSent?(): void;
}

export function SeekForm({ games, challenged, onSent }: SeekFormProps) {
  const [gameId, setGameId] = useState(new URLSearchParams(location.search).get("game"));
  const [opponent, setOpponent] = useState<Opponent>(challenged ? "player" : "anyone");
  const [name, setName] = useState(challenged ?? "");
  const [chosen, setChosen] = useState({ bot: "casual", seats: 2, slow: false, days: 3, rated: true });
  const choose = (changes: Partial<typeof chosen>) => setChosen({ ...chosen, ...changes });
  const { busy, problem, run } = useAction();

  const game = games.find(({ id }) => id === gameId) ?? games[0];
  if (!game) return <p class="club-empty">{say("page-club-no-games")}</p>;
  const bots = Object.keys(game.botRatings);
  const bot = bots.includes(chosen.bot) ? chosen.bot : bots[0];
  const seatCounts = opponent === "player" ? [2] : game.seat_counts;
  const seats = seatCounts.includes(chosen.seats) ? chosen.seats : seatCounts[0];

  const submit = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      if (opponent === "player" && !name.trim()) throw new Error(say("page-club-whom"));
      await seekGame({
        game: game.id,
        rated: chosen.rated,
        days: chosen.slow ? chosen.days : null,
        seats,
        opponent: opponent === "player" ? name : null,
        bot: opponent === "bot" ? bot : null,
      });
      onSent?.();
    });
  };
  return (
    <form class="stack seek-form" onSubmit={submit}>
      <GamePicker games={games} value={game.id} onChange={setGameId}>
        {({ id, title }) => (
          <>
            <GameArt game={id} />
            {title}
          </>
        )}
      </GamePicker>
      {!challenged && (
        <Choices
          label={say("page-home-opponent")}
          class="club-one-line"
          value={opponent}
          options={OPPONENTS.map((each) => ({
            ...each,
            label: say(`page-club-opponent-${each.value}`),
            disabled: each.value === "bot" && !bot,
          }))}
          onChange={setOpponent}
        />
      )}
      {opponent === "player" && !challenged && (
        <NameField label={say("page-club-their-name")} unnamed="" value={name} onChange={setName} />
      )}
      {opponent === "bot" && (
        <Choices
          label={say("page-club-bot-and-rating")}
          class="club-one-line"
          value={bot}
          options={bots.map((value) => ({ value, label: `${botLevel(value)} (${game.botRatings[value]})` }))}
          onChange={(value) => choose({ bot: value })}
        />
      )}
      {seatCounts.length > 1 && (
        <Choices
          label={say("page-home-teams")}
          value={seats}
          options={seatCounts.map((value) => ({ value, label: say("page-home-team-size", { size: value / 2 }) }))}
          onChange={(value) => choose({ seats: value })}
        />
      )}
      <div class="club-pair">
        <Choices
          label={say("page-club-pace")}
          value={chosen.slow}
          options={[
            { value: false, label: say("page-club-pace-now") },
            { value: true, label: say("page-club-pace-slow") },
          ]}
          onChange={(slow) => choose({ slow })}
        />
        <Choices
          label={say("page-club-stakes")}
          value={chosen.rated}
          options={[
            { value: true, label: say("page-club-rated") },
            { value: false, label: say("page-club-unrated") },
          ]}
          onChange={(rated) => choose({ rated })}
        />
      </div>
      {chosen.slow && (
        <Choices
          label={say("page-club-days-label")}
          value={chosen.days}
          options={DAYS.map((value) => ({ value, label: String(value) }))}
          onChange={(days) => choose({ days })}
        />
      )}
      <p class="soft club-note">
        {chosen.slow ? say("page-club-slow-about") : say("page-club-now-about")}{" "}
        {chosen.rated ? say("page-club-rated-about") : say("page-club-unrated-about")}
      </p>
      <label class="lock">
        <input type="checkbox" checked={wantsPublic.value} onChange={() => (wantsPublic.value = !wantsPublic.value)} />
        <span>{say("page-club-public")}</span>
      </label>
      <Problem>{problem}</Problem>
      <Button kind="primary" size="large" type="submit" icon="play" disabled={busy}>
        {opponent === "player"
          ? say("page-club-send-challenge")
          : say(chosen.slow ? "page-club-start-slow" : "page-club-play-now")}
      </Button>
    </form>
  );
}
