// Places on a three-by-three grid, for one to six pips.
const PLACES = ["4", "26", "246", "0268", "02468", "023568"];

/** A die's pips, each -1, 0 or 1 across and down from the middle of its face. None for a face above six. */
export function pipsOf(face: number): { across: number; down: number }[] {
  return [...(PLACES[face - 1] ?? "")]
    .map(Number)
    .map((at) => ({ across: (at % 3) - 1, down: Math.floor(at / 3) - 1 }));
}
