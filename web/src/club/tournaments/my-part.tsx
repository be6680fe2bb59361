/** What the reader can do as a player: join, go to their table, leave or come back. */
import { useEffect, useState } from "preact/hooks";
import type { Pairing, Placing, TournamentInfo } from "../../generated/tournaments";
import { Button, Confirm, Icon, message, say, WORDS_LOCALE } from "../../shell/kit";
import { Link } from "../../shell/link";
import { awaitsTournamentTable } from "../notify/offer";
import { needProfile, profile } from "../profile";
import { outcomeOf, pointsOf } from "./match-card";
import type { Followed } from "./tournament";

function isKnockedOut({ bracket, rounds }: TournamentInfo, entrant: number): boolean {
  const stage = bracket.filter((lines) => lines.includes(entrant)).length - 1;
  return rounds.length > 0 && !!bracket[stage + 1]?.[(bracket[stage]?.indexOf(entrant) ?? 0) >> 1];
}

function news(info: TournamentInfo, { entrant, place, absence }: Placing, match?: Pairing): string {
  const form = new Intl.PluralRules(WORDS_LOCALE, { type: "ordinal" }).select(place);
  const ordinal = message("page-tournaments-ordinal", { place, form });
  if (info.status === "over") return say("page-tournaments-your-place", { place: ordinal, count: info.players });
  if (match && !match.points) return say("page-tournaments-your-match");
  if (absence) return say(`page-tournaments-you-${absence}`);
  if (!info.rounds.length) return say("page-tournaments-you-are-in");
  if (isKnockedOut(info, entrant)) return say("page-tournaments-you-are-out");
  const outcome = !match ? "none" : match.ending === "bye" ? "bye" : outcomeOf(pointsOf(match, entrant));
  const next = info.system === "knockout" || info.rounds.length < info.stages ? "more" : "last";
  const sentences = [
    say("page-tournaments-your-result", { outcome }),
    info.system === "swiss" && match && say("page-tournaments-your-place-now", { place: ordinal, count: info.players }),
    say(`page-tournaments-wait-${next}`),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A newcomer is entered as soon as they have a name, while they are still being shown their recovery key. */
function useJoin(send: Followed["send"]): () => Promise<void> {
  const [isJoining, setJoining] = useState(false);
  const isReady = isJoining && profile.value !== null;
  useEffect(() => {
    if (isReady) send("POST", "/entrants").then(() => setJoining(false));
  }, [isReady]);
  return async () => {
    setJoining(true);
    if (!(await needProfile())) setJoining(false);
  };
}

export function MyPart({ info, role, send }: Followed) {
  const [isAsking, setAsking] = useState(false);
  const join = useJoin(send);
  const mine = info.standings.find((row) => row.entrant === role.entrant);
  const awaitsTable = !!mine && !mine.absence && info.status !== "over" && !isKnockedOut(info, mine.entrant);
  // On a phone, the offer of notifications would cover the host's Start.
  const onlyWaits = awaitsTable && !(role.is_host && info.status === "open" && !info.next_at);
  useEffect(() => {
    awaitsTournamentTable.value = onlyWaits;
    return () => {
      awaitsTournamentTable.value = false;
    };
  }, [onlyWaits]);
  if (!mine) {
    if (info.status === "over") return null;
    if (!info.may_enter) return <p class="soft">{say("page-tournaments-closed")}</p>;
    return (
      <div class="my-part">
        <Button kind={role.is_host ? "plain" : "primary"} size="large" icon="plus" onClick={join}>
          {say(role.is_host ? "page-tournaments-play-too" : "page-tournaments-join")}
        </Button>
      </div>
    );
  }
  const match = info.rounds.at(-1)?.pairings.find(({ entrants }) => entrants.includes(mine.entrant));
  const isPlaying = match && !match.points;
  const mayReturn = info.status !== "over" && info.may_return && mine.absence && mine.absence !== "removed";
  const leave = () => send("DELETE", `/entrants/${mine.entrant}`);
  return (
    <div class="my-part">
      <p role="status">{news(info, mine, match)}</p>
      {isPlaying && (
        <Link class="button primary" href={`/t/${match.table}`}>
          <Icon name="play" /> {say("page-tournaments-go-to-table")}
        </Link>
      )}
      {mayReturn && (
        <Button kind="primary" onClick={join}>
          {say("page-tournaments-come-back")}
        </Button>
      )}
      {awaitsTable && (
        <Button size="small" onClick={info.status === "open" ? leave : () => setAsking(true)}>
          {say("page-tournaments-leave")}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={say("page-tournaments-leave-title")}
          yes={say("page-tournaments-leave")}
          no={say("page-tournaments-stay")}
          onYes={leave}
          onClose={() => setAsking(false)}
        >
          {say(`page-tournaments-leave-${info.system}`)}
        </Confirm>
      )}
    </div>
  );
}
