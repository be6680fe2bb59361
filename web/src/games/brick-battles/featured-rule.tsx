// The choice of map, which the new-game form offers first.
import { useId } from "preact/hooks";
import { say, worded } from "../../shell/kit";
import { lazy } from "../../shell/lazy";
import { withWords } from "../../shell/with-words";
import { MapPicture } from "./map-picture";
import maps from "./maps.json";
import type { Field } from "./types";
import "./featured-rule.css";

export const rule = "map";

const OwnMap = lazy(() => withWords("page-brick-battles-editor", import("./editor/own-map")), { quiet: true });

const FIELDS = Object.entries(maps as unknown as Record<string, Field>).sort(([, a], [, b]) => a.length - b.length);
const largest = (size: "width" | "length") => Math.max(...FIELDS.map(([, field]) => field[size]));

export default function MapPicker({ value, onChange }: { value: unknown; onChange(value: string): void }) {
  const name = useId();
  const frame = { width: largest("width"), length: largest("length") };
  return (
    <fieldset class="choices bb-maps">
      <legend>{say("brick-battles-rule-map")}</legend>
      <div>
        {FIELDS.map(([id, field]) => (
          <label key={id}>
            <input class="cover" type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            <MapPicture field={field} frame={frame} />
            {worded({ id: `brick-battles-rule-map-${id}` })}
            <small>{worded({ id: `page-brick-battles-map-${id}` })}</small>
          </label>
        ))}
      </div>
      <section class="stack">
        <OwnMap name={name} value={value} onChange={onChange} />
      </section>
    </fieldset>
  );
}
