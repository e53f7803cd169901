import { describe, expect, it } from "vitest";
import {
  begin,
  levelUp,
  requirePlayable,
  STARTER_GROWTH,
  suggestedRanks,
  suggestedStats,
} from "../../../src/games/terra-magia/rules/growth.ts";
import { STATS } from "../../../src/games/terra-magia/rules/stats.ts";
import { recordOf, sum } from "../../../src/kernel/rules/values.ts";
import { fc, refusalOf } from "../support.ts";
import { character, pools } from "./support.ts";

const NONE = recordOf(STATS, () => 0);
const maximums = ({ power, swiftness, endurance, logic }, _level, gained) => ({
  hp: power + swiftness + 3 + gained.hp,
  vp: endurance * 2 + 4 + gained.vp,
  mp: logic + gained.mp,
});
const blank = character({ hp: [3, 3], vp: [4, 4], mp: [0, 0], stats: recordOf(STATS, () => ({ value: 0 })) });
const start = (stats, skills = {}, growth = STARTER_GROWTH) =>
  begin(blank, { stats: { ...suggestedStats(STATS, growth), ...stats }, skills }, growth, maximums, String).state;
const raise = (state, { stats = {}, skills = {}, isGranted = false, growth = STARTER_GROWTH } = {}) =>
  levelUp(state, { stats: { ...NONE, ...stats }, skills }, growth, maximums, String, isGranted).state;

describe("a new character", () => {
  it("starts with full pools from the suggested 6, 5, 4, 3, 2, 2", () => {
    expect(Object.values(suggestedStats(STATS, STARTER_GROWTH))).toEqual([6, 5, 4, 3, 2, 2]);
    expect(pools(start({}))).toEqual([14, 12, 2]);
  });

  it("keeps to each budget and cap", () => {
    expect(refusalOf(() => start({ logic: 3 }))).toBe("budget");
    expect(refusalOf(() => start({ power: 7, logic: 1 }))).toBe("range");
    expect(refusalOf(() => start({ logic: 0 }))).toBe("range");
    expect(refusalOf(() => start({}, { dodge: 3 }))).toBe("range");
    expect(refusalOf(() => start({}, { a: 2, b: 2, c: 2, d: 2, e: 1 }))).toBe("budget");
  });

  it("gets a suggestion that spends everything and is legal, under any playable rules", () => {
    const rules = fc.record({ statPoints: fc.nat(70), lowestStat: fc.nat(3), statCap: fc.nat(10), ranks: fc.nat(12) });
    fc.assert(
      fc.property(rules, (own) => {
        const growth = { ...STARTER_GROWTH, ...own };
        fc.pre(!refusalOf(() => requirePlayable(growth)));
        const ranks = suggestedRanks([..."abcdefgh"], growth);
        const { stats } = start({}, ranks, growth);
        expect(sum(STATS.map((stat) => stats[stat].value))).toBe(growth.statPoints);
        expect(sum(Object.values(ranks))).toBe(growth.ranks);
      }),
    );
  });
});

describe("a level", () => {
  const ready = { ...start({}), xp: 130 };

  it("costs its XP, and raises each pool by as much as its maximum", () => {
    const after = raise({ ...ready, vp: { ...ready.vp, value: 5 } }, { stats: { endurance: 1 }, skills: { dodge: 1 } });
    expect([after.level, after.xp, after.skills.dodge.rank]).toEqual([2, 30, 1]);
    expect([pools(after), after.vp.max]).toEqual([[15, 9, 3], 16]);
  });

  it("takes a milestone before XP, and with neither needs the GM", () => {
    expect(raise({ ...ready, milestones: 1 })).toMatchObject({ xp: 130, milestones: 0 });
    expect(refusalOf(() => raise({ ...ready, xp: 99 }))).toBe("xp");
    expect(refusalOf(() => raise(ready, { growth: { ...STARTER_GROWTH, xp: 0 } }))).toBe("milestone");
    expect(raise({ ...ready, xp: 99 }, { isGranted: true })).toMatchObject({ level: 2, xp: 99 });
  });

  it("does not get the dying up", () => {
    const dying = { ...ready, hp: { ...ready.hp, value: 0 }, vp: { ...ready.vp, value: 0 }, life: { state: "dying" } };
    expect(pools(raise(dying)).slice(0, 2)).toEqual([0, 0]);
  });

  it("keeps to its budget and to the highest rank", () => {
    expect(refusalOf(() => raise(ready, { stats: { power: 2 } }))).toBe("budget");
    expect(refusalOf(() => raise({ ...ready, skills: { dodge: { rank: 3 } } }, { skills: { dodge: 1 } }))).toBe(
      "range",
    );
  });
});
