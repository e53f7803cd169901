import { describe, expect, it } from "vitest";
import * as crafting from "../../../src/games/terra-magia/rules/crafting.ts";
import {
  BOOK_RECOVERY,
  exhaustionAfter,
  sleeplessDaysSince,
  takeRest,
} from "../../../src/games/terra-magia/rules/rest.ts";
import { DAY, HOUR, MINUTE } from "../../../src/kernel/rules/limits.ts";
import { fc, refusalOf } from "../support.ts";
import { character, pools } from "./support.ts";

describe("a rest", () => {
  it("example 16: restores shares of the maximum, rounded up", () => {
    const tired = character({ hp: [1, 11], vp: [1, 15], mp: [1, 9] });
    expect(["quick", "full"].map((rest) => pools(takeRest(tired, rest, BOOK_RECOVERY).state))).toEqual([
      [1, 9, 4],
      [4, 15, 6],
    ]);
  });

  it("example 17: eases Exhaustion by its tier", () => {
    expect(
      [
        [7, "quick"],
        [12, "full"],
        [4, "quick"],
        [12, "quick"],
        [9, "full"],
      ].map((given) => exhaustionAfter(...given)),
    ).toEqual([2, 9, 0, 12, 0]);
  });

  it("is missed once for each whole day past the last sleep, and no day counts twice", () => {
    const missed = (from, now, sleeplessDays = 0) => sleeplessDaysSince(character({ now, sleeplessDays }), from);
    expect([missed(0, DAY), missed(DAY, DAY + 1), missed(DAY + HOUR, DAY + 2 * HOUR), missed(0, 3 * DAY + 1)]).toEqual([
      0, 1, 0, 3,
    ]);
    expect(missed(0, 3 * DAY + 1, 2)).toBe(1);
  });
});

describe("crafting", () => {
  it("example 18: prices, times and loses as the book does", () => {
    const mix = crafting.chooseMaterials({ poor: 0, average: 200, premium: 0 }, crafting.materialCost(300), "average");
    expect([
      crafting.blueprintPrice(300),
      mix.average,
      crafting.craftThreshold(2),
      crafting.craftSeconds(2),
      crafting.craftSeconds(6),
      crafting.lostOnFailure(mix).average,
    ]).toEqual([75, 150, 20, 3 * DAY, 30 * MINUTE, 75]);
  });

  it("counts a mix as its worst part, and loses the worst first", () => {
    const mix = crafting.chooseMaterials({ poor: 50, average: 0, premium: 500 }, 150, "poor");
    expect([mix, crafting.qualityOf(mix), crafting.lostOnFailure(mix)]).toEqual([
      { poor: 50, average: 0, premium: 100 },
      "poor",
      { poor: 50, average: 0, premium: 25 },
    ]);
  });

  it("takes exactly the cost, or refuses", () => {
    const worth = fc.nat(300);
    fc.assert(
      fc.property(fc.record({ poor: worth, average: worth, premium: worth }), fc.nat(900), (held, cost) => {
        const choose = () => crafting.chooseMaterials(held, cost, "poor");
        return crafting.worthOf(held) < cost ? refusalOf(choose) === "materials" : crafting.worthOf(choose()) === cost;
      }),
    );
  });

  it("example 19: salvages by the total, and never above what went in", () => {
    expect([9, 14, 20, 25].map((total) => crafting.salvageYield(total, 75))).toEqual([
      null,
      { quality: "poor", amount: 38 },
      { quality: "premium", amount: 38 },
      { quality: "premium", amount: 75 },
    ]);
    expect(crafting.salvageYield(25, 300, 150).amount).toBe(150);
  });
});
