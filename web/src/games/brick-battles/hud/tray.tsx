import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, classes, DieFace, Icon, say } from "../../../shell/kit";
import type { ButtonProps } from "../../../shell/kit/button";
import type { Chip } from "../controls/chips";
import { nextTarget } from "../controls/input";
import type { Turn } from "../controls/turn";
import { ITEM_ICONS } from "../icons";
import "./tray.css";

/** A button with a picture above its word. */
export function Tile({ word, class: extra, children, ...rest }: ButtonProps & { word: string }) {
  return (
    <Button class={classes("bb-tile", extra)} {...rest}>
      {word} <span class="bb-tile-picture">{children}</span>
    </Button>
  );
}

/** A row that scrolls where it is too long, and keeps its `.chosen` child in sight. `chosen` says when that changes. */
export function Row({ chosen, children }: { chosen: string; children: ComponentChildren }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    row.current?.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  // An arrow at the end says that there is more.
  const markMore = () => {
    const { scrollLeft = 0, clientWidth = 0, scrollWidth = 0 } = row.current ?? {};
    row.current?.toggleAttribute("data-more", scrollWidth - scrollLeft - clientWidth > 12);
  };
  useLayoutEffect(markMore);
  return (
    <div class="bb-tray" ref={row} onScroll={markMore}>
      {children}
    </div>
  );
}

function ChipTile({ chip, turn }: { chip: Chip; turn: Turn }) {
  const label = say("page-brick-battles-chip-label", { name: chip.name, facts: chip.facts });
  return (
    <Tile
      word={chip.word}
      class={classes("bb-chip", chip.done && "done")}
      aria-label={label}
      title={label}
      aria-pressed={chip === turn.chip}
      disabled={!turn.tasks.some(({ owner }) => owner === chip.id)}
      onClick={() => turn.choose(chip.id)}
    >
      <Icon path={chip.icon} />
      <span class="bb-chip-mark" data-count={(chip.count ?? 0) > 1 ? chip.count : undefined}>
        {chip.mark}
      </span>
      {chip.die && <DieFace class="bb-die" face={chip.die} />}
      {chip.item && chip.item !== chip.id ? (
        <span class="bb-chip-held">
          <Icon path={ITEM_ICONS[chip.item]} />
        </span>
      ) : (
        chip.done && <Icon name="check" />
      )}
    </Tile>
  );
}

/** The things that the chosen figure, gun or piece can do, where there is more than one. */
function Tools({ turn }: { turn: Turn }) {
  const { own, aimer } = turn;
  return (
    <>
      {own.length > 1 &&
        own.map((task) => (
          <Tile key={task.key} word={task.label} aria-pressed={task === turn.task} onClick={() => turn.start(task)}>
            <Icon path={task.icon} />
          </Tile>
        ))}
      {aimer && (
        <Tile word={say("page-brick-battles-next-target")} aria-keyshortcuts="T" onClick={() => nextTarget(turn, 1)}>
          <Icon name="target" />
        </Tile>
      )}
    </>
  );
}

/** The player's figures, guns or pieces to place. The chosen one has its tools beside it. */
export function Tray({ turn }: { turn: Turn }) {
  return (
    <Row chosen={`${turn.chip?.id} ${turn.own.length}`}>
      {turn.chips.map((chip) => (
        <div key={chip.id} class={classes("bb-group", chip === turn.chip && "chosen")}>
          <ChipTile chip={chip} turn={turn} />
          {chip === turn.chip && <Tools turn={turn} />}
        </div>
      ))}
    </Row>
  );
}
