/** Distances on a map. Every length here is in grid spaces. */
import { LIMITS } from "./limits.ts";
import { clamp, range, recordOf, sum } from "./values.ts";

/** What a diagonal step costs on a square grid, in the order of Foundry's numbers for these rules. */
export const DIAGONALS = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating",
  "alternatingFromTwo",
  "illegal",
] as const;

export interface Grid {
  kind: "square" | "hexRows" | "hexColumns" | "gridless";
  diagonals: (typeof DIAGONALS)[number];
}

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** Where a token is: its top left corner, its elevation and its size. */
export interface Footprint extends Point {
  width: number;
  height: number;
}

/** How far apart the rows of a hexagonal grid are, and how tall a hexagon is. */
const ROW_STEP = Math.sqrt(3) / 2;
const HEX_HEIGHT = 1 / ROW_STEP;

/** Binary fractions must not put a space that is just on an edge outside it. */
export const SLACK = 1e-6;

const transposed = ({ x, y, z }: Point): Point => ({ x: y, y: x, z });

/** A large token on hexagons is itself a hexagon, as nearly as its size allows. */
function hexSpaces({ x, y, z }: Point, size: number): Point[] {
  const widest = Math.floor((size - 1) / 2);
  return range(size).flatMap((row) => {
    const inset = Math.abs(row - widest);
    return range(size - inset).map((place) => ({
      x: x + inset / 2 + place + 0.5,
      y: y + HEX_HEIGHT / 2 + row * ROW_STEP,
      z,
    }));
  });
}

/** The centre of each space that a token stands on. */
export function spacesOf(token: Footprint, { kind }: Grid): Point[] {
  const [width = 1, height = 1] = [token.width, token.height].map((size) => Math.max(1, Math.round(size)));
  if (kind === "hexRows") return hexSpaces(token, width);
  if (kind === "hexColumns") return hexSpaces(transposed(token), height).map(transposed);
  const snap = kind === "square" ? Math.round : Number;
  const left = snap(token.x + (token.width - width) / 2);
  const top = snap(token.y + (token.height - height) / 2);
  return range(width * height).map((index) => ({
    x: left + (index % width) + 0.5,
    y: top + Math.floor(index / width) + 0.5,
    z: token.z,
  }));
}

export function centreOf(spaces: readonly Point[]): Point {
  return recordOf(["x", "y", "z"], (axis) => sum(spaces.map((space) => space[axis])) / spaces.length);
}

/** The point of a token that Foundry tests against walls. Off the grid it is not the centre of the token's spaces. */
export function middleOfPlace(token: Footprint, grid: Grid): Point {
  if (grid.kind === "hexRows" || grid.kind === "hexColumns") return centreOf(spacesOf(token, grid));
  return { x: token.x + token.width / 2, y: token.y + token.height / 2, z: token.z };
}

/** The edges of a map. */
export interface MapBounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Hexagons overhang the edge of a map, so there a token is inside while its spaces' centres are. */
export function isWithin({ x, y, width, height }: Footprint, bounds: MapBounds, { kind }: Grid): boolean {
  const overhang = kind === "hexRows" || kind === "hexColumns" ? 0.49 : SLACK;
  const across = kind === "hexColumns" ? (width - 1) * ROW_STEP + 1 : width;
  const down = kind === "hexRows" ? (height - 1) * ROW_STEP + 1 : height;
  return Math.min(x - bounds.left, y - bounds.top, bounds.right - x - across, bounds.bottom - y - down) > -overhang;
}

export const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
export const lengthOf = ({ x, y, z }: Point): number => Math.hypot(x, y, z);

/** The cost of a straight move, in which an alternating diagonal counts for one and a half. */
function exactCost(offset: Point, { kind, diagonals }: Grid): number {
  if (kind === "gridless") return lengthOf(offset);
  if (kind !== "square") {
    const { x, y, z } = kind === "hexRows" ? offset : transposed(offset);
    const rows = y / ROW_STEP;
    return Math.round(Math.max(...[rows, x - rows / 2, x + rows / 2, z].map(Math.abs)));
  }
  const [most = 0, middle = 0, least = 0] = [offset.x, offset.y, offset.z]
    .map((part) => Math.round(Math.abs(part)))
    .sort((a, b) => b - a);
  if (diagonals === "equidistant") return most;
  if (diagonals === "exact") return most + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * least;
  return diagonals === "rectilinear" || diagonals === "illegal" ? most + middle + least : most + middle / 2 + least / 4;
}

/** The cost of a path before it is rounded, so that two moves can be added up and their diagonals still alternate. */
export const exactPathCost = (path: readonly Point[], grid: Grid): number =>
  sum(path.slice(1).map((point, index) => exactCost(between(path[index] ?? point, point), grid)));

/** What a move costs once its alternating diagonals are counted in whole spaces. */
export function roundedCost(exact: number, { kind, diagonals }: Grid): number {
  if (kind !== "square") return exact;
  return diagonals === "alternating"
    ? Math.floor(exact)
    : diagonals === "alternatingFromTwo"
      ? Math.ceil(exact)
      : exact;
}

