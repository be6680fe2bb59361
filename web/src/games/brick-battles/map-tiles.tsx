import { worded } from "../../shell/kit";
import { MapPicture } from "./map-picture";
import maps from "./maps.json";
import type { Field } from "./types";

const FIELDS = Object.entries(maps as unknown as Record<string, Field>).sort(([, a], [, b]) => a.length - b.length);
const largest = (size: "width" | "length") => Math.max(...FIELDS.map(([, field]) => field[size]));

interface Props {
  /** Of the form's radio buttons. */
  name: string;
  value: unknown;
  onChange(value: string): void;
}

/** The built-in maps, smallest first, to one scale. */
export default function MapTiles({ name, value, onChange }: Props) {
  const frame = { width: largest("width"), length: largest("length") };
  return (
    <>
      {FIELDS.map(([id, field]) => (
        <label key={id}>
          <input class="cover" type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
          <MapPicture field={field} frame={frame} />
          {worded({ id: `brick-battles-rule-map-${id}` })}
          <small>{worded({ id: `page-brick-battles-map-${id}` })}</small>
        </label>
      ))}
    </>
  );
}
