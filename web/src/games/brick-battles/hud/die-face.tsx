import { pipsOf } from "../../../shell/kit/pips";

export function DieFace({ roll }: { roll: number }) {
  return (
    <svg class="bb-die" viewBox="0 0 24 24" aria-hidden="true" data-roll={roll}>
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {pipsOf(roll).map(({ across, down }, pip) => (
        <circle key={pip} cx={12 + 5.5 * across} cy={12 + 5.5 * down} r="2.2" />
      ))}
    </svg>
  );
}
