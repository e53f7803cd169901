import { describe, expect, it } from "vitest";
import {
  areAdjacent,
  DIAGONALS,
  exactPathCost,
  isCutOff,
  middleOfPlace,
  NO_WALLS,
  pathCost,
  Pathfinder,
  range,
  spacesBetween,
  spacesOf,
  Walls,
} from "../../../src/kernel/rules/index.ts";
import {
  anySegments,
  anyTokenOn,
  BOUNDS,
  goesThrough,
  GRIDS,
  SIDE,
  solid,
  tokenOn,
  wallsOf,
} from "../../support/random-walls.ts";
import { fc } from "../support.ts";

const { squares } = GRIDS;
const at = (x, y, size = 1) => tokenOn(squares, x, y, size);
const finderFor = (walls, grid = squares, bounds = BOUNDS) => new Pathfinder({ grid, walls, bounds });
const cornersOf = ({ path }) => path.map(({ x, y }) => [x, y]);
const legsOf = (start, { path }) => path.map((to, index) => [path[index - 1] ?? start, to]);
const RUNS = { numRuns: 60 };

describe.each(Object.entries(GRIDS))("on %s", (_, grid) => {
  const crowd = fc.array(anyTokenOn(grid, 2), { maxLength: 3 });
  const sharesSpace = (a, b) => spacesBetween(a, b, grid) < 1 - 1e-5;

  function expectSound(start, route, segments, others) {
    const isThroughWall = legsOf(start, route).some((leg) =>
      segments.some((wall) => goesThrough(...leg.map((place) => middleOfPlace(place, grid)), wall)),
    );
    expect(isThroughWall).toBe(false);
    expect(route.cost).toBeCloseTo(pathCost([start, ...route.path], grid));
    expect(route.path.at(-1) ?? start).toBe(route.place);
    if (route.path.length) expect(others.some((other) => sharesSpace(route.place, other))).toBe(false);
  }

  it("no path crosses a wall, costs other than it says, or ends on someone", () => {
    const holds = (segments, start, blocked, passable) => {
      const routes = finderFor(wallsOf(...segments), grid).reachable(start, { within: 5, blocked, passable });
      expect(routes[0].place).toBe(start);
      expect(routes.map(({ cost }) => cost)).toEqual(routes.map(({ cost }) => cost).sort((a, b) => a - b));
      expect(routes.at(-1).cost).toBeLessThan(5.001);
      for (const route of routes) expectSound(start, route, segments, [...blocked, ...passable]);
    };
    fc.assert(fc.property(anySegments, anyTokenOn(grid), crowd, crowd, holds), RUNS);
  });

  it("a route to one place, and any part of it, crosses no wall", () => {
    const holds = (segments, start, end, passable, within) => {
      const route = finderFor(wallsOf(...segments), grid).routeTo(start, end, { passable });
      fc.pre(route !== undefined);
      expectSound(start, route, segments, passable);
      expectSound(start, route.upTo(within), segments, passable);
      expect(route.upTo(within).cost).toBeLessThan(within + 0.001);
    };
    fc.assert(fc.property(anySegments, anyTokenOn(grid, 2), anyTokenOn(grid), crowd, fc.nat(6), holds), RUNS);
  });

  it("nobody leaves a closed room, even one whose corners lie on the way", () => {
    const room = [
      [4.5, 1.5, 7.5, 4.5],
      [7.5, 4.5, 4.5, 7.5],
      [4.5, 7.5, 1.5, 4.5],
      [1.5, 4.5, 4.5, 1.5],
    ];
    const routes = finderFor(wallsOf(...room), grid).reachable(tokenOn(grid, 4, 4), { within: 30 });
    const middles = routes.map(({ place }) => middleOfPlace(place, grid));
    expect(routes.length).toBeGreaterThan(8);
    expect(Math.max(...middles.map(({ x, y }) => Math.abs(x - 4.5) + Math.abs(y - 4.5)))).toBeLessThan(3);
  });

  it("on open ground a route costs the distance, and bends at most once", () => {
    const finder = new Pathfinder({ grid, walls: NO_WALLS });
    const holds = (start, end) => {
      const route = finder.routeTo(start, end);
      expect(route.cost).toBeCloseTo(pathCost([start, end], grid));
      expect(route.path.length).toBeLessThan(grid.kind === "gridless" ? 2 : 3);
    };
    fc.assert(fc.property(anyTokenOn(grid), anyTokenOn(grid), holds), RUNS);
  });

  it("the kept cost of coming next to a target is that of the cheapest route", () => {
    const holds = (segments, start, target) => {
      fc.pre(!sharesSpace(start, target));
      const walls = wallsOf(...segments);
      const finder = finderFor(walls, grid);
      const touches = (place) => areAdjacent(place, target, grid) && !isCutOff(place, target, grid, walls);
      const cost = finder.cheapest(start, touches, { passable: [target] })?.exactCost ?? Infinity;
      const kept = finder.costsTo(start, target)(start);
      // With no grid the kept cost is of steps that have not been straightened.
      if (grid.kind === "gridless") expect(kept >= cost - 0.3 && kept <= cost * 1.3 + 0.3).toBe(true);
      else expect(kept).toBe(cost);
    };
    fc.assert(fc.property(anySegments, anyTokenOn(grid, 2), anyTokenOn(grid, 2), holds), RUNS);
  });
});