export const pathCost = (path: readonly Point[], grid: Grid): number => roundedCost(exactPathCost(path, grid), grid);

/** The distance between two tokens' nearest spaces. Neighbours are 1 apart. */
export function spacesBetween(a: Footprint, b: Footprint, grid: Grid): number {
  const others = spacesOf(b, grid);
  return spacesOf(a, grid).reduce(
    (least, from) => Math.min(least, ...others.map((to) => pathCost([from, to], grid))),
    Infinity,
  );
}

/** Whether two tokens touch, by a side or a corner, whatever a diagonal costs. */
export const areAdjacent = (a: Footprint, b: Footprint, grid: Grid): boolean =>
  spacesBetween(a, b, { ...grid, diagonals: "equidistant" }) <= (grid.kind === "gridless" ? Math.SQRT2 : 1) + SLACK;

/** The distance that rules go by, where a space has a length in the game's unit. Neighbours are never more than 1 apart. */
export function distanceForRules(a: Footprint, b: Footprint, grid: Grid & { length: number }): number {
  const length = Number((spacesBetween(a, b, grid) * grid.length).toFixed(2));
  return areAdjacent(a, b, grid) ? Math.min(1, length) : length;
}

/** Each place along a path, a space or less apart, without its start. */
export const stepsAlong = (path: readonly Point[]): Point[] =>
  path.slice(1).flatMap((to, index) => {
    const from = path[index] ?? to;
    const offset = between(from, to);
    const count = clamp(Math.ceil(Math.max(Math.abs(offset.x), Math.abs(offset.y)) - SLACK), 1, LIMITS.pool);
    return range(count).map((step) =>
      recordOf(["x", "y", "z"], (axis) => from[axis] + (offset[axis] * (step + 1)) / count),
    );
  });

/** Whether a path keeps to one direction. */
export function isStraight(path: readonly Point[]): boolean {
  const first = path[0];
  const last = path.at(-1);
  const walked = sum(path.slice(1).map((point, index) => lengthOf(between(path[index] ?? point, point))));
  return first !== undefined && last !== undefined && walked - lengthOf(between(first, last)) < 0.5;
}

/** Which side of a token a point is on. At a rotation of 0 degrees a token faces down the map, and it turns clockwise. */
export function sideOf(centre: Point, rotation: number, point: Point): "left" | "right" | "" {
  const { x, y } = between(centre, point);
  const angle = (rotation * Math.PI) / 180;
  const leftward = x * Math.cos(angle) + y * Math.sin(angle);
  return Math.abs(leftward) < SLACK ? "" : leftward > 0 ? "left" : "right";
}

/** How many actions it takes to go some way at a speed. */
export const movesNeeded = (length: number, speed: number): number =>
  length > SLACK ? Math.ceil(length / speed - SLACK) : 0;

/** A wall from one end to the other. */
export type Segment = [x1: number, y1: number, x2: number, y2: number];

/** Whether the line between two points meets a wall. One that only runs along it does not. */
export function crosses(from: Point, to: Point, wall: Segment): boolean {
  const { 0: x1, 1: y1, 2: x2, 3: y2 } = wall;
  const x = to.x - from.x;
  const y = to.y - from.y;
  const turn = x * (y2 - y1) - y * (x2 - x1);
  if (Math.abs(turn) < SLACK) return false;
  const alongLine = ((x1 - from.x) * (y2 - y1) - (y1 - from.y) * (x2 - x1)) / turn;
  const alongWall = ((x1 - from.x) * y - (y1 - from.y) * x) / turn;
  return Math.min(alongLine, alongWall) >= -SLACK && Math.max(alongLine, alongWall) <= 1 + SLACK;
}

/** The steps from a space to each of its neighbours. */
export function stepsOn({ kind }: Grid): Point[] {
  const count = kind === "square" ? 8 : 6;
  return range(count).map((index) => {
    const angle = (2 * Math.PI * index) / count + (kind === "hexColumns" ? Math.PI / 2 : 0);
    const snap = kind === "square" ? Math.round : Number;
    return { x: snap(Math.cos(angle)), y: snap(Math.sin(angle)), z: 0 };
  });
}

/** The places that a token passes as it is pushed some spaces in a direction, for as long as each step is open. */
export function pushedPath(
  start: Footprint,
  direction: Point,
  spaces: number,
  grid: Grid,
  isOpen: (from: Footprint, to: Footprint) => boolean,
): Footprint[] {
  const length = Math.hypot(direction.x, direction.y);
  if (length < SLACK) return [];
  const heading = { x: direction.x / length, y: direction.y / length, z: 0 };
  const alignment = (step: Point): number => (step.x * heading.x + step.y * heading.y) / lengthOf(step);
  const [step = heading] = grid.kind === "gridless" ? [] : stepsOn(grid).sort((a, b) => alignment(b) - alignment(a));
  const path: Footprint[] = [];
  for (let from = start; path.length < LIMITS.area;) {
    const to = { ...from, x: from.x + step.x, y: from.y + step.y };
    if (pathCost([start, to], grid) > spaces + SLACK || !isOpen(from, to)) break;
    path.push((from = to));
  }
  return path;
}
