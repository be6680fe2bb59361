import { say } from "./kit";
import { myName } from "./my-tables";

const LONGEST_NAME = 40;

function rememberName(name: string): void {
  myName.value = name;
}

interface NameFieldProps {
  /** What the player is called if they type nothing. */
  unnamed?: string;
  label?: string;
  value?: string;
  /** It takes the focus when its dialog opens. */
  first?: boolean;
  onChange?(name: string): void;
}

/** With no `value`, it edits the name that this browser remembers. */
export function NameField(props: NameFieldProps) {
  const { unnamed, label = say("page-common-your-name"), value = myName.value, onChange = rememberName } = props;
  return (
    <label class="field">
      {label}
      <input
        dir="auto"
        data-first={props.first}
        value={value}
        maxLength={LONGEST_NAME}
        placeholder={unnamed ?? say("page-common-optional")}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
