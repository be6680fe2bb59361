import { useId, useState } from "preact/hooks";

interface SwitchProps {
  on: boolean;
  label?: string;
  id?: string;
  onChange(on: boolean): Promise<unknown>;
}

/** It moves at once, and goes back if the server doesn't agree. */
export function Switch({ on, label, id, onChange }: SwitchProps) {
  const [wished, setWished] = useState<boolean | null>(null);
  async function flip(to: boolean) {
    setWished(to);
    await onChange(to);
    setTimeout(() => setWished((latest) => (latest === to ? null : latest)), 600);
  }
  return (
    <input
      type="checkbox"
      id={id}
      aria-label={label}
      checked={wished ?? on}
      onChange={(event) => flip(event.currentTarget.checked)}
    />
  );
}

export function Setting({ title, hint, ...rest }: SwitchProps & { title: string; hint: string }) {
  const id = useId();
  return (
    <div class="streaming-switch">
      <Switch id={id} {...rest} />
      <label for={id}>
        <strong>{title}</strong> <span class="soft">{hint}</span>
      </label>
    </div>
  );
}
