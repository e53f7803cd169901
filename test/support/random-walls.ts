/** Random walls, and a test of crossing that shares no code with the system's. */
import { Walls } from "../../src/kernel/rules/index.ts";
import { fc } from "../rules/support.ts";

export const SIDE = 10;
export const BOUNDS = { left: 0, top: 0, right: SIDE, bottom: SIDE };

export const solid = (...ends) => ({ ends, stopsMove: true, stopsSight: true });
export const wallsOf = (...segments) => new Walls(segments.map((ends) => solid(...ends)));

/** Most ends lie on corners, centres and edges of spaces, where a line can slip through a joint. */
const coordinate = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 0, max: SIDE }) },
  { weight: 1, arbitrary: fc.integer({ min: 0, max: 2 * SIDE }).map((halves) => halves / 2) },
  { weight: 1, arbitrary: fc.integer({ min: 0, max: 97 * SIDE }).map((parts) => parts / 97) },
);
const chain = fc
  .array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 4 })
  .map((points) => points.slice(1).map((point, index) => [...points[index], ...point]));
export const anySegments = fc.array(chain, { minLength: 1, maxLength: 3 }).map((chains) => chains.flat());

const turn = (a, b, c) => {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  return Math.abs(area) < 1e-5 ? 0 : Math.sign(area);
};

/** Whether a line goes from one side of a wall to the other, through it or through one of its ends. */
export function goesThrough(from, to, [x1, y1, x2, y2]) {
  const [a, b, p, q] = [
    [x1, y1],
    [x2, y2],
    [from.x, from.y],
    [to.x, to.y],
  ];
  return turn(a, b, p) * turn(a, b, q) < 0 && turn(p, q, a) * turn(p, q, b) <= 0;
}

/** How near a line comes to a wall, found by trying points along the wall. */
export function gapBetween(from, to, [x1, y1, x2, y2]) {
  const length = (to.x - from.x) ** 2 + (to.y - from.y) ** 2;
  let least = Infinity;
  for (let part = 0; part <= 400; part++) {
    const x = x1 + ((x2 - x1) * part) / 400;
    const y = y1 + ((y2 - y1) * part) / 400;
    const share =
      length && Math.max(0, Math.min(1, ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length));
    least = Math.min(least, Math.hypot(from.x + share * (to.x - from.x) - x, from.y + share * (to.y - from.y) - y));
  }
  return least;
}

export const GRIDS = {
  squares: { kind: "square", diagonals: "equidistant" },
  "rows of hexagons": { kind: "hexRows", diagonals: "equidistant" },
  "columns of hexagons": { kind: "hexColumns", diagonals: "equidistant" },
  "no grid": { kind: "gridless", diagonals: "equidistant" },
};

/** A token in a column and a row of a grid. With no grid it stands off the whole numbers. */
export function tokenOn({ kind }, column, row, size = 1) {
  const staggered = (along, across) => [along + (across % 2) / 2, (across * Math.sqrt(3)) / 2];
  const [x, y] = {
    square: [column, row],
    gridless: [column + ((row * 7) % 10) / 10, row + ((column * 3) % 10) / 10],
    hexRows: staggered(column, row),
    hexColumns: staggered(row, column).reverse(),
  }[kind];
  return { x, y, z: 0, width: size, height: size };
}

const cell = fc.integer({ min: 0, max: SIDE - 4 });
export const anyTokenOn = (grid, largest = 3) =>
  fc.tuple(cell, cell, fc.integer({ min: 1, max: largest })).map((values) => tokenOn(grid, ...values));
