import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import type { RuleValues } from "../house-rules/schema";
import { HowToPlay, knowsGame } from "../how-to-play";
import { Brand, Button, IconButton, media, muted, say } from "../kit";
import "./layout.css";

/** There is room for a column beside the game. */
export const wide = media("(min-width: 1100px)");

interface TopBarProps {
  game: GameInfo;
  /** The table's house rules, for the help. */
  rules?: RuleValues;
  /** What comes before the name of the game. */
  start: ComponentChildren;
  /** Highlights the help button, until this browser has opened it or finished a game. */
  offerHelp?: boolean;
  /** Buttons beside the help and the mute. */
  end?: ComponentChildren;
  children: ComponentChildren;
}

export function TopBar({ game, rules, start, end, offerHelp, children }: TopBarProps) {
  const [helping, setHelping] = useState(false);
  const help = () => setHelping(true);
  return (
    <header class="top-bar">
      <div class="top-start">
        {start}
        <Brand />
        <h1>{game.title}</h1>
      </div>
      <div class="top-middle">{children}</div>
      <div class="top-end">
        {end}
        {offerHelp && !knowsGame(game) ? (
          <Button
            size="small"
            icon="help"
            class="first-game"
            aria-label={say("page-common-how-to-play-first")}
            onClick={help}
          >
            <span class="roomy">{say("page-common-how-to-play-first")}</span>
          </Button>
        ) : (
          <IconButton icon="help" label={say("page-common-how-to-play")} onClick={help} />
        )}
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label={muted.value ? say("page-play-unmute") : say("page-play-mute")}
          onClick={() => {
            muted.value = !muted.value;
          }}
        />
      </div>
      {helping && <HowToPlay game={game} rules={rules} onClose={() => setHelping(false)} />}
    </header>
  );
}
