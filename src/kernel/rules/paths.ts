/** Ways round walls and creatures. Every length here is in grid spaces. */
import { areAdjacent, between, type Footprint, lengthOf, middleOfPlace, pathCost, SLACK } from "./geometry.ts";
import { Lattice, type Spot, type Terrain } from "./lattice.ts";
import { Search, type Trail } from "./path-search.ts";
import { type Journey, Route, trailTo } from "./routes.ts";
import { CLEARANCE, isCutOff } from "./walls.ts";

export type { Route, Terrain };

/** The other creatures, and how far to look. */
export interface PathOptions {
  /** Those whose spaces cannot be entered. */
  blocked?: readonly Footprint[];
  /** Those whose spaces may be passed through, and not stopped on. */
  passable?: readonly Footprint[];
  /** The most that a route may cost. */
  within?: number;
}

/** A token this near to a spot stands on it, since its place has been rounded to pixels. */
const ROUNDING = 0.015;

const MOST_LATTICES = 24;
const MOST_FIELDS = 512;

type CostsTo = (place: Footprint) => number;

/** Keep one for as long as its terrain is unchanged: it remembers each step that it has tested. */
export class Pathfinder {
  readonly terrain: Terrain;
  readonly #lattices: Lattice[] = [];
  readonly #fields = new Map<string, { lattice: Lattice; costs: CostsTo }>();

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  get #isGridless(): boolean {
    return this.terrain.grid.kind === "gridless";
  }

  /** Whether a token's spots are on whole numbers wherever it stands. Otherwise it moves by whole spaces from there. */
  #snaps({ width, height }: Footprint): boolean {
    return (
      this.#isGridless || (this.terrain.grid.kind === "square" && Number.isInteger(width) && Number.isInteger(height))
    );
  }

  #standsOn({ place }: Spot, token: Footprint): boolean {
    const error = Math.hypot(place.x - token.x, place.y - token.y);
    const { grid, walls } = this.terrain;
    return error < SLACK || (error < ROUNDING && !walls.hasAnyNear(middleOfPlace(token, grid), CLEARANCE));
  }

  #fits(lattice: Lattice, token: Footprint): boolean {
    const { width, height, z } = lattice.anchor;
    if (width !== token.width || height !== token.height || z !== token.z) return false;
    return this.#snaps(token) || this.#standsOn(lattice.spotAt(token.x, token.y), token);
  }

  #latticeFor(token: Footprint): Lattice {
    const known = this.#lattices.find((lattice) => this.#fits(lattice, token));
    if (known) return known;
    const lattice = new Lattice(this.terrain, this.#snaps(token) ? { ...token, x: 0, y: 0 } : token);
    if (this.#lattices.push(lattice) > MOST_LATTICES) this.#lattices.shift();
    return lattice;
  }

  #begin(start: Footprint, { blocked = [], passable = [], within = Infinity }: PathOptions): [Search, Journey] {
    const lattice = this.#latticeFor(start);
    const nearest = lattice.spotAt(start.x, start.y);
    const first = !this.#isGridless && this.#standsOn(nearest, start) ? nearest : lattice.spotOff(start);
    const here = this.#isGridless ? start : nearest.place;
    const isOn = (place: Footprint, other: Footprint): boolean =>
      this.#isGridless
        ? lattice.cornersOn(other).some(({ x, y }) => (x - place.x) ** 2 + (y - place.y) ** 2 < 1 - SLACK)
        : lattice.spotsUnder(other).some((spot) => spot.place === place);
    const others = [...blocked, ...passable];
    const taken = new Set<Footprint>();
    for (const other of others) for (const { place } of lattice.spotsUnder(other)) taken.add(place);
    const isFree = (place: Footprint): boolean =>
      this.#isGridless ? !others.some((other) => isOn(place, other)) : !taken.has(place);
    // Someone who shares the token's space does not hold it there.
    const search = new Search(lattice, [first], { blocked: blocked.filter((one) => !isOn(here, one)), within });
    return [search, { lattice, start, isFree }];
  }

  /** Every place where a token can end a move, cheapest first. The first is where it stands. */
  reachable(start: Footprint, options: PathOptions & { within: number }): Route[] {
    const [search, journey] = this.#begin(start, options);
    const routes: Route[] = [];
    for (let trail = search.next(); trail; trail = search.next())
      if (isAnEnd(trail, journey)) routes.push(new Route(journey, trail));
    return this.#isGridless ? routes.sort((a, b) => a.cost - b.cost) : routes;
  }

  /** The cheapest route to any place that passes a test, however far off. Where the token stands is tried first. */
  cheapest(start: Footprint, isGoal: (place: Footprint) => boolean, options: PathOptions = {}): Route | undefined {
    const [search, journey] = this.#begin(start, options);
    for (let trail = search.next(); trail; trail = search.next())
      if (isAnEnd(trail, journey) && isGoal(trail.previous ? trail.spot.place : start))
        return new Route(journey, trail);
    return undefined;
  }

  /** The cheapest route to one place, or on a grid to the space that it is nearest to. */
  routeTo(start: Footprint, to: Pick<Footprint, "x" | "y">, options: PathOptions = {}): Route | undefined {
    const end = { ...start, x: to.x, y: to.y };
    if (pathCost([start, end], this.terrain.grid) < ROUNDING) return this.cheapest(start, () => true, options);
    if (!this.#isGridless) {
      const { place } = this.#latticeFor(start).spotAt(to.x, to.y);
      return this.cheapest(start, (one) => lengthOf(between(one, place)) < ROUNDING, options);
    }
    const [search, journey] = this.#begin(start, options);
    if (!journey.isFree(end) || !journey.lattice.mayEnter(start, end)) return undefined;
    const leadsThere = ({ spot: { place } }: Trail): boolean =>
      search.passesCreatures(place, end) && journey.lattice.isClear(place, end);
    let best: Trail | undefined;
    for (let trail = search.next(); trail && trail.cost < (best?.cost ?? Infinity); trail = search.next()) {
      const whole = trailTo(trail, end);
      if (whole.cost < (best?.cost ?? Infinity) - SLACK && leadsThere(trail)) best = whole;
    }
    return best && best.cost <= (options.within ?? Infinity) + SLACK ? new Route(journey, best) : undefined;
  }

  /**
   * What it costs a token, from any place, to come next to a target with no wall between them. Other creatures are left out,
   * so the answers are kept. They are not rounded, and are infinite where there is no way.
   */
  costsTo(token: Footprint, target: Footprint): CostsTo {
    const lattice = this.#latticeFor(token);
    const key = [token.width, token.height, target.x, target.y, target.z, target.width, target.height].join();
    const known = this.#fields.get(key);
    if (known?.lattice === lattice) return known.costs;
    if (this.#fields.size >= MOST_FIELDS) this.#fields.clear();
    const costs = this.#fieldAround(lattice, target);
    this.#fields.set(key, { lattice, costs });
    return costs;
  }

  /** The search goes only as far as the places that are asked about. */
  #fieldAround(lattice: Lattice, target: Footprint): CostsTo {
    const { grid, walls } = this.terrain;
    const under = lattice.spotsUnder(target);
    const touches = (place: Footprint): boolean =>
      areAdjacent(place, target, grid) && !isCutOff(place, target, grid, walls);
    const around = lattice.cornersOn(target).flatMap((corner) => lattice.spotsAround(corner, 1));
    const beside = [...new Set(around)].filter((spot) => !under.includes(spot) && touches(spot.place));
    const search = new Search(lattice, beside, { isBackward: true });
    const costs = new Map<Spot, number>();
    const costAt = (spot: Spot): number => {
      while (!costs.has(spot)) {
        const trail = search.next();
        if (!trail) break;
        costs.set(trail.spot, trail.cost);
      }
      return costs.get(spot) ?? Infinity;
    };
    return (place) => {
      const spot = lattice.spotAt(place.x, place.y);
      if (!this.#isGridless || spot.place === place) return costAt(spot);
      const exits = lattice.exitsOf(lattice.spotOff(place));
      return touches(place) ? 0 : Math.min(...exits.map(({ spot: next, direction }) => direction.cost + costAt(next)));
    };
  }
}

/** A token may always stay where it is. A spot that costs nothing to reach is that same place. */
const isAnEnd = ({ spot, previous, cost }: Trail, { isFree }: Journey): boolean =>
  !previous || (cost > SLACK && isFree(spot.place));
