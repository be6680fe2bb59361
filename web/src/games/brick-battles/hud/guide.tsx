import { Button, Icon, say, useHelpSheet } from "../../../shell/kit";
import { ITEM_ICONS } from "../icons";
import { itemName } from "../names";
import type { GameView, PowerUp } from "../types";

interface GuideProps {
  view: GameView;
  shown: PowerUp;
  show(item: PowerUp | null): void;
}

/** All the power-ups. The chosen one is explained in the prompt, and previewed on the field. */
export function Guide({ view, shown, show }: GuideProps) {
  useHelpSheet();
  return (
    <section class="bb-dock" aria-label={say("page-brick-battles-power-ups")}>
      <div class="bb-guide">
        {view.power_ups.map(({ id }) => (
          <Button
            key={id}
            class="bb-chip"
            aria-label={itemName(id)}
            title={itemName(id)}
            aria-pressed={id === shown}
            onClick={() => show(id)}
          >
            <Icon path={ITEM_ICONS[id]} />
          </Button>
        ))}
      </div>
      <div class="bb-actions">
        <Button shortcut="Esc" onClick={() => show(null)}>
          {say("page-brick-battles-guide-close")}
        </Button>
      </div>
    </section>
  );
}
