// Where the next tower will start, when there is a choice.
import { useMemo } from "preact/hooks";
import { Vector3 } from "three";
import { classes, Icon, play, say } from "../../../shell/kit";
import { Pin, type Stage } from "../../../stage";
import type { Point } from "../types";
import "./site-picker.css";

interface SitePickerProps {
  stage: Stage;
  points: Point[];
  /** The empty sites. */
  open: number[];
  chosen: number;
  onChoose(site: number): void;
}

export function SitePicker({ stage, points, open, chosen, onChoose }: SitePickerProps) {
  const spots = useMemo(() => points.map(([x, y]) => new Vector3(x, y, 0.6)), [points]);
  return (
    <>
      {spots.map(
        (spot, site) =>
          open.includes(site) && (
            <Pin key={site} stage={stage} at={spot}>
              <button
                type="button"
                class={classes("tt-site", site === chosen && "chosen")}
                aria-pressed={site === chosen}
                aria-label={say("page-topple-towers-start-on-site", { site: site + 1 })}
                title={say("page-topple-towers-start-here")}
                onClick={() => {
                  play("click");
                  onChoose(site);
                }}
              >
                {site === chosen ? <span>{say("page-topple-towers-next-tower")}</span> : <Icon name="plus" />}
              </button>
            </Pin>
          ),
      )}
    </>
  );
}
