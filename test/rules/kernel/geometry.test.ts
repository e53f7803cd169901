import { expect, it } from "vitest";
import { aimArea, catches } from "../../../src/kernel/rules/areas.ts";
import { movesNeeded, pathCost, sideOf, spacesBetween, spacesOf } from "../../../src/kernel/rules/geometry.ts";
import { parseArea, parseLength } from "../../../src/kernel/rules/lengths.ts";
import { fc } from "../support.ts";

const square = (diagonals = "equidistant") => ({ kind: "square", diagonals });
const token = (x, y, size = 1, z = 0) => ({ x, y, z, width: size, height: size });
const coordinate = fc.integer({ min: -6, max: 6 });
const anyToken = fc.tuple(coordinate, coordinate, fc.integer({ min: 1, max: 3 })).map((values) => token(...values));
const cellsOf = ({ x, y, width }) =>
  Array.from({ length: width ** 2 }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);
const BOARD = cellsOf(token(-14, -14, 29));

/** What the nth diagonal step of a move costs. */
const DIAGONAL_COSTS = {
  equidistant: () => 1,
  exact: () => Math.SQRT2,
  approximate: () => 1.5,
  rectilinear: () => 2,
  alternating: (step) => 1 + (step % 2),
  alternatingFromTwo: (step) => 2 - (step % 2),
};

/** Walks from one cell to another, a step at a time. */
function walk([x, y], [toX, toY], diagonals) {
  let cost = 0;
  for (let step = 0; x !== toX || y !== toY;) {
    cost += x !== toX && y !== toY ? DIAGONAL_COSTS[diagonals](step++) : 1;
    [x, y] = [x + Math.sign(toX - x), y + Math.sign(toY - y)];
  }
  return cost;
}

it("measures between any two tokens as a walk between their nearest cells does, under each rule for diagonals", () => {
  fc.assert(
    fc.property(anyToken, anyToken, fc.constantFrom(...Object.keys(DIAGONAL_COSTS)), (a, b, diagonals) => {
      const walks = cellsOf(a).flatMap((from) => cellsOf(b).map((to) => walk(from, to, diagonals)));
      expect(spacesBetween(a, b, square(diagonals))).toBeCloseTo(Math.min(...walks));
    }),
    { numRuns: 500 },
  );
});

it("measures hexagons as a search outwards from one does, in rows and in columns", () => {
  const steps = new Map([["0,0", 0]]);
  for (const [key, count] of steps) {
    const [q, r] = key.split(",").map(Number);
    for (const next of [
      [q + 1, r],
      [q - 1, r],
      [q, r + 1],
      [q, r - 1],
      [q + 1, r - 1],
      [q - 1, r + 1],
    ].map(String))
      if (count < 7 && !steps.has(next)) steps.set(next, count + 1);
  }
  for (const [key, count] of steps) {
    const [q, r] = key.split(",").map(Number);
    const [along, across] = [q + r / 2, (r * Math.sqrt(3)) / 2];
    expect(spacesBetween(token(0, 0), token(along, across), { kind: "hexRows" }), key).toBe(count);
    expect(spacesBetween(token(0, 0), token(across, along), { kind: "hexColumns" }), key).toBe(count);
  }
  expect([1, 2, 3].map((size) => spacesOf(token(0, 0, size), { kind: "hexRows" }).length)).toEqual([1, 3, 7]);
});

it("counts height, measures a gridless scene straight, and lets diagonals alternate along a path", () => {
  expect(spacesBetween(token(0, 0), token(1, 0, 1, 5), square())).toBe(5);
  expect(spacesBetween(token(0, 0), token(3, 0, 1, 4), { kind: "gridless" })).toBe(5);
  expect([1, 2, 3, 4].map((steps) => pathCost([token(0, 0), token(steps, steps)], square("alternating")))).toEqual([
    1, 3, 4, 6,
  ]);
  expect(pathCost([token(0, 0), token(1, 1), token(2, 0)], square("alternating"))).toBe(3);
  expect([0, 6, 6.5, 13].map((length) => movesNeeded(length, 6))).toEqual([0, 1, 2, 3]);
});

