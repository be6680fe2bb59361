import { Icon, say } from "../../../shell/kit";

export function OpenFile({ onFile }: { onFile(file: File): void }) {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  }
  return (
    <label class="button small">
      <Icon name="open" /> {say("page-brick-battles-editor-open")}
      <input class="cover" type="file" onChange={open} />
    </label>
  );
}
