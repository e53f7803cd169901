/** The places where a token of one size can stand, and the steps between them. Each is worked out when it is first needed. */
import {
  between,
  type MapBounds,
  exactPathCost,
  type Footprint,
  type Grid,
  isWithin,
  lengthOf,
  middleOfPlace,
  type Point,
  SLACK,
  spacesOf,
  stepsOn,
} from "./geometry.ts";
import { memoized, range } from "./values.ts";
import { CLEARANCE, type Walls } from "./walls.ts";

/** All that a path depends on, apart from creatures. */
export interface Terrain {
  grid: Grid;
  walls: Walls;
  /** With none, the ground has no edge. */
  bounds?: MapBounds | undefined;
}

export interface Direction extends Point {
  index: number;
  cost: number;
  length: number;
}

export interface Step {
  spot: Spot;
  direction: Direction;
}

export interface Spot {
  id: number;
  place: Footprint;
  /** The steps out of it, and the steps into it. */
  exits: Step[] | undefined;
  entrances: Step[] | undefined;
}

const ORIGIN: Point = { x: 0, y: 0, z: 0 };

/** Spots are filed by one number, which holds while a map has fewer rows than this. */
const ROWS = 2 ** 15;

/** The offsets of a block of spaces around one. */
const blockOf = (reach: number): Point[] =>
  range((2 * reach + 1) ** 2).map((index) => ({
    x: (index % (2 * reach + 1)) - reach,
    y: Math.floor(index / (2 * reach + 1)) - reach,
    z: 0,
  }));

/** A token that is off the grid takes up each hexagon whose centre is this near to its own. */
const HEX_RADIUS = 0.58;

/** With no grid, a knight's moves find the gaps that the other eight steps would miss. */
function directionsOn(grid: Grid): Direction[] {
  const steps =
    grid.kind === "gridless"
      ? blockOf(2).filter(({ x, y }) => Math.abs(x) === 1 || Math.abs(y) === 1)
      : stepsOn(grid).filter(({ x, y }) => grid.kind !== "square" || grid.diagonals !== "illegal" || !x || !y);
  return steps
    .sort((a, b) => Math.round(100 * (lengthOf(a) - lengthOf(b))))
    .map((step, index) => ({ ...step, index, cost: exactPathCost([ORIGIN, step], grid), length: lengthOf(step) }));
}

const shifted = ({ x, y, z }: Point, by: Point): Point => ({ x: x + by.x, y: y + by.y, z });

export class Lattice {
  readonly terrain: Terrain;
  readonly anchor: Footprint;
  readonly #directions: Direction[];
  /** Two steps, from which every other is made. */
  readonly #axes: [Point, Point];
  /** From a token's corner to its middle, to its spaces, and to those of its spaces that are not its middle. */
  readonly #middle: Point;
  readonly #spaces: Point[];
  readonly #limbs: Point[];
  /** No wall further than this from a token's middle can bar a step. */
  readonly #reach: number;
  readonly #spots = new Map<number, Spot>();

  constructor(terrain: Terrain, anchor: Footprint) {
    const { grid } = terrain;
    this.terrain = terrain;
    this.anchor = anchor;
    this.#directions = directionsOn(grid);
    const [first = ORIGIN, second = ORIGIN] = grid.kind.startsWith("hex")
      ? stepsOn(grid)
      : [
          { ...ORIGIN, x: 1 },
          { ...ORIGIN, y: 1 },
        ];
    this.#axes = [first, second];
    this.#middle = between(anchor, middleOfPlace(anchor, grid));
    this.#spaces = spacesOf(anchor, grid).map((space) => between(anchor, space));
    const distances = this.#spaces.map((space) => lengthOf(between(this.#middle, space)));
    this.#limbs = this.#spaces.filter((_, index) => (distances[index] ?? 0) > CLEARANCE);
    this.#reach = Math.max(...distances) + Math.max(...this.#directions.map(({ length }) => length)) + 2 * CLEARANCE;
  }

  get size(): number {
    return this.#spots.size;
  }

