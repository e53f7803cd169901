import { expect, it } from "vitest";
import { joined, namesStats, readFormula, usesTitanNotation } from "../../../src/games/titan-mage/rules/formula.ts";
import { refusalOf } from "../support.ts";

it.each([
  ["1d6[extra]", false, false],
  ["1d6[~ power] + 2", false, false],
  ["1d6 powerful", false, false],
  ["4d6kh3", false, false],
  ["~(d4,d6)", true, false],
  ["1d6+POWER/2", true, true],
  ["1d6[fire] + level", true, true],
])("tells whether %j is Titan Mage's notation, and whether it names a stat", (text, isTitan, hasStats) => {
  expect([usesTitanNotation(text), namesStats(text)]).toEqual([isTitan, hasStats]);
});

it("reads its own notation back unchanged", () => {
  for (const text of ["d6/2 + 1", Array(35).fill("d6").join("+")]) {
    const split = readFormula(text);
    expect(readFormula(joined(split))).toEqual(split);
  }
});

it("refuses at once a formula that it could not roll", () => {
  const texts = ["1d6/~(2d4)", Array(35).fill("d6/2").join("+")];
  expect(texts.map((text) => refusalOf(() => readFormula(text)))).toEqual(["formulaZero", "formulaLength"]);
});