const countedGrids = [
  ...DIAGONALS.map((diagonals) => ({ kind: "square", diagonals })),
  GRIDS["rows of hexagons"],
  GRIDS["columns of hexagons"],
];

it.each(countedGrids)("every route is the cheapest, and none is missed: $kind, $diagonals", (grid) => {
  const places = range(14 * 14)
    .map((index) => tokenOn(grid, index % 14, Math.floor(index / 14)))
    .filter(({ x, y }) => x < SIDE && y < SIDE);
  const middles = places.map((place) => spacesOf(place, grid)[0]);
  const longest = grid.kind === "square" && grid.diagonals !== "illegal" ? 1.5 : 1.1;
  const steps = middles.flatMap((from, a) =>
    middles.flatMap((to, b) =>
      a !== b && Math.hypot(from.x - to.x, from.y - to.y) < longest
        ? { a, b, cost: exactPathCost([from, to], grid) }
        : [],
    ),
  );
  // A ring of walls keeps both searches on the same places.
  const ring = [
    [0.2, 0.2, 9.2, 0.2],
    [9.2, 0.2, 9.2, 9.2],
    [9.2, 9.2, 0.2, 9.2],
    [0.2, 9.2, 0.2, 0.2],
  ];
  const holds = (segments, start, enemy) => {
    const walls = wallsOf(...segments, ...ring);
    const isAt = (token) => (place) => Math.hypot(place.x - token.x, place.y - token.y) < 0.01;
    const costs = places.map((place) => (isAt(start)(place) ? 0 : Infinity));
    const open = steps.filter(({ a, b }) => !isAt(enemy)(places[b]) && !walls.stopsStep(middles[a], middles[b]));
    for (let isBetter = true; isBetter;) {
      isBetter = false;
      for (const { a, b, cost } of open)
        if (costs[a] + cost < costs[b] - 1e-9) [costs[b], isBetter] = [costs[a] + cost, true];
    }
    const routes = new Pathfinder({ grid, walls }).reachable(start, { within: 99, blocked: [enemy] });
    expect(routes).toHaveLength(costs.filter(Number.isFinite).length);
    for (const { place, exactCost } of routes) expect(exactCost).toBeCloseTo(costs[places.findIndex(isAt(place))]);
  };
  fc.assert(fc.property(anySegments, anyTokenOn(grid, 1), anyTokenOn(grid, 1), holds), { numRuns: 25 });
});

it("goes round a wall by few waypoints, and never diagonally past its end", () => {
  const route = finderFor(wallsOf([5, 0, 5, 4])).routeTo(at(2, 2), at(7, 2));
  expect(cornersOf(route)).toEqual([
    [4, 4],
    [5, 4],
    [7, 2],
  ]);
  expect(route.cost).toBe(5);
});

it("passes a friend in a doorway, stops short of them, and is held up by an enemy there", () => {
  const finder = finderFor(wallsOf([5, 0, 5, 4], [5, 5, 5, 10]));
  const route = finder.routeTo(at(2, 4), at(7, 4), { passable: [at(5, 4)] });
  expect(cornersOf(route)).toEqual([[7, 4]]);
  expect(cornersOf(route.upTo(3))).toEqual([[4, 4]]);
  expect(finder.routeTo(at(2, 4), at(7, 4), { blocked: [at(5, 4)] })).toBeUndefined();
  expect(finder.routeTo(at(2, 4), at(7, 4), { blocked: [{ ...at(5, 4), z: 3 }] }).cost).toBe(5);
});

it("with no grid, goes round an enemy", () => {
  const route = finderFor(NO_WALLS, GRIDS["no grid"]).routeTo(at(1, 4), at(7, 4), { blocked: [at(4, 4)] });
  expect(route.path).toHaveLength(2);
  expect(route.cost).toBeGreaterThan(6.1);
  expect(route.cost).toBeLessThan(6.6);
});

it("a large token needs a door as wide as itself, and can leave a wall that it was put down on", () => {
  const through = (width, start) =>
    finderFor(wallsOf([5, 0, 5, 3], [5, 3 + width, 5, 10])).routeTo(start, at(7, 3))?.cost;
  expect([1, 2, 3].map((width) => through(width, at(0, 3, 3)))).toEqual([undefined, undefined, 7]);
  expect(through(1, at(4, 6, 3))).toBe(3);
});

it("passes a one-way wall from its open side alone", () => {
  const finder = finderFor(new Walls([{ ...solid(5, 0, 5, 10), side: "left" }]));
  expect(finder.routeTo(at(2, 2), at(7, 2)).cost).toBe(5);
  expect(finder.routeTo(at(7, 2), at(2, 2))).toBeUndefined();
  expect(finder.costsTo(at(2, 2), at(7, 2))(at(2, 2))).toBe(4);
  expect(finder.costsTo(at(7, 2), at(2, 2))(at(7, 2))).toBe(Infinity);
});

it("keeps to the map, and leads back to it from outside", () => {
  const finder = finderFor(NO_WALLS);
  expect(finder.reachable(at(0, 0), { within: 99 })).toHaveLength(SIDE ** 2);
  expect(finder.routeTo(at(-3, 4), at(1, 4)).cost).toBe(4);
});

it("gives up on a goal that no place meets, even on ground with no edge", () => {
  expect(new Pathfinder({ grid: squares, walls: NO_WALLS }).cheapest(at(0, 0), () => false)).toBeUndefined();
});