  /** The spot that is at a corner, or about there. */
  spotAt(x: number, y: number): Spot {
    const { anchor } = this;
    const [a, b] = this.#axes;
    const area = a.x * b.y - a.y * b.x;
    const column = Math.round(((x - anchor.x) * b.y - (y - anchor.y) * b.x) / area);
    const row = Math.round(((y - anchor.y) * a.x - (x - anchor.x) * a.y) / area);
    const known = this.#spots.get(column * ROWS + row);
    if (known) return known;
    const place = {
      x: anchor.x + column * a.x + row * b.x,
      y: anchor.y + column * a.y + row * b.y,
      z: anchor.z,
      width: anchor.width,
      height: anchor.height,
    };
    const spot = { id: this.#spots.size + 1, place, exits: undefined, entrances: undefined };
    this.#spots.set(column * ROWS + row, spot);
    return spot;
  }

  /** The spots at most a number of steps along each axis from a place. */
  spotsAround(point: Point, reach: number): Spot[] {
    const { x, y } = this.spotAt(point.x, point.y).place;
    const [a, b] = this.#axes;
    return blockOf(reach).map((by) => this.spotAt(x + by.x * a.x + by.y * b.x, y + by.x * a.y + by.y * b.y));
  }

  /** Whether a wall runs through a token that stands at a place. */
  #isCramped(place: Point): boolean {
    const middle = shifted(place, this.#middle);
    return this.#limbs.some((limb) => this.terrain.walls.stopsStep(middle, shifted(place, limb)));
  }

  /** Whether a token can go straight from one place to another. All of it must fit, unless it was put down across a wall. */
  isClear(from: Point, to: Point): boolean {
    const isBarred = (part: Point): boolean => this.terrain.walls.stopsStep(shifted(from, part), shifted(to, part));
    if (isBarred(this.#middle)) return false;
    return !this.#limbs.length || !(this.#limbs.some(isBarred) || this.#isCramped(to)) || this.#isCramped(from);
  }

  /** Someone who stands off the map may come back to it. */
  mayEnter(from: Footprint, to: Footprint): boolean {
    const { bounds, grid } = this.terrain;
    return !bounds || isWithin(to, bounds, grid) || isNearer(to, from, bounds);
  }

  #stepsAt({ place }: Spot, sign: 1 | -1): Step[] {
    const isInTheOpen = !this.terrain.walls.hasAnyNear(shifted(place, this.#middle), this.#reach);
    const steps: Step[] = [];
    for (const direction of this.#directions) {
      const spot = this.spotAt(place.x + sign * direction.x, place.y + sign * direction.y);
      const from = sign > 0 ? place : spot.place;
      const to = sign > 0 ? spot.place : place;
      // A search for the ways in would never end if it went on outside the map.
      if (sign < 0 && !this.mayEnter(from, from)) continue;
      if (this.mayEnter(from, to) && (isInTheOpen || this.isClear(from, to))) steps.push({ spot, direction });
    }
    return steps;
  }

  exitsOf(spot: Spot): Step[] {
    return (spot.exits ??= this.#stepsAt(spot, 1));
  }

  entrancesOf(spot: Spot): Step[] {
    return (spot.entrances ??= this.#stepsAt(spot, -1));
  }

  /** A token that stands off the lattice, as one does that a wall has stopped, takes its first step to a spot nearby. */
  spotOff(place: Footprint): Spot {
    const { grid } = this.terrain;
    const exits = this.spotsAround(place, grid.kind === "gridless" ? 2 : 1)
      .filter((spot) => this.mayEnter(place, spot.place) && this.isClear(place, spot.place))
      .map((spot) => {
        const offset = between(place, spot.place);
        const cost = exactPathCost([place, spot.place], grid);
        return { spot, direction: { ...offset, index: 0, cost, length: lengthOf(offset) } };
      });
    return { id: 0, place, exits, entrances: [] };
  }

  /** The corners at which one of the token's spaces would be exactly on one of another's. */
  readonly cornersOn = memoized((other: Footprint): Point[] =>
    Math.abs(other.z - this.anchor.z) >= 1
      ? []
      : spacesOf(other, this.terrain.grid).flatMap((space) => this.#spaces.map((own) => between(own, space))),
  );

  /** The spots at which the token would share a space with another. */
  readonly spotsUnder = memoized((other: Footprint): Spot[] =>
    this.cornersOn(other).flatMap((corner) => {
      const distanceTo = ({ place }: Spot): number => Math.hypot(place.x - corner.x, place.y - corner.y);
      const { kind } = this.terrain.grid;
      const nearest = this.spotAt(corner.x, corner.y);
      if (kind === "square" || distanceTo(nearest) < (kind === "gridless" ? SLACK : CLEARANCE)) return nearest;
      return this.spotsAround(corner, 1).filter(
        (spot) => distanceTo(spot) < (kind === "gridless" ? 1 - SLACK : HEX_RADIUS),
      );
    }),
  );
}

function isNearer(place: Footprint, than: Footprint, { left, top, right, bottom }: MapBounds): boolean {
  const outside = ({ x, y, width, height }: Footprint): number =>
    Math.max(0, left - x, x + width - right) + Math.max(0, top - y, y + height - bottom);
  return outside(place) < outside(than) - SLACK;
}
