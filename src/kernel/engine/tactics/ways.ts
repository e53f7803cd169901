/**
 * Ways over the ground. Searches that ignore creatures are kept, since most ways meet nobody, and only a way that runs into
 * an enemy is searched for again. Lengths are in the game's unit.
 */
import {
  distanceToSegment,
  type Footprint,
  memoized,
  Pathfinder,
  type PathOptions,
  type Route,
  SLACK,
} from "../../rules/index.ts";
import type { Aim } from "./areas.ts";
import type { Ground, Place } from "./ground.ts";

export interface Way {
  to: Place;
  length: number;
  route: Route;
}

/** The others on the ground. Nobody stops on any of them, and nobody passes through an enemy. */
export interface Crowd {
  enemies: readonly Place[];
  others: readonly Place[];
  /** Nobody stops in these areas either. */
  hazards?: readonly Pick<Aim, "catches">[];
}

/** Searches are kept for whole multiples of this many spaces, and dropped once they hold too many ways. */
const RING = 3;
const MOST_KEPT = 250_000;

/** No way is looked for beyond this many spaces, however fast the walker. */
const LONGEST = 60;

/** How closely a diagonal step passes the centre of a space. */
const BERTH = 0.7;

const footprintsOf = (places: readonly Place[]): Footprint[] => places.map(({ footprint }) => footprint);

const isFree = (place: Place, { enemies, others, hazards }: Crowd): boolean =>
  !enemies.some((one) => place.overlaps(one)) &&
  !others.some((one) => place.overlaps(one)) &&
  !hazards?.some(({ catches }) => catches(place));

export class Ways {
  readonly #ground: Ground;
  readonly #finder: Pathfinder;
  readonly #kept = new Map<Place, { within: number; ways: Way[] }>();
  #count = 0;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#finder = new Pathfinder(ground.terrain);
  }

  #wayOf(route: Route): Way {
    return { to: this.#ground.placeOf(route.place), length: route.exactCost * this.#ground.length, route };
  }

  #spacesIn(length: number): number {
    return Math.min(LONGEST, Math.ceil(length / this.#ground.length - SLACK));
  }

  #among({ enemies, others }: Crowd, length: number): PathOptions & { within: number } {
    return { blocked: footprintsOf(enemies), passable: footprintsOf(others), within: this.#spacesIn(length) };
  }

  /** Shortest first, with at least all those of some spaces. */
  #waysFrom(from: Place, spaces: number): Way[] {
    const kept = this.#kept.get(from);
    if (kept && kept.within >= spaces) return kept.ways;
    if (this.#count > MOST_KEPT) {
      this.#kept.clear();
      this.#count = 0;
    }
    const within = RING * Math.ceil(spaces / RING);
    const ways = this.#finder.reachable(from.footprint, { within }).map((route) => this.#wayOf(route));
    this.#count += ways.length;
    this.#kept.set(from, { within, ways });
    return ways;
  }

  /** The places where a way bends, and its end. */
  readonly bendsOf = memoized(({ route }: Way): Place[] => route.path.map((one) => this.#ground.placeOf(one)));

  /** It may say yes of a way that only comes close. */
  #mayRunInto(from: Place, way: Way, { enemies }: Crowd): boolean {
    let start = from.centre;
    for (const { centre: end } of this.bendsOf(way)) {
      for (const { centre, bulk } of enemies) {
        const berth = BERTH + Math.SQRT2 * (bulk + from.bulk);
        if (distanceToSegment(centre.x, centre.y, start.x, start.y, end.x, end.y) < berth) return true;
      }
      start = end;
    }
    return false;
  }

  /** The shortest way to a place that passes a test. None is shorter than `least` spaces, which saves searching. */
  shortest(from: Place, length: number, crowd: Crowd, isGoal: (place: Place) => boolean, least = 0): Way | undefined {
    const most = this.#spacesIn(length);
    if (least > most) return undefined;
    let barred = Infinity;
    let tried = 0;
    for (const spaces of [Math.min(most, Math.max(1, least + 1)), most]) {
      const longest = Math.min(length, spaces * this.#ground.length);
      const ways = this.#waysFrom(from, spaces);
      for (let way; (way = ways[tried]) && way.length <= Math.min(longest, barred) + SLACK; tried++) {
        if (!isGoal(way.to) || (way.length > 0 && !isFree(way.to, crowd))) continue;
        if (!this.#mayRunInto(from, way, crowd)) return way;
        barred = way.length;
      }
      if (barred < Infinity) break;
    }
    if (barred === Infinity) return undefined;
    const isEnd = (footprint: Footprint): boolean => {
      const place = this.#ground.placeOf(footprint);
      return isGoal(place) && isFree(place, crowd);
    };
    return this.#ifWithin(this.#finder.cheapest(from.footprint, isEnd, this.#among(crowd, length)), length);
  }

  #ifWithin(route: Route | undefined, length: number): Way | undefined {
    const way = route && this.#wayOf(route);
    return way && way.length <= length + SLACK ? way : undefined;
  }

  /** The way to the place that scores highest, if one scores above `least` and passes a test. */
  best(
    from: Place,
    length: number,
    crowd: Crowd,
    score: (place: Place, toBeat: number) => number,
    least: number,
    isAllowed: (place: Place) => boolean = () => true,
  ): Way | undefined {
    const bestOf = (ways: Way[]): Way | undefined => {
      let best: Way | undefined;
      let most = least;
      for (const way of ways) {
        if (way.length > length + SLACK) break;
        const scored = way.length ? score(way.to, most) : -Infinity;
        if (scored <= most + SLACK || !isFree(way.to, crowd) || !isAllowed(way.to)) continue;
        best = way;
        most = scored;
      }
      return best;
    };
    const way = bestOf(this.#waysFrom(from, this.#spacesIn(length)));
    if (!way || !this.#mayRunInto(from, way, crowd)) return way;
    return bestOf(this.#finder.reachable(from.footprint, this.#among(crowd, length)).map((one) => this.#wayOf(one)));
  }

  /** The way to one place, or on a grid to the space that it is nearest to, however far that is. */
  to(from: Place, end: Pick<Footprint, "x" | "y">, crowd: Crowd): Way | undefined {
    const route = this.#finder.routeTo(from.footprint, end, { ...this.#among(crowd, 0), within: Infinity });
    return route && this.#wayOf(route);
  }

  /** The nearest place where there is room, which may be the one given. */
  roomNear(place: Place, others: readonly Place[]): Place {
    const crowd = { enemies: [], others };
    return this.shortest(place, Infinity, crowd, (one) => isFree(one, crowd))?.to ?? place;
  }

  /** How many spaces it is from any place to beside a target, round the walls. It is infinite where there is no way. */
  spacesTo(walker: Place, target: Place): (place: Place) => number {
    const costs = this.#finder.costsTo(walker.footprint, target.footprint);
    return ({ footprint }) => costs(footprint);
  }
}

export const waysOn = memoized((ground: Ground) => new Ways(ground));
