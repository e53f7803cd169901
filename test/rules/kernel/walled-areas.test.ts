import { describe, expect, it } from "vitest";
import {
  aimArea,
  besideWalls,
  catches,
  distanceToSegment,
  middleOfPlace,
  outlineOf,
  range,
  SHAPES,
  sourceOf,
  spacesOf,
  Walls,
} from "../../../src/kernel/rules/index.ts";
import {
  anySegments,
  anyTokenOn,
  gapBetween,
  goesThrough,
  GRIDS,
  solid,
  tokenOn,
  wallsOf,
} from "../../support/random-walls.ts";
import { fc } from "../support.ts";

const point = (x, y) => ({ x, y, z: 0 });

/** Counts the sides that a ray to the right meets. */
const isInPolygon = (corners, { x, y }) =>
  corners.filter(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  }).length %
    2 ===
  1;

describe.each(Object.entries(GRIDS))("on %s", (_, grid) => {
  const everyone = range(100).map((index) => tokenOn(grid, index % 10, Math.floor(index / 10)));
  const anyArea = fc
    .tuple(
      fc.constantFrom(...SHAPES),
      fc.integer({ min: 2, max: 7 }),
      fc.boolean(),
      anyTokenOn(grid),
      anyTokenOn(grid, 2),
    )
    .filter(([, , , user, aim]) => Math.hypot(user.x - aim.x, user.y - aim.y) > 2)
    .map(([shape, size, countsSteps, user, aim]) =>
      aimArea({ shape, size, width: 2, countsSteps }, spacesOf(user, grid), middleOfPlace(aim, grid), grid),
    );

  it("an area catches nobody through a wall, and everyone who is clear of them", () => {
    const holds = (segments, area) => {
      const walls = wallsOf(...segments);
      const source = sourceOf(area, walls);
      for (const token of everyone.filter((one) => catches(area, one, grid))) {
        const middle = middleOfPlace(token, grid);
        if (catches(area, token, grid, walls))
          expect(segments.some((wall) => goesThrough(source, middle, wall))).toBe(false);
        else expect(Math.min(...segments.map((wall) => gapBetween(source, middle, wall)))).toBeLessThan(0.06);
      }
    };
    fc.assert(fc.property(anySegments, anyArea, holds), { numRuns: 80 });
  });

  it("the drawn shape is all of the area that no wall hides", () => {
    const spots = range(225).map((index) =>
      point(0.137 + (index % 15) * 0.683, 0.291 + Math.floor(index / 15) * 0.671),
    );
    const holds = (segments, area) => {
      const walls = wallsOf(...segments);
      const source = sourceOf(area, walls);
      const whole = outlineOf(area);
      const drawn = outlineOf(area, walls);
      const isOnTheEdge = ({ x, y }) =>
        whole.some((corner, index) => distanceToSegment(x, y, ...corner, ...whole.at(index - 1)) < 0.001);
      for (const spot of spots.filter((one) => !isOnTheEdge(one))) {
        const isDrawn = isInPolygon(drawn, spot);
        const isOpen = isInPolygon(whole, spot) && !segments.some((wall) => goesThrough(source, spot, wall));
        if (isDrawn) expect(isOpen).toBe(true);
        else if (isOpen) expect(Math.min(...segments.map((wall) => gapBetween(source, spot, wall)))).toBeLessThan(0.06);
      }
    };
    fc.assert(fc.property(anySegments, anyArea, holds), { numRuns: 60 });
  });
});

const { squares } = GRIDS;
const burstAt = (at, shape = "burst", size = 3) =>
  aimArea({ shape, size, width: 1, countsSteps: false }, [], at, squares);
const columnsCaught = (area, walls) =>
  range(10).filter((column) => catches(area, tokenOn(squares, column, 4), squares, walls));

it("a spot on a wall spreads to one side of it, which is its user's", () => {
  const walls = wallsOf([5, 0, 5, 10]);
  const from = (user) => columnsCaught(burstAt(besideWalls(point(5, 4.5), walls, user)), walls);
  expect(from(point(1, 1))).toEqual([2, 3, 4]);
  expect(from(point(9, 1))).toEqual([5, 6, 7]);
  expect(columnsCaught(burstAt(point(5, 4.5)), walls)).toHaveLength(3);
});

it("a square whose centre falls on a wall spreads from the spot that was aimed at", () => {
  expect(columnsCaught(burstAt(point(5.5, 4.5), "square", 4), wallsOf([5, 0, 5, 10]))).toEqual([5, 6]);
});

it("an area passes a curtain, and a one-way wall from its open side", () => {
  const area = burstAt(point(4.5, 4.5));
  for (const more of [{ stopsMove: false }, { side: "left" }]) {
    const walls = new Walls([{ ...solid(5, 0, 5, 10), ...more }]);
    expect(columnsCaught(area, walls)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(outlineOf(area, walls)).toEqual(outlineOf(area));
  }
});

it("a shape that fills a room has few corners", () => {
  const room = wallsOf([3, 3, 6, 3], [6, 3, 6, 6], [6, 6, 3, 6], [3, 6, 3, 3]);
  expect(outlineOf(burstAt(point(4.5, 4.5), "burst", 9), room).length).toBeLessThan(7);
});
