/** The end of an arranged match: what it did to the player's rating, and what to do next. */
import type { ComponentChildren } from "preact";
import type { PastMatch } from "../../generated/club";
import { Button, classes, Icon, Problem, say, useLoaded } from "../../shell/kit";
import { Link } from "../../shell/link";
import { navigate } from "../../shell/router";
import type { Session } from "../../shell/table/session";
import { useAction } from "../../shell/use-action";
import { profile, request } from "../profile";
import { searching, seekGame } from "../seeking";
import { signed } from "../terms";
import { nextTurnAfter } from "./next-turn";
import "../club.css";
import "./table.css";

function RatingChange({ tableId, playerId }: { tableId: string; playerId: string }) {
  const { value: results } = useLoaded(() => request<PastMatch[]>(`/api/players/${playerId}/results`), []);
  const { rating, change } = results?.find(({ table }) => table === tableId) ?? {};
  return (
    <p class="club-rating-change" role="status">
      {rating === null && <span class="soft">{say("page-club-not-counted")}</span>}
      {typeof rating === "number" && typeof change === "number" && (
        <>
          {say("page-club-your-rating")} <b class="club-number">{rating}</b>{" "}
          <b class={classes("club-change", change < 0 && "down")}>{signed(change)}</b>
        </>
      )}
    </p>
  );
}

/** `children` are the table's button for a rematch. */
export default function AfterMatch({ session, children }: { session: Session; children: ComponentChildren }) {
  const { busy, problem, run } = useAction();
  const { id, terms, seats } = session.table.value;
  if (!terms) return null;
  const playerId = session.mine.value.length ? profile.value?.id : undefined;
  // Nobody is taken from the middle of a slow game, so one would cost them their next match of a tournament.
  const next = playerId && !terms.tournament && nextTurnAfter(id);
  const isDeserted = ["no-show", "forfeit"].includes(session.latest.value?.result?.ending ?? "");
  const hasRematch = !isDeserted && !terms.days && !terms.tournament;
  const seekAnother = async () => {
    await seekGame({ game: session.game.id, rated: terms.rated, days: terms.days, seats: seats.length });
    if (searching.peek()) navigate(`/club?game=${session.game.id}`);
  };
  return (
    <>
      {playerId && terms.rated && <RatingChange tableId={id} playerId={playerId} />}
      {hasRematch && children}
      {next && (
        <Link class={classes("button", !hasRematch && "primary")} href={`/t/${next}`}>
          <Icon name="next" /> {say("page-club-next-turn")}
        </Link>
      )}
      {terms.tournament && (
        <Link class="button primary" href={`/tournaments/${terms.tournament}`}>
          <Icon name="trophy" /> {say("page-club-back-to-tournament")}
        </Link>
      )}
      {playerId && !terms.tournament && (
        <Button
          kind={!hasRematch && !next ? "primary" : "plain"}
          icon="globe"
          disabled={busy}
          onClick={() => run(seekAnother)}
        >
          {say("page-club-new-opponent")}
        </Button>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}
