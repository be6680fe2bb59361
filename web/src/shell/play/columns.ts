// Chinese, Japanese and Korean letters are twice as wide. An emoji already has a length of two.
const WIDE = /[\u2e80-\ud7af\uff00-\uff60]/g;

const widthOf = (cell: string) => cell.length + (cell.match(WIDE)?.length ?? 0);

/** Replaces each tab with as many spaces as line up what follows it, in all the lines that have that tab. */
export function inColumns(lines: string[]): string[] {
  const rows = lines.map((line) => line.split("\t"));
  const widest = (column: number) =>
    Math.max(...rows.map((cells) => (column < cells.length - 1 ? widthOf(cells[column] ?? "") : 0)));
  return rows.map((cells) =>
    cells
      .map((cell, column) => (column < cells.length - 1 ? cell + " ".repeat(widest(column) - widthOf(cell)) : cell))
      .join(""),
  );
}
