import { useEffect, useRef } from "preact/hooks";
import type { Seek } from "../generated/club";
import { GameArt } from "../shell/home/art/game-art";
import { Button, Loading, Problem, say, useFollowUp } from "../shell/kit";
import { minutesAndSeconds } from "../shell/table/clock-view";
import { useAction } from "../shell/use-action";
import { type RatedGame, titleOf } from "./games";
import { takeBot, withdraw } from "./seeking";
import { termsOf } from "./terms";
import "./search-panel.css";

/** Stands in the form's place while the server looks for an opponent. */
export function SearchPanel({ seek, games }: { seek: Seek; games: RatedGame[] }) {
  const { busy, problem, run } = useAction();
  const panel = useRef<HTMLDivElement>(null);
  useFollowUp("searching");
  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const { bot, opponent } = seek;
  const rating = games.find(({ id }) => id === seek.game)?.botRatings[bot ?? ""];
  return (
    <div ref={panel} class="stack club-search guarded" tabIndex={-1}>
      <GameArt game={seek.game} />
      <Loading>{opponent ? say("page-club-waiting-for", { name: opponent.name }) : say("page-club-searching")}</Loading>
      <p class="soft">
        {titleOf(games, seek.game)} · {termsOf(seek, seek.seats)} ·{" "}
        <span role="timer">{minutesAndSeconds(seek.seconds_waited)}</span>
      </p>
      <Button disabled={busy} onClick={() => run(() => withdraw(seek))}>
        {say("page-club-stop")}
      </Button>
      <div class="stack" role="status">
        {bot && (
          <>
            <p>{say("page-club-bot-offer")}</p>
            <Button kind="primary" icon="bot" disabled={busy} onClick={() => run(() => takeBot(seek))}>
              {say("page-club-play-bot", { bot: say("match-bot", { bot }), rating: String(rating ?? "") })}
            </Button>
          </>
        )}
      </div>
      <Problem>{problem}</Problem>
    </div>
  );
}
