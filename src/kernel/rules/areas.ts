/** Who is in a burst, a cone, a line or a square. Every length here is in grid spaces. */
import {
  between,
  centreOf,
  type Footprint,
  type Grid,
  lengthOf,
  pathCost,
  type Point,
  SLACK,
  spacesOf,
} from "./geometry.ts";
import { range } from "./values.ts";
import { NO_WALLS, openSpacesOf, type Walls } from "./walls.ts";

export const SHAPES = ["burst", "cone", "line", "square"] as const;
export type AreaShape = (typeof SHAPES)[number];

/** An area on a map. */
export interface Area {
  shape: AreaShape;
  /** A radius, a length or a side. */
  size: number;
  width: number;
  /** Its centre, or where a cone or a line starts, and a point that those lead to. */
  origin: Point;
  toward: Point;
  /** In a game of tiles, its reach is counted as a move is. Elsewhere it is measured straight. */
  countsSteps: boolean;
}

export const HALF_CONE = Math.PI / 4;

export const startsAtUser = (shape: string): boolean => shape === "cone" || shape === "line";

/** Aims an area from its user's spaces at a point. */
export function aimArea(form: Omit<Area, "origin" | "toward">, user: readonly Point[], at: Point, grid: Grid): Area {
  if (startsAtUser(form.shape)) {
    // A large user's own bulk does not use up the length.
    const bulk = (Math.sqrt(user.length) - 1) / 2;
    return { ...form, size: form.size + bulk, origin: centreOf(user), toward: at };
  }
  // A square lies on whole spaces, so one of an even side is centred on a corner.
  const isOnSpaces = form.shape === "square" && grid.kind === "square" && Number.isInteger(form.size);
  const snap = (value: number): number =>
    isOnSpaces ? Math.round(value - form.size / 2 - SLACK) + form.size / 2 : value;
  return { ...form, origin: { x: snap(at.x), y: snap(at.y), z: at.z }, toward: at };
}

function isInside({ shape, size, width, origin, toward, countsSteps }: Area, point: Point, grid: Grid): boolean {
  const offset = between(origin, point);
  if (shape === "square") return [offset.x, offset.y, offset.z].every((part) => Math.abs(part) <= size / 2 + SLACK);
  const straight = lengthOf(offset);
  const reach = countsSteps ? pathCost([origin, point], grid) : straight;
  if (shape === "burst") return reach <= size + SLACK;
  const aim = between(origin, toward);
  const along = (offset.x * aim.x + offset.y * aim.y + offset.z * aim.z) / lengthOf(aim);
  if (!(along > SLACK)) return false;
  if (shape === "cone") return reach <= size + SLACK && along >= straight * Math.cos(HALF_CONE) - SLACK;
  return (countsSteps ? reach : along) <= size + SLACK && straight ** 2 - along ** 2 <= (width / 2) ** 2 + SLACK;
}

/** How far a spot is moved off a wall that it lies on. */
const NUDGE = 0.04;

/** A spot that lies on a wall is moved just off it, to the side of a point if there is a way. */
export function besideWalls(spot: Point, walls: Walls, side?: Point): Point {
  if (!walls.hasAnyNear(spot, NUDGE / 4)) return spot;
  const around = range(8)
    .map((index) => ((index + 0.5) * Math.PI) / 4)
    .map((angle) => ({ x: spot.x + NUDGE * Math.cos(angle), y: spot.y + NUDGE * Math.sin(angle), z: spot.z }))
    .filter((point) => !walls.hasAnyNear(point, NUDGE / 4));
  const distanceOf = (point: Point): number => (side ? lengthOf(between(side, point)) : 0);
  around.sort((a, b) => distanceOf(a) - distanceOf(b));
  return around.find((point) => !side || !walls.blocks(side, point)) ?? around[0] ?? spot;
}

/** Where an area spreads from. For a square that is the spot that was aimed at, since its centre may be past a wall. */
export const sourceOf = ({ shape, origin, toward }: Area, walls: Walls): Point =>
  startsAtUser(shape) ? origin : besideWalls(toward, walls);

/** A token is caught when the centre of any of its spaces is inside, with no wall between that and the area's source. */
export function catches(area: Area, token: Footprint, grid: Grid, walls: Walls = NO_WALLS): boolean {
  if (!spacesOf(token, grid).some((space) => isInside(area, space, grid))) return false;
  if (walls.isEmpty) return true;
  const source = sourceOf(area, walls);
  return openSpacesOf(token, grid, walls).some((space) => isInside(area, space, grid) && !walls.blocks(source, space));
}
