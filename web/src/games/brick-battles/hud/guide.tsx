import { Button, Icon, say, useHelpSheet } from "../../../shell/kit";
import { ITEM_ICONS } from "../icons";
import { itemName } from "../names";
import type { GameView, PowerUp } from "../types";
import { Row, Tile } from "./tray";

interface GuideProps {
  view: GameView;
  shown: PowerUp;
  show(item: PowerUp | null): void;
  showControls(): void;
}

/** All the power-ups. The chosen one is explained in the prompt, and previewed on the field. */
export function Guide({ view, shown, show, showControls }: GuideProps) {
  useHelpSheet();
  const items = view.power_ups.map(({ id }) => id);
  return (
    <section class="bb-dock bb-guide" aria-label={say("page-brick-battles-power-ups")}>
      <Row chosen={shown}>
        {items.map((id) => (
          <Tile
            key={id}
            word={itemName(id)}
            class={id === shown ? "chosen" : ""}
            aria-pressed={id === shown}
            onClick={() => show(id)}
          >
            <Icon path={ITEM_ICONS[id]} />
          </Tile>
        ))}
      </Row>
      <div class="bb-actions">
        <Tile word={say("page-brick-battles-controls")} onClick={showControls}>
          <Icon name="sliders" />
        </Tile>
        <Button onClick={() => show(items[(items.indexOf(shown) + 1) % items.length] ?? shown)}>
          {say("page-brick-battles-guide-next")}
        </Button>
        <Button kind="primary" shortcut="Esc" onClick={() => show(null)}>
          {say("page-brick-battles-guide-close")}
        </Button>
      </div>
    </section>
  );
}