/** Whether a cell is in an area, in whole numbers. A burst and a square are centred on the aim, and the others start at 0,0. */
const IS_INSIDE = {
  burst: ([x, y], [aimX, aimY], size) => (x - aimX) ** 2 + (y - aimY) ** 2 <= size ** 2,
  square: (cell, aim, size) =>
    cell.every(
      (value, axis) => value >= aim[axis] - Math.floor(size / 2) && value < aim[axis] - Math.floor(size / 2) + size,
    ),
  cone: ([x, y], [aimX, aimY], size) =>
    x * aimX + y * aimY >= Math.max(1, Math.abs(x * aimY - y * aimX)) && x ** 2 + y ** 2 <= size ** 2,
  line([x, y], [aimX, aimY], size) {
    const [ahead, aside, scale] = [x * aimX + y * aimY, x * aimY - y * aimX, aimX ** 2 + aimY ** 2];
    return ahead > 0 && ahead ** 2 <= size ** 2 * scale && 4 * aside ** 2 <= scale;
  },
};

function areaOf(shape, size, [x, y], countsSteps = false) {
  const grid = square("alternating");
  const area = aimArea(
    { shape, size, width: 1, countsSteps },
    spacesOf(token(0, 0), grid),
    { x: x + 0.5, y: y + 0.5, z: 0 },
    grid,
  );
  return (one) => catches(area, one, grid);
}

it("catches exactly the cells that a plain count does, and a large token by any of its cells", () => {
  const anyAim = fc.tuple(coordinate, coordinate).filter(([x, y]) => x || y);
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(IS_INSIDE)),
      fc.integer({ min: 1, max: 7 }),
      anyAim,
      anyToken,
      (shape, size, aim, large) => {
        const isCaught = areaOf(shape, size, aim);
        const isInside = (cell) => IS_INSIDE[shape](cell, aim, size);
        expect(BOARD.filter((cell) => isCaught(token(...cell)))).toEqual(BOARD.filter(isInside));
        expect(isCaught(large)).toBe(cellsOf(large).some(isInside));
      },
    ),
  );
});

it("counts a burst of tiles as a move is counted, and spares what flies above it", () => {
  for (const size of [1, 2, 3, 6]) {
    const isCaught = areaOf("burst", size, [0, 0], true);
    expect(BOARD.filter((cell) => isCaught(token(...cell)))).toEqual(
      BOARD.filter((cell) => walk([0, 0], cell, "alternating") <= size),
    );
  }
  expect([4, 5].map((z) => areaOf("burst", 4, [0, 0])(token(0, 0, 1, z)))).toEqual([true, false]);
});

it("tells a token's left from its right as it turns", () => {
  const east = { x: 3, y: 0, z: 0 };
  expect([0, 90, 180, 270].map((rotation) => sideOf(token(0, 0), rotation, east))).toEqual(["left", "", "right", ""]);
});

it.each([
  ["15", 15],
  [" 15 M ", 15],
  ["4,5m", 4.5],
  ["30 ft", 9.1],
  ["1,000 metres", 1000],
  ["Touch", 1],
  ["Self", 0],
  ["Line of sight", undefined],
  ["10-20 m", undefined],
])("reads the length %j", (typed, metres) => {
  expect(parseLength(typed)).toBe(metres);
});

it.each([
  ["4 m radius", { shape: "burst", size: 4, width: null }],
  ["Cone, 6m", { shape: "cone", size: 6, width: null }],
  ["10 x 2 m line", { shape: "line", size: 10, width: 2 }],
  ["2×2 square", { shape: "square", size: 2, width: null }],
  ["one room", undefined],
  ["4 m", undefined],
])("reads the area %j", (typed, area) => {
  expect(parseArea(typed)).toEqual(area);
});
