/** Dijkstra's search over a lattice, one place at a time. */
import { type Footprint, type Point, roundedCost, SLACK } from "./geometry.ts";
import { Heap } from "./heap.ts";
import type { Direction, Lattice, Spot } from "./lattice.ts";
import { distanceToSegment } from "./walls.ts";

/** The last step of a way to a place, which holds the steps before it. */
export interface Trail {
  spot: Spot;
  previous: Trail | undefined;
  direction: Direction | undefined;
  /** Before it is rounded. */
  cost: number;
  /** The cost with what breaks a tie, and that again with what breaks a tie at this place alone. */
  weight: number;
  rank: number;
}

/** Of ways that cost the same, the shortest wins, then the one with the fewest bends, then the one that ends straight. */
const PER_LENGTH = 1e-4;
const PER_BEND = 1e-7;
const PER_DIRECTION = 1e-9;

/** With no grid, a line may pass a creature as closely as a diagonal step does on squares. */
const BERTH = 0.7;

/** A search gives up after this many places, which is a map of 200 by 200 spaces. */
const MOST_PLACES = 40_000;

const CLOSED = -1;

export interface SearchOptions {
  blocked?: readonly Footprint[];
  within?: number;
  /** It follows steps the wrong way, to find what it costs to come to its starts. */
  isBackward?: boolean;
}

export class Search {
  readonly #lattice: Lattice;
  readonly #heap = new Heap<Trail>();
  readonly #within: number;
  readonly #isBackward: boolean;
  readonly #isGridless: boolean;
  readonly #obstacles: Point[];
  /** For each spot, one more than the best rank so far. It is 0 until the spot is met. */
  #ranks: Float64Array;
  #count = 0;

  constructor(
    lattice: Lattice,
    starts: readonly Spot[],
    { blocked = [], within = Infinity, isBackward }: SearchOptions,
  ) {
    this.#lattice = lattice;
    this.#within = within + SLACK;
    this.#isBackward = isBackward ?? false;
    this.#isGridless = lattice.terrain.grid.kind === "gridless";
    this.#obstacles = this.#isGridless ? blocked.flatMap(lattice.cornersOn) : [];
    this.#ranks = new Float64Array(lattice.size + 1);
    for (const other of blocked) for (const spot of lattice.spotsUnder(other)) this.#mark(spot, CLOSED);
    for (const spot of starts) {
      this.#mark(spot, 1);
      this.#heap.push({ spot, previous: undefined, direction: undefined, cost: 0, weight: 0, rank: 0 });
    }
  }

  #mark({ id }: Spot, rank: number): void {
    if (id >= this.#ranks.length) {
      const longer = new Float64Array(2 * id);
      longer.set(this.#ranks);
      this.#ranks = longer;
    }
    this.#ranks[id] = rank;
  }

  /** Whether a line keeps clear of those who block the way. On a grid their spaces are closed, which is enough. */
  passesCreatures(from: Point, to: Point): boolean {
    return this.#obstacles.every(({ x, y }) => distanceToSegment(x, y, from.x, from.y, to.x, to.y) >= BERTH);
  }

  /** With no grid a bend is left out wherever the straight line is open. */
  #straighten(trail: Trail): void {
    const before = trail.previous?.previous;
    if (!before) return;
    const from = before.spot.place;
    const to = trail.spot.place;
    if (!this.passesCreatures(from, to) || !this.#lattice.isClear(from, to)) return;
    trail.previous = before;
    trail.cost = before.cost + Math.hypot(to.x - from.x, to.y - from.y);
    trail.weight = trail.cost * (1 + PER_LENGTH);
  }

  #spread(trail: Trail): void {
    const lattice = this.#lattice;
    // A way that is a little too long may be short enough once it is straightened.
    const most = this.#within + 1;
    for (const { spot, direction } of this.#isBackward
      ? lattice.entrancesOf(trail.spot)
      : lattice.exitsOf(trail.spot)) {
      const best = spot.id < this.#ranks.length ? (this.#ranks[spot.id] ?? 0) : 0;
      if (best === CLOSED) continue;
      const cost = trail.cost + direction.cost;
      const weight =
        trail.weight + direction.cost + direction.length * PER_LENGTH + (direction === trail.direction ? 0 : PER_BEND);
      const rank = weight + direction.index * PER_DIRECTION;
      if (cost >= most || (best && best <= rank + 1)) continue;
      if (this.#isGridless && !this.passesCreatures(trail.spot.place, spot.place)) continue;
      this.#mark(spot, rank + 1);
      this.#heap.push({ spot, previous: trail, direction, cost, weight, rank });
    }
  }

  /** The way to the next cheapest place, until there is none. */
  next(): Trail | undefined {
    while (this.#count < MOST_PLACES) {
      const trail = this.#heap.pop();
      if (!trail) break;
      if (this.#ranks[trail.spot.id] === CLOSED) continue;
      this.#ranks[trail.spot.id] = CLOSED;
      if (this.#isGridless && !this.#isBackward) this.#straighten(trail);
      if (roundedCost(trail.cost, this.#lattice.terrain.grid) > this.#within) continue;
      this.#count++;
      this.#spread(trail);
      return trail;
    }
    return undefined;
  }
}
