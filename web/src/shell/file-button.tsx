import { Icon } from "./kit";

interface Props {
  label: string;
  disabled?: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, disabled, onFile }: Props) {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  }
  return (
    <label class="button small">
      <Icon name="open" /> {label}
      <input class="cover" type="file" disabled={disabled} onChange={open} />
    </label>
  );
}
