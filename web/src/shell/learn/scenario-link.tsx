import type { ComponentChildren } from "preact";
import type { ScenarioInfo } from "../../generated/tables";
import { Link } from "../link";
import { learnLink } from "./open";

interface ScenarioLinkProps {
  scenario: ScenarioInfo;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function ScenarioLink({ scenario, ...link }: ScenarioLinkProps) {
  return <Link href={learnLink(scenario)} {...link} />;
}
