import { expect, it } from "vitest";
import { STARTER_GROWTH, strengthOfFoes, xpForFight } from "../../../src/games/terra-magia/rules/growth.ts";

const some = (count, level, turns = 1) => Array.from({ length: count }, () => ({ level, turns }));
const xpFor = (foes, party, growth) => xpForFight(strengthOfFoes(foes), party, growth);

it("shares a quarter of a level's XP for each foe of the party's own level", () => {
  expect([1, 5].map((level) => xpFor(some(4, level), some(4, level), STARTER_GROWTH))).toEqual([25, 25]);
});

it("counts a foe by its level, and a boss for each of its turns", () => {
  const earned = [some(4, 1), some(1, 4, 2), some(4, 0)].map((foes) => xpFor(foes, some(4, 2), STARTER_GROWTH));
  expect(earned).toEqual([13, 25, 7]);
});

it("gives nothing where no foe was beaten, nobody is there to earn it, or levels are milestones", () => {
  expect(xpFor([], some(4, 1), STARTER_GROWTH)).toBe(0);
  expect(xpFor(some(4, 1), [], STARTER_GROWTH)).toBe(0);
  expect(xpFor(some(4, 1), some(4, 1), { ...STARTER_GROWTH, xp: 0 })).toBe(0);
});
