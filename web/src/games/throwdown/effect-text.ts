import type { Text } from "../../shell/kit";

/** A school's or an arena's own words, as `effect_text` in `effects.py` names them. */
export function effectText(id: string, part: "title" | "blurb" | "question" | "verb"): Text {
  return { id: `throwdown-effect-${id}-${part}` };
}
