/** What walls stop. Every length here is in grid spaces, and a wall is as high as anyone can fly. */
import {
  crosses,
  type Footprint,
  type Grid,
  middleOfPlace,
  type Point,
  type Segment,
  SLACK,
  spacesOf,
} from "./geometry.ts";
import { clamp } from "./values.ts";

export type Sense = "move" | "sight";

export interface Wall {
  ends: Segment;
  stopsMove: boolean;
  stopsSight: boolean;
  /** It stops only what comes from this side, as seen from its first end. */
  side?: "left" | "right" | undefined;
  /** An open door stops nothing. */
  isOpen?: boolean;
  /** Sight passes one such wall, and stops at a second. */
  isLimited?: boolean;
  /** Sight passes for a viewer who is this near to it, or this far from it. */
  clearWithin?: number | undefined;
  clearBeyond?: number | undefined;
}

/** A line this near to a wall's end meets it. That seals a joint, and leaves room for a place to be rounded to pixels. */
export const CLEARANCE = 0.03;

/** How far a point is from the nearest point of a segment. */
export function distanceToSegment(x: number, y: number, x1: number, y1: number, x2: number, y2: number): number {
  const across = x2 - x1;
  const down = y2 - y1;
  const share = clamp(((x - x1) * across + (y - y1) * down) / (across * across + down * down || 1), 0, 1);
  return Math.sqrt((x1 + share * across - x) ** 2 + (y1 + share * down - y) ** 2);
}

const distanceTo = ({ ends }: Wall, { x, y }: Point): number =>
  distanceToSegment(x, y, ends[0], ends[1], ends[2], ends[3]);

/** Above 0 on a wall's right, where y runs down the map. */
const rightOf = ({ ends }: Wall, { x, y }: Point): number =>
  (ends[2] - ends[0]) * (y - ends[1]) - (ends[3] - ends[1]) * (x - ends[0]);

/** Whether a wall is in the way of what starts at a point. Someone who stands in a wall is on both sides of it. */
export const faces = (wall: Wall, from: Point): boolean =>
  (!wall.side || rightOf(wall, from) > 0 === (wall.side === "right")) && distanceTo(wall, from) > SLACK;

function grazes(from: Point, to: Point, x: number, y: number): boolean {
  const isPassed = (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y) > 0;
  const isReached = (x - to.x) * (from.x - to.x) + (y - to.y) * (from.y - to.y) > 0;
  return isPassed && isReached && distanceToSegment(x, y, from.x, from.y, to.x, to.y) < CLEARANCE;
}

const meets = ({ ends }: Wall, from: Point, to: Point): boolean =>
  crosses(from, to, ends) || grazes(from, to, ends[0], ends[1]) || grazes(from, to, ends[2], ends[3]);

const isBetween = (wall: Wall, from: Point, to: Point): boolean =>
  meets(wall, from, to) && faces(wall, from) && distanceTo(wall, to) > SLACK;

function isSeenThrough(wall: Wall, from: Point): boolean {
  const distance = distanceTo(wall, from);
  return distance < (wall.clearWithin ?? 0) || distance > (wall.clearBeyond ?? Infinity);
}

/** The side of a cell of the index is at least this, and grows so that a side of the index has at most so many. */
const SMALLEST_CELL = 2;
const MOST_CELLS = 128;
const NONE: readonly Wall[] = [];

/** The walls of a map, filed by the cells that they pass through. It never changes, so work on it can be kept. */
export class Walls {
  readonly #cells: (Wall[] | undefined)[];
  readonly #left: number;
  readonly #top: number;
  readonly #cell: number;
  readonly #side: number;
  readonly isEmpty: boolean;

  constructor(walls: readonly Wall[] = []) {
    const standing = walls.filter(
      ({ ends, stopsMove, stopsSight, isOpen }) =>
        !isOpen &&
        (stopsMove || stopsSight) &&
        ends.every(Number.isFinite) &&
        (ends[0] !== ends[2] || ends[1] !== ends[3]),
    );
    this.isEmpty = standing.length === 0;
    this.#left = standing.reduce((least, { ends }) => Math.min(least, ends[0], ends[2]), Infinity);
    this.#top = standing.reduce((least, { ends }) => Math.min(least, ends[1], ends[3]), Infinity);
    const span = standing.reduce(
      (most, { ends: [x1, y1, x2, y2] }) => Math.max(most, Math.max(x1, x2) - this.#left, Math.max(y1, y2) - this.#top),
      0,
    );
    this.#cell = Math.max(SMALLEST_CELL, span / MOST_CELLS);
    this.#side = this.isEmpty ? 0 : Math.floor(span / this.#cell) + 1;
    this.#cells = Array.from({ length: this.#side ** 2 });
    for (const wall of standing)
      this.#someCell(...wall.ends, CLEARANCE, (index) => {
        (this.#cells[index] ??= []).push(wall);
        return false;
      });
  }

