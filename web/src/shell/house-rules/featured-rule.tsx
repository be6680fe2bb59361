/** A game may give one house rule a picker of its own, in `games/GAME-ID/featured-rule.tsx`. It comes before the other rules. */
import type { ComponentType } from "preact";
import type { GameInfo } from "../../generated/tables";
import type { RuleValues } from "./schema";

interface FeaturedRuleModule {
  /** The rule's name. */
  rule: string;
  default: ComponentType<{ value: unknown; onChange(value: unknown): void }>;
}

// Loaded with the shell, so that a form doesn't jump under the player's finger when its picker arrives.
const PICKERS = import.meta.glob<FeaturedRuleModule>("../../games/*/featured-rule.tsx", { eager: true });

export function featuredRuleOf(game: GameInfo): FeaturedRuleModule | undefined {
  return PICKERS[`../../games/${game.id}/featured-rule.tsx`];
}

export function FeaturedRule(props: { game: GameInfo; values: RuleValues; onChange(values: RuleValues): void }) {
  const featured = featuredRuleOf(props.game);
  if (!featured) return null;
  const { rule, default: Picker } = featured;
  return <Picker value={props.values[rule]} onChange={(value) => props.onChange({ ...props.values, [rule]: value })} />;
}
