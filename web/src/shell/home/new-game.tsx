import { useId, useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { FeaturedRule, featuredRuleOf } from "../house-rules/featured-rule";
import { HouseRulesForm } from "../house-rules/form";
import { useRuleProblem } from "../house-rules/problem";
import { type RuleValues, startingRules } from "../house-rules/schema";
import {
  Button,
  Choices,
  Dialog,
  type IconName,
  message,
  Problem,
  remembered,
  say,
  sayForGame,
  type Text,
  textOf,
} from "../kit";
import { LessonOffer } from "../learn/lesson-offer";
import { Link } from "../link";
import { myName } from "../my-tables";
import { NameField } from "../name-field";
import { navigate } from "../router";
import { botLevel, defaultBot, madeUpName } from "../seats";
import { GameArt } from "./art/game-art";
import { type Occupant, openTable } from "./open-table";
import "./new-game.css";

type Kind = Occupant["kind"];

const KINDS: { value: Kind; icon: IconName }[] = [
  { value: "bot", icon: "bot" },
  { value: "here", icon: "people" },
  { value: "online", icon: "globe" },
];

const lastBot = remembered("bot", "casual");

/** `chosen` has house rules to start from, in place of the usual ones. */
export function NewGame({ game, chosen, onClose }: { game: GameInfo; chosen?: RuleValues; onClose(): void }) {
  const form = useId();
  const [seats, setSeats] = useState(game.seat_counts[0] ?? 2);
  const [opponent, setOpponent] = useState<Kind>("bot");
  const [teammate, setTeammate] = useState<Kind>("bot");
  const [friend, setFriend] = useState("");
  const [rules, setRules] = useState<RuleValues>(() => ({ ...startingRules(game), ...chosen }));
  const [refusal, setRefusal] = useState<Text>("");
  const problem = useRuleProblem(game, refusal, rules);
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
    setRefusal("");
    try {
      navigate(`/t/${await openTable(game.id, occupants, rules)}`);
    } catch (error) {
      setRefusal(textOf(error));
      setBusy(false);
    }
  }

  const kinds = KINDS.map((kind) => ({ ...kind, label: say(`page-home-kind-${kind.value}`) }));
  const rival = opponent === "bot" ? say("match-bot", { bot }) : say("page-rules-handicap-them");
  const players = [
    myName.value.trim() || madeUpName(0),
    opponent === "here" && seats === 2 ? friend.trim() || madeUpName(1) : rival,
  ];
  const actions = (
    <>
      <Problem>{problem.words}</Problem>
      <Button kind="primary" size="large" type="submit" form={form} disabled={busy}>
        {has("online") ? say("page-home-open-table") : say("page-home-start")}
      </Button>
    </>
  );
  return (
    <Dialog title={game.title} class="new-game" onClose={onClose} actions={actions}>
      <form id={form} class="stack" noValidate onSubmit={start}>
        <LessonOffer game={game} />
        {!featuredRuleOf(game) && <GameArt game={game.id} />}
        {game.seat_counts.length > 1 && (
          <Choices
            label={say("page-home-teams")}
            value={seats}
            onChange={setSeats}
            options={game.seat_counts.map((value) => ({
              value,
              label: say("page-home-team-size", { size: value / 2 }),
            }))}
          />
        )}
        {seats > 2 && (
          <Choices
            label={say("page-home-teammate")}
            class="kinds"
            value={teammate}
            options={kinds}
            onChange={setTeammate}
          />
        )}
        <Choices
          label={say("page-home-opponent")}
          class="kinds"
          value={opponent}
          options={kinds}
          onChange={setOpponent}
        />
        {has("bot") && (
          <Choices
            label={say("page-common-bot-level")}
            class="bot-levels"
            value={bot}
            options={game.bots.map((value) => ({ value, label: botLevel(value) }))}
            onChange={(value) => {
              lastBot.value = value;
            }}
          />
        )}
        <p class="soft new-game-note">
          {opponent === "bot"
            ? sayForGame(game, `bot-${bot}-about`, message("page-home-about-bot", { bot }))
            : say(`page-home-about-${opponent}`)}{" "}
          {opponent === "online" && <Link href={`/club?game=${game.id}`}>{say("page-home-no-friend")}</Link>}
        </p>
        <div class="new-game-names">
          <NameField unnamed={madeUpName(0)} />
          {seats === 2 && opponent === "here" && (
            <NameField
              label={say("page-home-friend-name")}
              unnamed={madeUpName(1)}
              value={friend}
              onChange={setFriend}
            />
          )}
        </div>
        <FeaturedRule game={game} values={rules} onChange={setRules} />
        <HouseRulesForm game={game} values={rules} onChange={setRules} problem={problem} players={players} />
      </form>
    </Dialog>
  );
}
