/** A way that a search has found. Most are never taken, so their waypoints are worked out only when they are read. */
import { type Footprint, roundedCost, SLACK } from "./geometry.ts";
import type { Lattice } from "./lattice.ts";
import type { Trail } from "./path-search.ts";

/** With no grid, a route that is cut short is tried at places this far apart. */
const STRIDE = 0.25;

/** What the routes of one search share. */
export interface Journey {
  lattice: Lattice;
  start: Footprint;
  /** Whether the token may stop at a place. */
  isFree: (place: Footprint) => boolean;
}

/** A trail with one more leg, to a place that is off the lattice. */
export function trailTo(previous: Trail, place: Footprint): Trail {
  const from = previous.spot.place;
  return {
    ...previous,
    spot: { id: 0, place, exits: [], entrances: [] },
    previous,
    direction: undefined,
    cost: previous.cost + Math.hypot(place.x - from.x, place.y - from.y),
  };
}

export class Route {
  readonly #journey: Journey;
  readonly #trail: Trail;
  /** Where it ends. On a grid, one place is always the same object. */
  readonly place: Footprint;
  /** What `pathCost` gives for its start and its path. */
  readonly cost: number;

  constructor(journey: Journey, trail: Trail) {
    this.#journey = journey;
    this.#trail = trail;
    this.place = trail.previous ? trail.spot.place : journey.start;
    this.cost = roundedCost(trail.cost, journey.lattice.terrain.grid);
  }

  /** Its cost before it is rounded, so that two moves can be added up and their diagonals still alternate. */
  get exactCost(): number {
    return this.#trail.cost;
  }

  get #isGridless(): boolean {
    return this.#journey.lattice.terrain.grid.kind === "gridless";
  }

  /** Each place where it bends, and its end. It is empty for staying put. */
  get path(): Footprint[] {
    const path: Footprint[] = [];
    let later: Trail | undefined;
    for (let trail = this.#trail; trail.previous; trail = trail.previous) {
      if (!later || this.#isGridless || later.direction !== trail.direction) path.push(trail.spot.place);
      later = trail;
    }
    return path.reverse();
  }

  /** The furthest place on a trail's last leg that is within a cost, and where the token may stop. */
  #partOfLeg({ spot, cost }: Trail, previous: Trail, within: number): Trail | undefined {
    const { lattice, isFree } = this.#journey;
    const from = previous.spot.place;
    const to = spot.place;
    for (let length = Math.min(within, cost) - previous.cost; length > SLACK; length -= STRIDE) {
      const share = length / (cost - previous.cost);
      const place = { ...to, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      if (isFree(place) && lattice.isClear(from, place)) return trailTo(previous, place);
    }
    return undefined;
  }

  /** As much of it as a cost pays for, ending where the token may stop. */
  upTo(within: number): Route {
    const { lattice, isFree } = this.#journey;
    let trail = this.#trail;
    for (; trail.previous; trail = trail.previous) {
      if (roundedCost(trail.cost, lattice.terrain.grid) <= within + SLACK && trail.cost > 0 && isFree(trail.spot.place))
        break;
      const part = this.#isGridless && this.#partOfLeg(trail, trail.previous, within);
      if (part) return new Route(this.#journey, part);
    }
    return new Route(this.#journey, trail);
  }
}
