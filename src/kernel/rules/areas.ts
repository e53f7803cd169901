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

const HALF_CONE = Math.PI / 4;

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

/** A token is caught when the centre of any of its spaces is inside. */
export const catches = (area: Area, token: Footprint, grid: Grid): boolean =>
  spacesOf(token, grid).some((space) => isInside(area, space, grid));

const CORNERS_OF_A_CIRCLE = 48;

/** The corners of an area as it is seen from above. */
export function outlineOf({ shape, size, width, origin, toward, countsSteps }: Area): [x: number, y: number][] {
  const facing = shape === "square" ? 0 : Math.atan2(toward.y - origin.y, toward.x - origin.x);
  const at = (ahead: number, aside: number): [number, number] => [
    origin.x + ahead * Math.cos(facing) - aside * Math.sin(facing),
    origin.y + ahead * Math.sin(facing) + aside * Math.cos(facing),
  ];
  // A counted reach takes in diagonal spaces whose centres are a little further off.
  const reach = countsSteps ? size + 0.5 : size;
  const arc = (half: number, corners: number): [number, number][] =>
    range(corners + 1)
      .map((corner) => half * ((2 * corner) / corners - 1))
      .map((angle) => at(reach * Math.cos(angle), reach * Math.sin(angle)));
  switch (shape) {
    case "burst":
      return arc(Math.PI, CORNERS_OF_A_CIRCLE).slice(1);
    case "cone":
      return [at(0, 0), ...arc(HALF_CONE, CORNERS_OF_A_CIRCLE / 4)];
    case "line":
      return [at(0, -width / 2), at(reach, -width / 2), at(reach, width / 2), at(0, width / 2)];
    case "square":
      return [at(-size / 2, -size / 2), at(size / 2, -size / 2), at(size / 2, size / 2), at(-size / 2, size / 2)];
  }
}
