import { say } from "./kit";
import { myName } from "./my-tables";

const LONGEST_NAME = 40;

function rememberName(name: string): void {
  myName.value = name;
}

/** With no props, it edits the name that this browser remembers. */
export function NameField({ label = say("page-common-your-name"), value = myName.value, onChange = rememberName }) {
  return (
    <label class="field">
      {label}
      <input
        dir="auto"
        value={value}
        maxLength={LONGEST_NAME}
        placeholder={say("page-common-optional")}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
