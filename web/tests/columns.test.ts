import { expect, test } from "vitest";
import { inColumns } from "../src/shell/play/columns";

test("what follows each tab lines up, and a line with no tab widens nothing", () => {
  const lines = ["A heading that is long", "\t d4", "Bo\t Angriff\t 3", "Großmutter\t Block\t 12", "花子\t  2"];
  expect(inColumns(lines)).toEqual([
    "A heading that is long",
    "           d4",
    "Bo         Angriff 3",
    "Großmutter Block   12",
    "花子        2",
  ]);
});
