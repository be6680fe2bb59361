import { pipsOf } from "./pips";

/** A flat picture of a die. Its class gives it a size, and colours its `rect` and its pips. */
export function DieFace({ face, class: look }: { face: number; class: string }) {
  return (
    <svg class={look} viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {pipsOf(face).map(({ across, down }, pip) => (
        <circle key={pip} cx={12 + 5.5 * across} cy={12 + 5.5 * down} r="2.2" />
      ))}
    </svg>
  );
}
