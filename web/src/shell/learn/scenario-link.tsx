import type { ComponentChildren } from "preact";
import type { ScenarioInfo } from "../../generated/tables";
import { navigate } from "../router";
import { learnLink } from "./open";

interface ScenarioLinkProps {
  scenario: ScenarioInfo;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A real link, which a plain click follows without a reload. */
export function ScenarioLink({ scenario, class: classes, label, children }: ScenarioLinkProps) {
  const href = learnLink(scenario);
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  return (
    <a href={href} class={classes} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}
