/** The ground that a fight is on. Each place is one object, so what lies between two is worked out once for all the fights. */
import {
  centreOf,
  distanceForRules,
  type Footprint,
  isCutOff,
  type Point,
  SLACK,
  spacesBetween,
  spacesOf,
  type Terrain,
} from "../../rules/index.ts";

/** What lies between one place and another. Most pairs are asked only one of these, so each waits until then. */
class Span {
  readonly #ground: Ground;
  readonly #from: Footprint;
  readonly #to: Footprint;
  #distance: number | undefined;
  #overlaps: boolean | undefined;
  #isWalled: boolean | undefined;
  #isSeen: boolean | undefined;

  constructor(ground: Ground, from: Footprint, to: Footprint) {
    this.#ground = ground;
    this.#from = from;
    this.#to = to;
  }

  /** As the rules measure it, in the game's unit. */
  get distance(): number {
    const { terrain, length } = this.#ground;
    return (this.#distance ??= distanceForRules(this.#from, this.#to, { ...terrain.grid, length }));
  }

  get overlaps(): boolean {
    return (this.#overlaps ??= spacesBetween(this.#from, this.#to, this.#ground.terrain.grid) < 1 - SLACK);
  }

  /** A wall stops an attack from the first on the second. */
  get isWalled(): boolean {
    const { grid, walls } = this.#ground.terrain;
    return (this.#isWalled ??= isCutOff(this.#from, this.#to, grid, walls));
  }

  get isSeen(): boolean {
    const { grid, walls } = this.#ground.terrain;
    return (this.#isSeen ??= !isCutOff(this.#from, this.#to, grid, walls, "sight"));
  }
}

/** Where a token of some size stands. */
export class Place {
  readonly footprint: Footprint;
  /** The centre of its spaces, and how far the others can be from it along an axis. */
  readonly centre: Point;
  readonly bulk: number;
  readonly #ground: Ground;
  readonly #spans = new Map<Place, Span>();

  constructor(ground: Ground, footprint: Footprint) {
    this.#ground = ground;
    this.footprint = footprint;
    this.centre = centreOf(spacesOf(footprint, ground.terrain.grid));
    this.bulk = Math.max(0, Math.round(Math.max(footprint.width, footprint.height)) - 1) / 2;
  }

  to(other: Place): Span {
    let span = this.#spans.get(other);
    if (!span) this.#spans.set(other, (span = new Span(this.#ground, this.footprint, other.footprint)));
    return span;
  }

  /** In spaces, and never more than the true distance. It is quick, so it rules most places out. */
  atLeast({ centre, bulk }: Place): number {
    return Math.max(Math.abs(centre.x - this.centre.x), Math.abs(centre.y - this.centre.y)) - bulk - this.bulk;
  }

  /** In spaces, as the crow flies between their edges. Neighbours are about 1 apart. */
  straightTo({ centre, bulk }: Place): number {
    return Math.sqrt((centre.x - this.centre.x) ** 2 + (centre.y - this.centre.y) ** 2) - bulk - this.bulk;
  }

  overlaps(other: Place): boolean {
    return this.atLeast(other) < 1 && this.to(other).overlaps;
  }

  /** Whether something of a range can be used from here on whoever is there. A neighbour is always in range. */
  reaches(other: Place, range: number): boolean {
    if (this.atLeast(other) > Math.max(range / this.#ground.length, 1) + 0.5) return false;
    const span = this.to(other);
    return !span.isWalled && span.distance <= Math.max(range, 1);
  }
}

/** Places that differ by less than this part of a space are one. */
const PRECISION = 1e4;

export class Ground {
  readonly terrain: Terrain;
  /** The game's units in one space. */
  readonly length: number;
  readonly #places = new Map<string, Place>();
  readonly #known = new WeakMap<Footprint, Place>();

  constructor(terrain: Terrain, length = 1) {
    this.terrain = terrain;
    this.length = length;
  }

  placeOf(footprint: Footprint): Place {
    const known = this.#known.get(footprint);
    if (known) return known;
    const { x, y, z, width, height } = footprint;
    const key = `${Math.round(x * PRECISION)} ${Math.round(y * PRECISION)} ${z} ${width} ${height}`;
    const place = this.#places.get(key) ?? new Place(this, footprint);
    this.#places.set(key, place);
    this.#known.set(footprint, place);
    return place;
  }

  /** The one space at a point, or with no squares a space that is centred on it. */
  spaceAt({ x, y, z }: Point): Place {
    const { grid } = this.terrain;
    const own = centreOf(spacesOf({ x: 0, y: 0, z, width: 1, height: 1 }, grid));
    const snap = grid.kind === "square" ? Math.round : Number;
    return this.placeOf({ x: snap(x - own.x), y: snap(y - own.y), z, width: 1, height: 1 });
  }
}
