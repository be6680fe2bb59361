import type { Seek } from "../generated/club";
import type { GameInfo } from "../generated/tables";
import { GameArt } from "../shell/home/art/game-art";
import { Button, messageOf, say, toast, useQuestion } from "../shell/kit";
import { useAction } from "../shell/use-action";
import { titleOf } from "./games";
import { me, profile } from "./profile";
import { accept, withdraw } from "./seeking";
import { termsOf } from "./terms";
import { Who } from "./who";

function SeekRow({ seek, games }: { seek: Seek; games: GameInfo[] }) {
  const { busy, run } = useAction();
  const press = (act: typeof accept) => () => run(() => act(seek).catch((error) => toast(messageOf(error))));
  const isOwn = seek.player.name === profile.value?.name;
  return (
    <li>
      <GameArt game={seek.game} />
      <div class="club-row-text">
        <strong>
          {isOwn && !seek.opponent ? say("page-club-anyone") : <Who person={(isOwn && seek.opponent) || seek.player} />}{" "}
          {!isOwn && <span class="tag">{seek.rating}</span>}
        </strong>
        <span class="soft">
          {titleOf(games, seek.game)} · {termsOf(seek, seek.seats)}
        </span>
      </div>
      <div class="row">
        {!isOwn && (
          <Button kind="primary" size="small" disabled={busy} onClick={press(accept)}>
            {seek.opponent ? say("page-club-accept") : say("page-home-play")}
          </Button>
        )}
        {(isOwn || seek.opponent) && (
          <Button size="small" disabled={busy} onClick={press(withdraw)}>
            {isOwn ? say("page-club-withdraw") : say("page-club-decline")}
          </Button>
        )}
      </div>
    </li>
  );
}

export function SeekRows({ seeks, games }: { seeks: Seek[]; games: GameInfo[] }) {
  // A row that has just moved may be under a finger that was meant for another.
  useQuestion(seeks.map(({ id }) => id).join());
  return (
    <ul class="club-rows guarded">
      {seeks.map((seek) => (
        <SeekRow key={seek.id} seek={seek} games={games} />
      ))}
    </ul>
  );
}

/** Nothing, if there are no seeks. */
function SeekSection({ title, seeks, games }: { title: string; seeks: Seek[]; games: GameInfo[] }) {
  if (!seeks.length) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <SeekRows seeks={seeks} games={games} />
    </section>
  );
}

export function Challenges({ games }: { games: GameInfo[] }) {
  return <SeekSection title={say("page-club-challenges")} seeks={me.value?.challenges ?? []} games={games} />;
}

export function OwnSlowSeeks({ games }: { games: GameInfo[] }) {
  const seeks = me.value?.seeks.filter(({ days }) => days) ?? [];
  return <SeekSection title={say("page-club-own-seeks")} seeks={seeks} games={games} />;
}
