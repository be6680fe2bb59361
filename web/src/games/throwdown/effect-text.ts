import type { RuleSchema } from "../../shell/house-rules/schema";
import type { Text } from "../../shell/kit";
import type { Props } from "./types";

/** A school's or an arena's words. A designer's own come from the server, and the rest as `effects.py` names them. */
export function effectText({ game, view }: Props, id: string, part: "title" | "blurb" | "question" | "verb"): Text {
  const { extra_schools, extra_arena } = game.rules.properties as Record<string, RuleSchema>;
  const own = new Map(Object.entries({ ...extra_schools?.items?.choices, ...extra_arena?.choices })).get(id);
  if (!own) return { id: `throwdown-effect-${id}-${part}` };
  return part === "title" ? own.title : part === "blurb" ? own.description : (view.about[0]?.[part] ?? "");
}
