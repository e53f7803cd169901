import { expect, it } from "vitest";
import { crowdRating, merge, requireCastable, resonanceAfter } from "../../../src/games/terrin/rules/essence.ts";
import { degreeOf, gainsOf, spread } from "../../../src/games/terrin/rules/fate.ts";
import { absorb, beginRecovery, concessionPoints, EMPTY_SLOT } from "../../../src/games/terrin/rules/harm.ts";
import { budgetOf, infusionInvokes, requireRefresh } from "../../../src/games/terrin/rules/magic.ts";
import { endPeriod, periodsEnding } from "../../../src/games/terrin/rules/periods.ts";
import { SLOTS } from "../../../src/games/terrin/rules/state.ts";
import { atLeast } from "../../../src/kernel/rules/odds.ts";
import { after, fc, refusalOf } from "../support.ts";

const FRESH = {
  ...{ fate: 3, owed: 0, taken: 0, invokes: [], aspects: {}, extremeUsed: false, refresh: { total: 3 } },
  stress: { physical: {}, mental: {} },
  toughness: { physical: 0, mental: 0 },
  consequences: Object.fromEntries(SLOTS.map((slot) => [slot, EMPTY_SLOT])),
};
const hit =
  (shifts, box, consequences = {}) =>
  (state) =>
    absorb(state, shifts, { track: "physical", box, consequences, extreme: null });
const end = (period) => (state) => endPeriod(state, periodsEnding(period, ""), "Spent", true);

it("example 1: reads shifts as four outcomes", () => {
  expect([1, 2, 4, 5].map((total) => degreeOf(total - 2))).toEqual(["fail", "tie", "success", "style"]);
  expect(atLeast(spread(0), 0)).toBeCloseTo(50 / 81, 12);
});

it("gives one boost for a tied attack, and the defender one for beating it with style", () => {
  expect([
    gainsOf("attack", 0),
    gainsOf("attack", -3).opponentBoost,
    gainsOf("attack", 3, { tradesForBoost: true }),
  ]).toEqual([{ hit: 0, boost: true }, true, { hit: 2, boost: true }]);
  expect([gainsOf("advantage", 0), gainsOf("advantage", 0, { isExisting: true }), gainsOf("advantage", 3)]).toEqual([
    { boost: true },
    { invokes: 1 },
    { invokes: 2 },
  ]);
});

it("example 3: absorbs a hit with one box and any consequences", () => {
  expect(
    [hit(5, 1, { moderate: "Cut" }), hit(5, 2, { mild: "Nick" }), hit(5, 3, { mild: "Nick" })].map((rule) =>
      refusalOf(() => rule(FRESH)),
    ),
  ).toEqual([undefined, "notAbsorbed", "boxChecked"]);
  expect(concessionPoints(after(FRESH, hit(5, 0, { mild: "Nick", moderate: "Cut" })))).toBe(3);
});

it("example 4: pays for magics from Refresh and stunt slots", () => {
  const budget = (magics, artifacts = 0) =>
    budgetOf(
      3,
      Object.fromEntries(
        magics.map((magic) => [magic, true]).concat(magics.includes("enchanting") ? [] : [["enchanting", false]]),
      ),
      0,
      artifacts,
    );
  expect(
    [budget(["sorcery"]), budget(["sorcery", "enchanting"], 1), budget(["alchemy", "ritual"]), budget([], 1)].map(
      ({ refresh, slots, used }) => [refresh, slots - used],
    ),
  ).toEqual([
    [2, 2],
    [1, 1],
    [3, 3],
    [3, 2],
  ]);
  expect(refusalOf(() => requireRefresh(budget(["sorcery", "seeing", "enchanting"])))).toBe("refresh");
});

it("example 5: merges the lowest equal pair first", () => {
  expect(
    [[2, 4], [2, 2], [2, 2, 2], [2, 2, 4], [2, 2, 2, 2], [2, 2, 6], [2, 2, 4, 6], [8, 8], []].map(
      (sources) => merge(sources).rating,
    ),
  ).toEqual([4, 4, 4, 6, 6, 6, 8, 8, 0]);
});

it("never rates Essence lower for one more source", () => {
  const rating = fc.integer({ min: 2, max: 8 });
  fc.assert(
    fc.property(fc.array(rating), rating, (sources, more) => merge([more, ...sources]).rating >= merge(sources).rating),
  );
});

it("example 6: rates crowds by thresholds", () => {
  expect([99, 100, 1999, 2000].map(crowdRating)).toEqual([0, 2, 2, 4]);
});

it("examples 7 and 8: replaces Resonance on a rise, and caps it on a fall", () => {
  expect([resonanceAfter(1, 2, 4), resonanceAfter(3, 6, 6), resonanceAfter(5, 6, 2)]).toEqual([4, 3, 2]);
});

it("example 11: counts a tied brew as a success", () => {
  expect([-1, 0, 3].map(infusionInvokes)).toEqual([0, 1, 2]);
});

it("examples 14 and 15: needs every preparation and enough Essence", () => {
  expect(
    [
      [4, 2, 2],
      [4, 2, 4],
      [8, 3, 8],
      [8, 4, 8],
    ].map((given) => refusalOf(() => requireCastable(...given))),
  ).toEqual(["weakEssence", undefined, "unprepared", undefined]);
});

it("clears a treated consequence after one whole period", () => {
  const treated = after(
    FRESH,
    hit(6, 0, { mild: "Nick", moderate: "Cut" }),
    ...["mild", "moderate"].map((slot) => (state) => beginRecovery(state, slot, true)),
  );
  const left = (...periods) =>
    Object.values(after(treated, ...periods.map(end)).consequences)
      .map(({ text }) => text)
      .join("");
  expect([left("scene"), left("scene", "scene"), left("session", "session")]).toEqual(["NickCut", "Cut", ""]);
});

it("does not count a period again when a longer one is ended straight after it", () => {
  expect(
    [
      ["session", ""],
      ["session", "scene"],
      ["scenario", "session"],
      ["session", "session"],
    ].map((given) => periodsEnding(...given).join()),
  ).toEqual(["scene,session", "session", "scenario", "scene,session"]);
});

it("tops fate points up for a game session, and resets them for a scenario", () => {
  expect(
    [
      [1, "scene"],
      [1, "session"],
      [5, "session"],
      [5, "scenario"],
    ].map(([fate, period]) => end(period)({ ...FRESH, fate }).state.fate),
  ).toEqual([1, 3, 5, 3]);
});
