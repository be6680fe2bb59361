import { useState } from "preact/hooks";
import { FileButton } from "../../../shell/file-button";
import { Button, Choices, Dialog, messageOf, Problem, say, worded } from "../../../shell/kit";
import maps from "../maps.json";
import type { Drawing, MapLimits } from "../types";
import { resized, type Symmetry, sizeOf, withHalfCopied } from "./drawing";
import { drawingIn } from "./reports";
import "./settings.css";

interface SliderProps {
  name: Exclude<keyof MapLimits, "squares" | "name">;
  value: number;
  range: [number, number];
  step?: number;
  onChange(value: number): void;
}

/** It changes the drawing only when it is let go: shrinking on the way would cut off what is drawn. */
function Slider({ name, value, range: [least, most], step = 1, onChange }: SliderProps) {
  const [held, setHeld] = useState<number>();
  return (
    <label class="map-slider">
      {say(`page-brick-battles-editor-setting-${name}`)}
      <input
        type="range"
        min={least + ((value - least) % step)}
        max={most}
        step={step}
        value={held ?? value}
        onInput={(event) => setHeld(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          setHeld(undefined);
          onChange(event.currentTarget.valueAsNumber);
        }}
      />
      <b aria-hidden="true">{held ?? value}</b>
    </label>
  );
}

interface Props {
  drawing: Drawing;
  limits: MapLimits;
  symmetry: Symmetry;
  onChange(drawing: Drawing): void;
  onSymmetry(symmetry: Symmetry): void;
  onClose(): void;
}

export function Settings({ drawing, limits, symmetry, onChange, onSymmetry, onClose }: Props) {
  const [problem, setProblem] = useState("");
  const size = sizeOf(drawing);
  const replaceWith = (next: Drawing) => {
    onChange(next);
    onClose();
  };
  const open = (file: Blob | string) => drawingIn(file).then(replaceWith, (error) => setProblem(messageOf(error)));
  const actions = (
    <>
      <Problem>{problem}</Problem>
      <Button kind="primary" onClick={onClose}>
        {say("page-brick-battles-editor-done")}
      </Button>
    </>
  );
  return (
    <Dialog title={say("page-brick-battles-editor-settings")} onClose={onClose} actions={actions}>
      <div class="stack">
        <div>
          {(["width", "length"] as const).map((name) => {
            const [least, most] = limits[name];
            const room = Math.floor(limits.squares / (name === "width" ? size.length : size.width));
            return (
              <Slider
                key={name}
                name={name}
                value={size[name]}
                range={[least, Math.max(least, Math.min(most, room))]}
                step={2}
                onChange={(value) => onChange(resized(drawing, { ...size, [name]: value }))}
              />
            );
          })}
          {(["tower_height", "fixed_wall_height", "walls"] as const).map((name) => (
            <Slider
              key={name}
              name={name}
              value={drawing[name]}
              range={limits[name]}
              onChange={(value) => onChange({ ...drawing, [name]: value })}
            />
          ))}
        </div>
        <Choices
          label={say("page-brick-battles-editor-other-half")}
          value={symmetry.turned}
          options={[
            { value: false, label: say("page-brick-battles-editor-mirrored") },
            { value: true, label: say("page-brick-battles-editor-turned") },
          ]}
          onChange={(turned) => onSymmetry({ ...symmetry, turned })}
        />
        <Button size="small" icon="copy" onClick={() => replaceWith(withHalfCopied(drawing, symmetry.turned))}>
          {say("page-brick-battles-editor-copy-half")}
        </Button>
        <fieldset class="field-group">
          <legend>{say("page-brick-battles-editor-start-again")}</legend>
          <div class="row">
            {Object.keys(maps).map((id) => (
              <Button key={id} size="small" onClick={() => open(id)}>
                {worded({ id: `brick-battles-rule-map-${id}` })}
              </Button>
            ))}
            <FileButton label={say("page-brick-battles-editor-open")} onFile={open} />
          </div>
        </fieldset>
      </div>
    </Dialog>
  );
}
