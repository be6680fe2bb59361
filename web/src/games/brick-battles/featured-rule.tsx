// The choice of map, which the new-game form offers before the other rules.
import { useId } from "preact/hooks";
import { say } from "../../shell/kit";
import { lazy } from "../../shell/lazy";
import { withWords } from "../../shell/with-words";
import "./featured-rule.css";

export const rule = "map";

const MapTiles = lazy(() => import("./map-tiles"), { quiet: true });
const OwnMap = lazy(() => withWords("page-brick-battles-editor", import("./editor/own-map")), { quiet: true });

export default function MapPicker({ value, onChange }: { value: unknown; onChange(value: string): void }) {
  const name = useId();
  return (
    <fieldset class="choices bb-maps">
      <legend>{say("brick-battles-rule-map")}</legend>
      <div>
        <MapTiles name={name} value={value} onChange={onChange} />
      </div>
      <section class="stack">
        <OwnMap name={name} value={value} onChange={onChange} />
      </section>
    </fieldset>
  );
}
