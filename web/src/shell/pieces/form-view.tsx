import type { GameInfo } from "../../generated/tables";
import { Button, Choices, classes, LOCALE, say, worded } from "../kit";
import { showChoice, titleOf } from "../play/offer-form";
import type { Action, FilledForm, Picker, Slider } from "./forms";

const MOST_IN_A_ROW = 12;

interface FieldProps {
  game: GameInfo;
  pick(name: string, value: unknown): void;
}

function PickerView({ game, pick, field, value, options }: FieldProps & Picker) {
  const label = titleOf(game, "field", field);
  const now = options.findIndex((option) => JSON.stringify(option.value) === JSON.stringify(value));
  const shown = options.map((option, place) => ({
    value: place,
    label: showChoice(game, option.value),
    disabled: !option.allowed,
  }));
  const onChange = (place: number) => pick(field, options[place]?.value);
  if (options.length <= MOST_IN_A_ROW) return <Choices {...{ label, onChange }} value={now} options={shown} />;
  return (
    <label class="field">
      {label}
      <select value={now} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {shown.map(({ label, ...option }) => (
          <option key={option.value} {...option}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function SliderView({ game, pick, field, value, low, high }: FieldProps & Slider) {
  // From a hundred to a thousand stops, at round numbers.
  const digits = Math.min(10, Math.max(0, 2 - Math.floor(Math.log10(high - low))));
  const shown = value.toLocaleString(LOCALE, { maximumFractionDigits: digits });
  const rounded = (slid: number) => (slid === low || slid === high ? slid : Number(slid.toFixed(digits)));
  return (
    <label class="field pieces-slider">
      <span>
        {titleOf(game, "field", field)} <b aria-hidden="true">{shown}</b>
      </span>
      <input
        type="range"
        step="any"
        min={low}
        max={high}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => pick(field, rounded(event.currentTarget.valueAsNumber))}
      />
    </label>
  );
}

interface FormProps extends FieldProps {
  form: FilledForm;
  primary: boolean;
  pointed: boolean;
  busy: boolean;
  act(action: Action): void;
}

/** Its fields only change a draft. The button says what the move is, and makes it. */
export function FormView({ game, pick, form, primary, pointed, busy, act }: FormProps) {
  const { pickers, sliders, missing, action, label } = form;
  const title = titleOf(game, "action", action.type);
  const button = (
    <Button
      kind={primary ? "primary" : "plain"}
      size="large"
      class={classes(pointed && "pointed")}
      disabled={busy || !!missing}
      onClick={() => act(action)}
    >
      {label ? worded(label) : title}
      {missing && <small>{say("page-play-tap-first", { field: titleOf(game, "field", missing) })}</small>}
    </Button>
  );
  if (!pickers.length && !sliders.length) return button;
  return (
    <>
      <fieldset class="pieces-fields" aria-label={title}>
        {pickers.map((picker) => (
          <PickerView key={picker.field} {...{ game, pick }} {...picker} />
        ))}
        {sliders.map((slider) => (
          <SliderView key={slider.field} {...{ game, pick }} {...slider} />
        ))}
      </fieldset>
      {button}
    </>
  );
}
