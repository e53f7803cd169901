import { describe, expect, it } from "vitest";
import { isCutOff, Walls } from "../../../src/kernel/rules/index.ts";
import { anySegments, gapBetween, goesThrough, GRIDS, solid, tokenOn, wallsOf } from "../../support/random-walls.ts";
import { fc } from "../support.ts";

const point = (x, y) => ({ x, y, z: 0 });
const WEST = point(2.5, 2.5);
const EAST = point(7.5, 2.5);
const upright = (x, more) => ({ ...solid(x, 0, x, 10), ...more });
const stopped = (walls, from = WEST, to = EAST) =>
  ["move", "sight"].filter((sense) => new Walls(walls).blocks(from, to, sense));

describe("a line", () => {
  it("is blocked by each wall that it goes through, and by none that it keeps clear of", () => {
    const coordinate = fc.integer({ min: -8, max: 48 }).map((quarters) => quarters / 4);
    const anyPoint = fc.tuple(coordinate, coordinate).map((values) => point(...values));
    const holds = (segments, from, to) => {
      const isBlocked = wallsOf(...segments).blocks(from, to);
      if (segments.some((wall) => goesThrough(from, to, wall))) expect(isBlocked).toBe(true);
      else if (isBlocked) expect(Math.min(...segments.map((wall) => gapBetween(from, to, wall)))).toBeLessThan(0.06);
    };
    fc.assert(fc.property(anySegments, anyPoint, anyPoint, holds), { numRuns: 1_000 });
  });

  it("does not slip through a joint, a hairline gap or past a corner", () => {
    expect(stopped([solid(5, 0, 5, 2.5), solid(5, 2.5, 5, 5)])).toEqual(["move", "sight"]);
    expect(stopped([solid(5, 0, 5, 2.48), solid(5, 2.52, 5, 5)])).toEqual(["move", "sight"]);
    expect(stopped([solid(3, 3, 9, 3)], WEST, point(3.5, 3.5))).toEqual(["move", "sight"]);
  });

  it("is stopped for a move and for sight apart, and not by an open door", () => {
    expect(stopped([upright(5, { stopsSight: false })])).toEqual(["move"]);
    expect(stopped([upright(5, { stopsMove: false })])).toEqual(["sight"]);
    expect(stopped([upright(5, { isOpen: true })])).toEqual([]);
  });

  it("is stopped by a one-way wall only when it strikes that side", () => {
    // The wall runs down the map, so its left is the east.
    expect(stopped([upright(5, { side: "left" })], EAST, WEST)).toEqual(["move", "sight"]);
    expect(stopped([upright(5, { side: "left" })], WEST, EAST)).toEqual([]);
    expect(stopped([upright(5, { side: "right" })], WEST, EAST)).toEqual(["move", "sight"]);
  });

  it("of sight passes one limited wall, also at a joint, and stops at a second", () => {
    const limited = (...ends) => ({ ...solid(...ends), isLimited: true });
    expect(stopped([limited(5, 0, 5, 9)])).toEqual(["move"]);
    expect(stopped([limited(5, 0, 5, 2.5), limited(5, 2.5, 6, 9)])).toEqual(["move"]);
    expect(stopped([limited(5, 0, 5, 9), limited(6, 0, 6, 9)])).toEqual(["move", "sight"]);
  });

  it("of sight passes a window from near it, or a reversed one from far off", () => {
    expect([2, 3].map((clearWithin) => stopped([upright(5, { clearWithin })]).includes("sight"))).toEqual([
      true,
      false,
    ]);
    expect([2, 3].map((clearBeyond) => stopped([upright(5, { clearBeyond })]).includes("sight"))).toEqual([
      false,
      true,
    ]);
  });

  it("reaches someone who stands in a wall from both sides, though no step ends there", () => {
    const walls = wallsOf([5.5, 0, 5.5, 9]);
    const inside = point(5.5, 2.5);
    expect([walls.blocks(WEST, inside), walls.blocks(inside, EAST)]).toEqual([false, false]);
    expect([walls.stopsStep(WEST, inside), walls.stopsStep(inside, EAST)]).toEqual([true, false]);
  });

  it("is judged the same beside walls that are far off, have no length or are no numbers", () => {
    const odd = [solid(1e9, 1e9, 1e9, -1e9), solid(3, 2.5, 3, 2.5), solid(NaN, 0, 1, 1)];
    expect(stopped(odd)).toEqual([]);
    expect(stopped([...odd, upright(5)])).toEqual(["move", "sight"]);
  });
});

it("a large token is reached where any of it shows, but not where it pokes through a wall", () => {
  const { squares } = GRIDS;
  const isHidden = (target, wall) => isCutOff(tokenOn(squares, 1, 3), target, squares, wallsOf(wall));
  expect(isHidden(tokenOn(squares, 5, 3), [5, 0, 5, 4])).toBe(true);
  expect(isHidden(tokenOn(squares, 5, 3, 2), [5, 0, 5, 4])).toBe(false);
  expect(isHidden(tokenOn(squares, 4, 3, 3), [5, 0, 5, 10])).toBe(true);
});
