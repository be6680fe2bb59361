import type { ComponentChildren } from "preact";
import type { ScreenProps } from "../screen";
import { classes } from "./button";
import { Icon, type IconName } from "./icon";
import { say } from "./say";
import { useUniqueId } from "./unique-id";

const LONGEST_ONE_LINE_NAME = 11;

interface Box {
  class?: string;
  children?: ComponentChildren;
}

/** A dark card with a brass edge. */
export function Panel({ title, class: extra, children }: Box & { title?: ComponentChildren }) {
  return (
    <section class={classes("panel", extra)}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** What to do next, on parchment. `waiting` makes it dark and quiet. It lets pointers through to the table. */
export function Prompt({ title, waiting, class: extra, children }: Box & { title?: string; waiting?: boolean }) {
  return (
    <p class={classes("prompt", waiting && "waiting", extra)}>
      {title && <strong>{title}</strong>} {children}
    </p>
  );
}

/** A side's mark: a disc or a diamond in its colour, so that colour isn't the only cue. */
export function SideMark({ side, icon }: { side: number; icon?: IconName }) {
  return <span class={classes("side-mark", `side-${side}`, icon && "token")}>{icon && <Icon name={icon} />}</span>;
}

/** A name that a user typed. It can't reorder the text around it. */
export function Name({ children }: { children: string }) {
  return <bdi class="name">{children}</bdi>;
}

interface PlateProps extends Box {
  /** A screen's props will do. */
  table: Pick<ScreenProps, "game" | "seats" | "toAct" | "mine" | "mode" | "viewSeat">;
  seat: number;
}

/** Who sits in a seat, lit while they must act. The children are the game's own tally: a pool, a score. */
export function PlayerPlate({ table, seat, class: extra, children }: PlateProps) {
  const player = table.seats[seat];
  if (!player) return null;
  // Players who pass a device take turns, even where the rules have them act at once.
  const waits = table.game.has_secrets && table.mine.length > 1 && table.mine.includes(seat) && seat !== table.viewSeat;
  const acting = table.toAct.includes(seat) && !waits;
  const you = table.mine.length === 1 && table.mine[0] === seat;
  const away = table.mode !== "replay" && !player.bot && !player.connected;
  return (
    <div
      class={classes(
        "plate",
        `side-${player.side}`,
        acting && "acting",
        player.name.length > LONGEST_ONE_LINE_NAME && "long-name",
        extra,
      )}
    >
      <SideMark side={player.side} icon={player.bot || player.remote ? "bot" : "person"} />
      <div class="plate-text">
        <div class="plate-name">
          <Name>{player.name}</Name>
          {you && <span class="tag you">{say("page-common-you")}</span>}
          {away && <span class="tag warn">{say("page-common-away")}</span>}
          {acting && <span class="plate-turn" role="img" aria-label={say("page-common-to-act")} />}
        </div>
        {children && <div class="plate-tally">{children}</div>}
      </div>
    </div>
  );
}

interface ChoicesProps<T> {
  label: string;
  value: T;
  options: { value: T; label: string; icon?: IconName; disabled?: boolean }[];
  onChange(value: T): void;
  class?: string;
}

/** One of a few, as a row of radio buttons. */
export function Choices<T>({ label, value, options, onChange, class: extra }: ChoicesProps<T>) {
  const name = useUniqueId();
  return (
    <fieldset class={classes("choices", extra)}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value) + option.label}>
            <input
              class="cover"
              type="radio"
              name={name}
              disabled={option.disabled}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** An error, shown where it happened. */
export function Problem({ children }: Box) {
  return children ? (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  ) : null;
}

export function Loading({ children = say("page-common-loading-table") }: Box) {
  return (
    <p class="loading" role="status">
      <Icon name="die" />
      {children}
    </p>
  );
}
