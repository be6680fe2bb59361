/** Lists the lessons and puzzles, and opens a table for one of them or for the coach. */
import type { CreatedTable, NewTable, ScenarioInfo } from "../../generated/tables";
import { request, say, worded } from "../kit";
import { claimSeat, forgetOldScenarioTables, keepTable, myName } from "../my-tables";
import { wantsPlain } from "../play/find-screen";
import { navigate } from "../router";
import { ofKind } from "./choosing";

let listed: Promise<ScenarioInfo[]> | undefined;

export function loadScenarios(): Promise<ScenarioInfo[]> {
  listed ??= request<ScenarioInfo[]>("/api/scenarios").catch((error) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

/** A puzzle with no title goes by its number. */
export function titleOf(scenario: ScenarioInfo, all: ScenarioInfo[]): string {
  const number = ofKind(all, scenario.game, scenario.kind).indexOf(scenario) + 1;
  return worded(scenario.title_data) || say("page-learn-puzzle-number", { number });
}

/** Keeps Text only, if that is on. */
export function learnLink(scenario: ScenarioInfo): string {
  return `/learn/${scenario.id.split("/").map(encodeURIComponent).join("/")}${location.search}`;
}

async function sitDown(wanted: Partial<NewTable>, replace: boolean): Promise<void> {
  const table = await request<CreatedTable>("/api/tables", wanted);
  forgetOldScenarioTables();
  keepTable(table.id, { isScenario: true });
  await claimSeat(table.id, "", table.invite, null, myName.peek());
  navigate(`/t/${table.id}${wantsPlain() ? "?plain" : ""}`, { replace });
}

/** With `replace`, Back skips the page that is left. */
export function openScenario(id: string, replace = false): Promise<void> {
  return sitDown({ scenario: id }, replace);
}

/** `steps` are up to three decisions of one seat at that finished table. */
export function openCoach(table: string, steps: number[]): Promise<void> {
  return sitDown({ coach: { table, steps } }, false);
}
