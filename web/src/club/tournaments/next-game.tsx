import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { HowToPlay } from "../../shell/how-to-play";
import { Button, loadGame, messageOf, say, toast } from "../../shell/kit";
import { gameTitle } from "./words";

/** A match has a clock, so the time to learn its game is while waiting for it. */
export function NextGame({ id, games }: { id: string; games: GameInfo[] }) {
  const [shown, setShown] = useState<GameInfo>();
  const show = () => loadGame(id).then(setShown, (error) => toast(messageOf(error)));
  return (
    <div class="row next-game">
      {say("page-tournaments-next-game", { game: gameTitle(id, games) })}
      <Button size="small" onClick={show}>
        {say("page-common-how-to-play")}
      </Button>
      {shown && <HowToPlay game={shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}
