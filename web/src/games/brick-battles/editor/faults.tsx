import { classes, Icon, Problem, say, worded } from "../../../shell/kit";
import type { Fault } from "../types";
import type { Paint } from "./drawing";
import type { Checked } from "./reports";

interface Props {
  checked: Checked;
  paint: Paint;
  chosen?: Fault;
  onChoose(fault?: Fault): void;
}

/** Whether the map can be played, and its faults, numbered as they are on the grid. */
export function Faults({ checked, paint, chosen, onChoose }: Props) {
  const { isCurrent, problem } = checked;
  const report = problem ? undefined : checked.report;
  const faults = report?.faults ?? [];
  const count = faults.filter((fault) => fault.refuses).length;
  let verdict = say("page-brick-battles-editor-checking");
  if (report)
    verdict = count
      ? say("page-brick-battles-editor-to-mend", { count })
      : say("page-brick-battles-editor-ready", { count: faults.length });
  return (
    <section class="map-faults" aria-label={say("page-brick-battles-editor-faults")} aria-busy={!isCurrent}>
      <Problem>{problem}</Problem>
      <h2 class={classes(report && (count ? "refused" : "ready"))} aria-live="polite">
        <Icon name={!report ? "clock" : count ? "warning" : "check"} /> {verdict}
      </h2>
      {!faults.length && <p class="soft">{say(`page-brick-battles-editor-about-${paint}`)}</p>}
      <ol>
        {faults.map((fault, place) => (
          <li key={place}>
            <button
              type="button"
              class={classes(fault.refuses && "refuses")}
              aria-pressed={fault === chosen}
              onClick={() => onChoose(fault === chosen ? undefined : fault)}
            >
              <b>{place + 1}</b> {worded(fault.text)}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
