/** On the opponent's card, until the next play takes shape. */
import type { ComponentChildren } from "preact";
import type { GameEvent } from "../../../generated/throwdown";
import { message, Name, say, sayWithElements } from "../../../shell/kit";
import { effectText } from "../effect-text";
import type { Layout } from "../scene/layout";
import type { Overlay } from "../scene/projection";
import { diceText, type Props } from "../types";
import { lastExchange } from "./last-exchange";
import "./recap.css";

const isEffect = (kind: string): kind is `effect:${string}` => kind.startsWith("effect:");

function linesFor(table: Props): ComponentChildren[] {
  const { log, view, seats, mine, turns, mode, scenario, rules } = table;
  if (turns === 0 && view.phase === "play" && mode === "play" && !scenario) {
    const arena = rules.extra_arena ?? "none";
    if (arena !== "none") {
      return [
        say("throwdown-titled", { title: effectText(table, arena, "title"), text: effectText(table, arena, "blurb") }),
      ];
    }
    return [say("page-throwdown-die-names", { sides: view.dice[0] ?? 0 })];
  }
  const changes = lastExchange(log.map(({ event }) => event as GameEvent));
  if (!changes) return [];
  if (!changes.length) return [say("page-throwdown-recap-nothing")];
  return changes.map(({ seat, kind, dice }) => {
    const you = mine.length === 1 && mine[0] === seat;
    const name = you ? message("page-throwdown-you") : <Name>{seats[seat]?.name ?? ""}</Name>;
    if (kind === "none-back") return sayWithElements("page-throwdown-recap-none-back", { name });
    if (kind === "back") return sayWithElements("page-throwdown-recap-back", { name, dice: diceText(dice) });
    const why = isEffect(kind)
      ? effectText(table, kind.slice(kind.indexOf(":") + 1), "title")
      : message(`page-throwdown-recap-${kind}`);
    return sayWithElements("page-throwdown-recap-lost", { name, dice: diceText(dice), why });
  });
}

/** Every die that the last exchange cost or won back. Before the first, an extra arena's rule, or how dice are named. */
export function Recap({ table, layout, overlay }: { table: Props; layout: Layout; overlay: Overlay }) {
  const lines = linesFor(table);
  if (!lines.length) return null;
  return (
    <div class="duel-recap" style={overlay(layout.far.card)}>
      <ul>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
