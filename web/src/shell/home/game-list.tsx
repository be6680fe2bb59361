import { useEffect, useRef, useState } from "preact/hooks";
import { announce, Button, Confirm, classes, IconButton, messageOf, say, toast } from "../kit";
import { Link } from "../link";
import { GameArt } from "./art/game-art";
import "./my-games.css";

export const AT_FIRST = 6;

export interface ListedGame {
  /** Its table's. */
  id: string;
  game: string;
  title: string;
  players: string;
  standing: string;
  note?: string;
  isOver: boolean;
  isDue?: boolean;
  /** Missing if it can't be forgotten. */
  forgetting?: {
    /** Shown first, if the game isn't over. */
    warning: string;
    set(isForgotten: boolean): Promise<void>;
  };
}

function Forgotten({ title, onUndo }: { title: string; onUndo(): void }) {
  const row = useRef<HTMLLIElement>(null);
  // The bin that had the keyboard's focus has gone.
  useEffect(() => row.current?.querySelector("button")?.focus(), []);
  return (
    <li ref={row} class="forgotten">
      <span class="soft">{say("page-home-forgotten", { game: title })}</span>
      <Button size="small" icon="undo" onClick={onUndo}>
        {say("page-home-undo")}
      </Button>
    </li>
  );
}

interface GameListProps {
  listed: ListedGame[];
  most?: number;
  onForget?(): void;
}

/** A forgotten game keeps its place, so that a second tap can't land on the next game's bin. */
export function GameList({ listed, most, onForget }: GameListProps) {
  const [forgotten, setForgotten] = useState<{ entry: ListedGame; place: number }[]>([]);
  const [confirming, setConfirming] = useState<ListedGame>();
  const isForgotten = ({ id }: ListedGame) => forgotten.some(({ entry }) => entry.id === id);
  const shown = listed.filter((entry) => !isForgotten(entry));
  for (const { entry, place } of forgotten.toSorted((a, b) => a.place - b.place)) shown.splice(place, 0, entry);

  const unmark = ({ id }: ListedGame) => setForgotten((all) => all.filter(({ entry }) => entry.id !== id));
  const restore = (entry: ListedGame) =>
    entry.forgetting?.set(false).then(
      () => unmark(entry),
      (error) => toast(messageOf(error)),
    );
  const forget = (entry: ListedGame) => {
    onForget?.();
    setForgotten([...forgotten, { entry, place: shown.findIndex(({ id }) => id === entry.id) }]);
    entry.forgetting?.set(true).then(
      () => announce(say("page-home-forgotten", { game: entry.title })),
      (error) => {
        unmark(entry);
        toast(messageOf(error));
      },
    );
  };
  return (
    <>
      <ul>
        {shown.slice(0, most).map((entry) =>
          isForgotten(entry) ? (
            <Forgotten key={entry.id} title={entry.title} onUndo={() => restore(entry)} />
          ) : (
            <li key={entry.id} class={classes(entry.isDue && "your-turn")}>
              <Link href={`/t/${entry.id}`}>
                <GameArt game={entry.game} />
                <div>
                  <strong>{entry.title}</strong>
                  <span class="soft">{entry.players}</span>
                  <span>
                    <b class={classes(!entry.isOver && "live")}>{entry.standing}</b>
                    {entry.note && <span class="soft">{`\u{a0}· ${entry.note}`}</span>}
                  </span>
                </div>
              </Link>
              {entry.forgetting && (
                <IconButton
                  icon="trash"
                  label={say("page-home-forget-game", { game: entry.title })}
                  onClick={() => (entry.isOver ? forget(entry) : setConfirming(entry))}
                />
              )}
            </li>
          ),
        )}
      </ul>
      {confirming && (
        <Confirm
          title={say("page-home-forget-title")}
          yes={say("page-home-forget-yes")}
          no={say("page-home-forget-no")}
          onYes={() => forget(confirming)}
          onClose={() => setConfirming(undefined)}
        >
          {confirming.forgetting?.warning}
        </Confirm>
      )}
    </>
  );
}
