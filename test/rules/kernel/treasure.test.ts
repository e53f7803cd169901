import { expect, it } from "vitest";
import { amountFormula, evenShares, readAmount } from "../../../src/kernel/rules/amounts.ts";
import { SeededDice } from "../../../src/kernel/rules/dice.ts";
import { totalOf } from "../../../src/kernel/rules/formula.ts";
import { drawTreasure, findsIn } from "../../../src/kernel/rules/treasure.ts";
import { fc, refusalOf } from "../support.ts";

it.each([
  ["4d6 × 10", "4d6 × 10"],
  ["4d6*10", "4d6 × 10"],
  ["2d6x100", "2d6 × 100"],
  [" 2D6 X 100 ", "2d6 × 100"],
  ["10x2d6", "10 × 2d6"],
  ["(1d4+1)x10,000", "(1d4 + 1) × 10000"],
  ["d%", "1d100"],
  ["10,000", "10000"],
  ["+5", "5"],
  ["3 x 50", "150"],
  [200, "200"],
])("reads the amount %s as %s", (typed, read) => {
  expect(readAmount(typed, "")).toBe(read);
  expect(readAmount(read, "")).toBe(read);
});

it.each([
  ["", "empty"],
  ["lots", "number"],
  ["0", "range"],
  ["-5", "range"],
  ["2.5", "fraction"],
  ["2-12", "formulaRange"],
  ["4d6 ×", "formulaEnd"],
  ["2d6 apples", "formula"],
  ["1d4 - 9", "amountRange"],
  ["101d6", "dice"],
  ["2d6 × 1,000,000,000", "formulaTotal"],
])("refuses the amount '%s', and says why", (typed, cause) => {
  expect(refusalOf(() => readAmount(typed, ""))).toBe(cause);
});

it("reads every way of writing dice times a number alike", () => {
  const part = (max) => fc.integer({ min: 1, max });
  const times = fc.constantFrom("x", "X", "*", "×", " x ", " * ", " ×");
  fc.assert(
    fc.property(part(20), part(100), times, part(100_000), (count, sides, sign, factor) => {
      const read = readAmount(`${count}d${sides}${sign}${factor.toLocaleString("en")}`, "");
      expect(amountFormula(read)).toBe(`${count}d${sides} * ${factor}`);
    }),
  );
});

it("deals things out whole, in turn, so that nobody has two more than another", () => {
  expect([evenShares(10, 4), evenShares(2, 4, 3), evenShares(0, 2)]).toEqual([
    [3, 3, 2, 2],
    [1, 0, 0, 1],
    [0, 0],
  ]);
  fc.assert(
    fc.property(fc.nat(10_000), fc.integer({ min: 1, max: 9 }), fc.nat(50), (amount, people, first) => {
      const shares = evenShares(amount, people, first);
      expect(shares.reduce((sum, share) => sum + share)).toBe(amount);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(2);
    }),
  );
});

const WORDS = {
  currencies: new Map([
    ["gold", "gold"],
    ["gp", "gold"],
  ]),
  unidentified: "Unidentified",
};
const gold = (amount) => ({ path: "gold", amount });
const thing = (amount, uuid = "Item.a") => ({ uuid, amount });

it.each([
  [{ name: "4d6 × 10 gold" }, [gold("4d6 × 10")]],
  [{ name: "2d6x100gp." }, [gold("2d6x100")]],
  [{ name: "1,200 Gold" }, [gold("1,200")]],
  [{ name: "A purse", text: "[[/r 3d6 # coins]]{some} gold" }, [gold("3d6")]],
  [{ name: "50 gold", text: "[[/award 50 gold]]" }, [gold("50")]],
  [{ text: "[[1d4]] @UUID[Item.a]{Salt and pepper}, and 5 gp" }, [thing("1d4"), gold("5")]],
  [{ text: "A box of 3 × @UUID[Item.a] with @UUID[Item.b]" }, [thing("3"), thing("1", "Item.b")]],
  [{ name: "2 gold rings" }, []],
  [{ name: "A gem worth 50 gold" }, []],
  [{ name: "Torch", uuid: "Item.a" }, [thing("1")]],
  [{ name: "10 foot pole", uuid: "Item.a" }, [thing("1")]],
  [{ name: "2d4 daggers", uuid: "Item.a" }, [thing("2d4")]],
  [{ name: "3 × Torch", uuid: "Item.a" }, [thing("3")]],
  [{ name: "3x Torch", uuid: "Item.a" }, [thing("3")]],
  [{ name: "Torch", text: "×3", uuid: "Item.a" }, [thing("3")]],
  [{ name: "Torch", text: "[[2d4]], unidentified", uuid: "Item.a" }, [{ ...thing("2d4"), isUnidentified: true }]],
])("reads the result %j", (result, finds) => {
  expect(findsIn({ name: "", text: "", ...result }, WORDS)).toEqual(finds);
});

const tableOf = (rows, repeats = true) => ({
  name: "Table",
  formula: `1d${rows.length}`,
  repeats,
  results: rows.map((finds, index) => ({ name: `Row ${index + 1}`, low: index + 1, high: index + 1, finds })),
});
const draw = (tables, count, roll) => drawTreasure(new Map(Object.entries(tables)), thing(String(count), "top"), roll);
const seededRoll = (seed) => {
  const dice = new SeededDice(seed);
  return async (formula) => totalOf(formula, dice.roll(formula));
};

it("draws from nested tables, stacks what comes up twice, and keeps a result that is only words", async () => {
  const top = tableOf([[thing("2", "inner")], [gold("1d6 × 10")], []]);
  const inner = tableOf([[thing("1d4")], [thing("2")]]);
  const totals = [1, 1, 3, 2, 2, 40, 3];
  expect(await draw({ top, inner }, 3, async () => totals.shift())).toEqual({
    items: [{ uuid: "Item.a", isUnidentified: false, quantity: 5 }],
    money: { gold: 40 },
    notes: ["Row 3"],
  });
});

it("gives one thing a draw, and none twice from a table without replacement", () =>
  fc.assert(
    fc.asyncProperty(fc.integer(), fc.integer({ min: 1, max: 9 }), fc.boolean(), async (seed, count, repeats) => {
      const rows = [..."abcde"].map((uuid) => [thing("1", uuid)]);
      const { items } = await draw({ top: tableOf(rows, repeats) }, count, seededRoll(seed));
      const quantities = items.map(({ quantity }) => quantity);
      if (repeats) expect(quantities.reduce((sum, one) => sum + one)).toBe(count);
      else expect(quantities).toEqual(Array(Math.min(count, 5)).fill(1));
    }),
  ));

it.each([
  [tableOf([[thing("1", "top")]]), "endlessTable"],
  [{ ...tableOf([[thing("1")]]), formula: "1d4 + 10" }, "tableMisses"],
])("refuses a table that would never finish", async (top, cause) => {
  await expect(draw({ top }, 1, seededRoll(1))).rejects.toThrow(cause);
});