  /** Goes through the cells within a margin of a line, column by column, until one passes a test. */
  #someCell(x1: number, y1: number, x2: number, y2: number, margin: number, test: (index: number) => boolean): boolean {
    if (x1 > x2) return this.#someCell(x2, y2, x1, y1, margin, test);
    const cell = this.#cell;
    const last = this.#side - 1;
    const isUpright = x2 - x1 < SLACK;
    const slope = isUpright ? 0 : (y2 - y1) / (x2 - x1);
    const lastColumn = Math.min(last, Math.floor((x2 + margin - this.#left) / cell));
    for (let column = Math.max(0, Math.floor((x1 - margin - this.#left) / cell)); column <= lastColumn; column++) {
      const edge = this.#left + column * cell;
      const enters = y1 + slope * (Math.max(x1, edge - margin) - x1);
      const leaves = isUpright ? y2 : y1 + slope * (Math.min(x2, edge + cell + margin) - x1);
      const firstRow = Math.max(0, Math.floor((Math.min(enters, leaves) - margin - this.#top) / cell));
      const lastRow = Math.min(last, Math.floor((Math.max(enters, leaves) + margin - this.#top) / cell));
      for (let row = firstRow; row <= lastRow; row++) if (test(column * this.#side + row)) return true;
    }
    return false;
  }

  /** Tests the walls that are filed within a margin of a line, apart from those that lie well to one side of it. */
  #some(from: Point, to: Point, margin: number, test: (wall: Wall) => boolean): boolean {
    if (this.isEmpty) return false;
    const across = to.x - from.x;
    const down = to.y - from.y;
    const width = (CLEARANCE + margin) * Math.sqrt(across * across + down * down);
    return this.#someCell(from.x, from.y, to.x, to.y, margin, (index) => {
      for (const wall of this.#cells[index] ?? NONE) {
        const { ends } = wall;
        const first = across * (ends[1] - from.y) - down * (ends[0] - from.x);
        const second = across * (ends[3] - from.y) - down * (ends[2] - from.x);
        if (Math.min(first, second) <= width && Math.max(first, second) >= -width && test(wall)) return true;
      }
      return false;
    });
  }

  #blocksSight(from: Point, to: Point): boolean {
    let passed: Wall | undefined;
    return this.#some(from, to, SLACK, (wall) => {
      if (!wall.stopsSight || wall === passed || !isBetween(wall, from, to) || isSeenThrough(wall, from)) return false;
      if (!wall.isLimited) return true;
      // Two limited walls that are met at their joint count as one.
      if (passed) return !isJointOnLine(passed, wall, from, to);
      passed = wall;
      return false;
    });
  }

  /** Whether a wall stands between two points. Attacks, areas and auras are stopped by what stops a move. */
  blocks(from: Point, to: Point, sense: Sense = "move"): boolean {
    if (sense === "sight") return this.#blocksSight(from, to);
    return this.#some(from, to, SLACK, (wall) => wall.stopsMove && isBetween(wall, from, to));
  }

  /** Whether a step is barred. It may not end in a wall either, since the next one could then leave on the far side. */
  stopsStep(from: Point, to: Point): boolean {
    return this.#some(
      from,
      to,
      SLACK,
      (wall) => wall.stopsMove && (distanceTo(wall, to) < CLEARANCE || (meets(wall, from, to) && faces(wall, from))),
    );
  }

  hasAnyNear(point: Point, distance: number): boolean {
    return this.#some(point, point, distance, (wall) => wall.stopsMove && distanceTo(wall, point) <= distance);
  }

  /** The walls that stop a move, and come within a distance of a point. */
  near(point: Point, distance: number): Wall[] {
    const found = new Set<Wall>();
    this.#some(point, point, distance, (wall) => {
      if (wall.stopsMove && distanceTo(wall, point) <= distance) found.add(wall);
      return false;
    });
    return [...found];
  }
}

function isJointOnLine(a: Wall, b: Wall, from: Point, to: Point): boolean {
  const isJoint = (x: number, y: number): boolean =>
    grazes(from, to, x, y) && distanceTo(b, { x, y, z: 0 }) < CLEARANCE;
  return isJoint(a.ends[0], a.ends[1]) || isJoint(a.ends[2], a.ends[3]);
}

export const NO_WALLS = new Walls();

/** The centres of a token's spaces, without any that a wall cuts off from its middle. */
export function openSpacesOf(token: Footprint, grid: Grid, walls: Walls): Point[] {
  const middle = middleOfPlace(token, grid);
  const open = spacesOf(token, grid).filter((space) => !walls.blocks(middle, space));
  return open.length ? open : [middle];
}

/** Whether walls cut every line from a space of one token to a space of another. */
export function isCutOff(from: Footprint, to: Footprint, grid: Grid, walls: Walls, sense: Sense = "move"): boolean {
  if (walls.isEmpty) return false;
  const ends = openSpacesOf(to, grid, walls);
  return openSpacesOf(from, grid, walls).every((start) => ends.every((end) => walls.blocks(start, end, sense)));
}
