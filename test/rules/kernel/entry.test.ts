import { describe, expect, it } from "vitest";
import { newSkillKey, requireDistinctNames } from "../../../src/kernel/rules/names.ts";
import { readChoice, readCount, readFlag, readInteger, readOptions } from "../../../src/kernel/rules/parsing.ts";
import { catchRefusal, Refusal } from "../../../src/kernel/rules/refusal.ts";
import { fc, refusalOf } from "../support.ts";

const WIDE = { min: -1e9, max: 1e9 };

describe("a typed number", () => {
  it.each([
    ["7", 7],
    [" 7 ", 7],
    ["+5", 5],
    ["−3", -3],
    ["- 3", -3],
    ["10,000", 10000],
    ["10 000", 10000],
    ["1.000.000", 1e6],
    ["5.0", 5],
    ["1,200.00", 1200],
    ["1.200,00", 1200],
    ["1 200,0", 1200],
    ["1\u200b2", 12],
    ["１２", 12],
    [4, 4],
  ])("reads %j as %i", (raw, value) => {
    expect(readInteger(raw, "x", WIDE)).toBe(value);
  });

  it.each([
    ["5.5", "fraction"],
    ["5,5", "fraction"],
    ["1.000", "fraction"],
    [2.5, "fraction"],
    ["", "empty"],
    [null, "empty"],
    ["abc", "number"],
    ["1e3", "number"],
    ["1,200.50", "fraction"],
    ["1,200,00", "number"],
    ["10²", "number"],
    ["1①", "number"],
    [NaN, "number"],
    [{}, "number"],
    ["1 2", "number"],
    ["2000000000", "range"],
  ])("refuses %j as %s", (raw, cause) => {
    expect(refusalOf(() => readInteger(raw, "x", WIDE))).toBe(cause);
  });

  it("moves a count when it is signed, and sets it when it is not", () => {
    expect(["+5", "-3", "4"].map((raw) => readCount(raw, 10, "x", { min: 0, max: 20 }))).toEqual([15, 7, 4]);
    expect(refusalOf(() => readCount("-11", 10, "x", { min: 0, max: 20 }))).toBe("range");
  });

  it("is the same however it is spaced and grouped", () => {
    fc.assert(
      fc.property(
        fc.integer(WIDE),
        fc.constantFrom("", " ", "\u00a0", "\t"),
        (value, space) => readInteger(`${space}${value.toLocaleString("en")}${space}`, "x", WIDE) === value,
      ),
    );
  });

  it("is a whole number in range or a refusal, whatever is typed", () => {
    const text = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.string({ unit: fc.constantFrom(..."0123456789+-., ='e") }),
    );
    fc.assert(
      fc.property(text, (raw) => {
        const result = catchRefusal(() => readInteger(raw, "x", { min: -99, max: 99 }));
        return result instanceof Refusal || (Number.isInteger(result) && Math.abs(result) <= 99);
      }),
      { numRuns: 5000 },
    );
  });
});

it("finds a choice by key or name, in any case and spacing", () => {
  const options = { mentalFortitude: "Grit", dodge: "Dodge" };
  expect(["mental fortitude", " GRIT", "mentalFortitude"].map((raw) => readChoice(raw, "x", options))).toEqual(
    Array(3).fill("mentalFortitude"),
  );
  expect(refusalOf(() => readChoice("constructor", "x", options))).toBe("choice");
});

it("reads yes and no, and refuses the rest", () => {
  expect(["Yes", "x", true, "no", "", false].map((raw) => readFlag(raw, "x"))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(refusalOf(() => readFlag("maybe", "x"))).toBe("flag");
});

it("refuses a misspelt option", () => {
  expect(refusalOf(() => readOptions({ treshold: 5 }, ["threshold"]))).toBe("option");
});

describe("a name", () => {
  it.each([
    ["कला", "किला", undefined],
    ["ป่า", "ป้า", undefined],
    ["Café", "Cafe\u0301", "repeatedSkill"],
    ["İz", "iz", "repeatedSkill"],
    ["Art ❤\uFE0F", "art", "repeatedSkill"],
  ])("tells whether %s and %s are one", (first, second, cause) => {
    expect(refusalOf(() => requireDistinctNames([first, second]))).toBe(cause);
  });

  it("finds a skill whose key was stored without its vowel signs", () => {
    const options = { कल: "कला", [newSkillKey("किला", ["कल"])]: "किला" };
    expect(["कल", "कला", "किला"].map((raw) => readChoice(raw, "x", options))).toEqual(["कल", "कल", "किला"]);
  });
});
