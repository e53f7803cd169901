import fc from "fast-check";
import { expect, it } from "vitest";
import { searchBalance } from "../../../src/kernel/engine/index.ts";
import { SeededDice, sum } from "../../../src/kernel/rules/index.ts";

/** Made-up fights, in which each kind has a strength and an even fight is worth 12. */
const oddsWith = (strengths) => (counts) =>
  1 / (1 + (sum(counts.map((count, kind) => count * strengths[kind])) / 12) ** 9);

function search(odds, goal, seed = 1) {
  const dice = new SeededDice(seed);
  const steps = searchBalance({ fixed: [], mostFoes: 50, fights: 1_000, ...goal });
  const asked = [];
  let step = steps.next(0);
  while (!step.done) {
    const { counts, from, to } = step.value;
    asked.push(step.value);
    step = steps.next(sum(Array.from({ length: to - from }, () => Number(dice.uniform() < odds(counts)))));
  }
  return { ...step.value, asked, played: sum(asked.map(({ from, to }) => to - from)) };
}

it.each([
  [0.98, 8],
  [0.75, 11],
  [0.5, 12],
  [0.2, 14],
])("finds the count of one kind that comes nearest %f", (win, count) => {
  expect(search(oddsWith([1]), { win, mix: [1] }).counts).toEqual([count]);
});

it("makes an easy fight as large as it can be, and not the smallest that the party wins", () => {
  expect(search(oddsWith([0.5]), { win: 0.98, mix: [1] }).counts[0]).toBeGreaterThanOrEqual(14);
});

it("fills with a lesser foe the gap that a greater one leaves", () => {
  const odds = oddsWith([5, 0.4]);
  expect(odds(search(odds, { win: 0.5, mix: [1, 1] }).counts)).toBeCloseTo(0.5, 1);
});

it("keeps a boss's count, even where that misses the goal", () => {
  const goal = { win: 0.75, mix: [1, 2], fixed: [true, false] };
  expect(search(oddsWith([7, 1]), goal).counts).toEqual([1, 4]);
  expect(search(oddsWith([20, 1]), goal).counts).toEqual([1, 0]);
  expect(search(oddsWith([2]), { win: 0.5, mix: [1], fixed: [true] }).counts).toEqual([1]);
});

it("leaves out a foe that is too much by itself, where it may", () => {
  expect(search(oddsWith([30, 1]), { win: 0.5, mix: [1, 1] }).counts).toEqual([0, 12]);
});

it("stops at the most foes that a forecast takes, and at one", () => {
  expect(search(oddsWith([0.15]), { win: 0.5, mix: [1] }).counts).toEqual([50]);
  expect(search(oddsWith([40]), { win: 0.9, mix: [3] }).counts).toEqual([1]);
});

it("ends soon with a lawful list, whose share rests on a whole run and is near the truth", () => {
  const kind = fc.record({ strength: fc.double({ min: 0.3, max: 6, noNaN: true }), count: fc.nat(4) });
  const goals = fc.constantFrom(0, 0.5, 0.75, 0.9, 0.98, 1);
  fc.assert(
    fc.property(fc.array(kind, { minLength: 1, maxLength: 5 }), goals, fc.nat(), (kinds, win, seed) => {
      const odds = oddsWith(kinds.map(({ strength }) => strength));
      const found = search(odds, { win, mix: kinds.map(({ count }) => count) }, seed);
      const own = found.asked.filter(({ counts }) => String(counts) === String(found.counts));
      expect(own.map(({ from }) => from)).toEqual([0, ...own.slice(0, -1).map(({ to }) => to)]);
      expect(own.at(-1).to).toBe(1_000);
      expect(found.asked.every(({ counts }) => sum(counts) > 0 && sum(counts) <= 50 && Math.min(...counts) >= 0)).toBe(
        true,
      );
      expect(Math.abs(found.win - odds(found.counts))).toBeLessThan(0.05);
      expect(found.played).toBeLessThan(4_000);
    }),
    { seed: 24, numRuns: 40 },
  );
});
