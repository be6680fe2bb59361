// The places of a face's pips, on a grid of three by three.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function DieFace({ roll }: { roll: number }) {
  return (
    <svg class="bb-die" viewBox="0 0 24 24" aria-hidden="true" data-roll={roll}>
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {[...(PIPS[roll - 1] ?? "")].map(Number).map((pip) => (
        <circle key={pip} cx={6.5 + 5.5 * (pip % 3)} cy={6.5 + 5.5 * Math.floor(pip / 3)} r="2.2" />
      ))}
    </svg>
  );
}
