/** The pieces that have places: dice, cards and a grid. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Cards, Dice, GameInfo, Grid } from "../../generated/tables";
import { classes, pipsOf, play, SideMark, say, worded } from "../kit";
import type { Picking } from "./forms";

export type Items = Dice | Cards | Grid;

export interface Tapping {
  chosen: boolean;
  /** It is a next step of the move being chosen. */
  follows: boolean;
  /** A lesson asks for it. */
  pointed: boolean;
  /** Null if it can choose nothing now. */
  tap: (() => void) | null;
}

interface Item {
  /** It changes with the item, which then comes in anew. */
  key: string;
  name: string;
  picture: ComponentChildren;
}

export function pickingOf(piece: Items): Picking {
  const count = piece.type === "grid" ? piece.rows.flat().length : piece.faces.length;
  const values = piece.values ?? Array.from({ length: count }, (_, place) => place);
  return { fields: [piece.picks ?? []].flat(), values };
}

function die(face: number | null, sides = 6): Item {
  const pips = face !== null && sides === 6 ? pipsOf(face) : [];
  const picture = (
    <span class={classes("piece-die", face === null && "covered", sides !== 6 && "many-sided")}>
      {pips.length ? (
        <svg viewBox="0 0 100 100" aria-hidden="true">
          {pips.map(({ across, down }, at) => (
            <circle key={at} cx={50 + 24 * across} cy={50 + 24 * down} r={face === 1 ? 13 : 9} />
          ))}
        </svg>
      ) : (
        (face ?? "?")
      )}
    </span>
  );
  return { key: `${face}`, name: face === null ? say("page-play-covered-die") : String(face), picture };
}

function card(face: string | null): Item {
  const style = face === null ? "covered" : classes(/[♥♦]/.test(face) && "red", face.length > 3 && "wordy");
  const picture = <span class={classes("piece-card", style)}>{face}</span>;
  return { key: `${face}`, name: face ?? say("page-play-covered-card"), picture };
}

function square(game: GameInfo, content: Grid["rows"][number][number], row: number, column: number): Item {
  const counter = typeof content === "string" ? null : content;
  const text = typeof content === "string" ? content : worded(counter?.text ?? "");
  const holds = [counter && game.side_names[counter.side], text].filter(Boolean).join(" ");
  const place = { row: row + 1, column: column + 1 };
  const name = holds ? say("page-play-square", { ...place, holds }) : say("page-play-empty-square", place);
  const picture = (
    <span class={classes("piece-square", (row + column) % 2 === 1 && "dark")}>
      {counter && <SideMark side={counter.side} />}
      <span>{text}</span>
    </span>
  );
  return { key: holds, name, picture };
}

function rowsOf(game: GameInfo, piece: Items): Item[][] {
  if (piece.type === "dice") return [piece.faces.map((face) => die(face, piece.sides))];
  if (piece.type === "cards") return [piece.faces.map((face) => card(face === null ? null : worded(face)))];
  return piece.rows.map((squares, row) => squares.map((content, column) => square(game, content, row, column)));
}

interface ItemsProps {
  game: GameInfo;
  piece: Items;
  label: string;
  tappingOf(place: number): Tapping;
}

/** A piece that picks is one stop for Tab, and the arrow keys move within it. */
export function ItemsView({ game, piece, label, tappingOf }: ItemsProps) {
  const [visited, setVisited] = useState<number | null>(null);
  const rows = rowsOf(game, piece);
  const [items, width] = [rows.flat(), rows[0]?.length ?? 0];
  const tappings = pickingOf(piece).fields.length ? items.map((_, place) => tappingOf(place)) : null;
  const firstOpen = Math.max(0, tappings?.findIndex(({ tap }) => tap) ?? 0);
  const stop = visited !== null && visited < items.length ? visited : firstOpen;

  function onKeyDown(event: KeyboardEvent) {
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!move) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelectorAll("button")[stop + move]?.focus();
  }

  return (
    <fieldset
      class={`piece-${piece.type}`}
      style={{ "--columns": width }}
      aria-label={label || say(`page-play-${piece.type}`)}
      onKeyDown={tappings ? onKeyDown : undefined}
    >
      {items.map((item, place) => {
        const marked = piece.marked?.includes(place);
        const name = marked ? say("page-play-marked", { item: item.name }) : item.name;
        const picture = (
          <span key={item.key} class="piece-picture" style={{ "--tilt": ((place * 7 + 3) % 9) - 4 }}>
            {item.picture}
          </span>
        );
        const tapping = tappings?.[place];
        const style = classes(
          "piece-item",
          marked && "marked",
          tapping?.follows && "follows",
          tapping?.pointed && "pointed",
        );
        return tapping ? (
          <button
            key={place}
            type="button"
            class={style}
            tabIndex={place === stop ? 0 : -1}
            aria-label={name}
            aria-pressed={tapping.chosen}
            aria-disabled={!tapping.tap || undefined}
            onFocus={() => setVisited(place)}
            onClick={() => {
              if (tapping.tap) play("click");
              tapping.tap?.();
            }}
          >
            {picture}
          </button>
        ) : (
          <span key={place} class={style} role="img" aria-label={name}>
            {picture}
          </span>
        );
      })}
    </fieldset>
  );
}
