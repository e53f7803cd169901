/** The shape that is drawn for an area. Every length here is in grid spaces. */
import { type Area, HALF_CONE, sourceOf } from "./areas.ts";
import { type Point, type Segment, SLACK } from "./geometry.ts";
import { range } from "./values.ts";
import { CLEARANCE, distanceToSegment, faces, NO_WALLS, type Walls } from "./walls.ts";

type Corner = [x: number, y: number];

const CORNERS_OF_A_CIRCLE = 48;

/** A ray is cast this far to each side of a corner, in radians, to find what lies behind it. */
const BESIDE = 1e-5;

/** A corner this near to the line between its neighbours adds nothing. */
const FLAT = 1e-4;

function wholeOutlineOf({ shape, size, width, origin, toward, countsSteps }: Area): Corner[] {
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

const sidesOf = (corners: Corner[]): Segment[] =>
  corners.map((corner, index) => [...(corners.at(index - 1) ?? corner), ...corner]);

/** How many times its own length a vector goes from a point before it meets a segment. It is NaN if it never does. */
function shareTo(x: number, y: number, across: number, down: number, [x1, y1, x2, y2]: Segment): number {
  const turn = across * (y2 - y1) - down * (x2 - x1);
  const along = ((x1 - x) * down - (y1 - y) * across) / turn;
  const share = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / turn;
  return Math.abs(turn) > 1e-12 && share >= 0 && along >= -1e-9 && along <= 1 + 1e-9 ? share : NaN;
}

/** The ends of some segments, and where they cross. */
const cornersAmong = (segments: Segment[]): Corner[] =>
  segments.flatMap(([x1, y1, x2, y2], index): Corner[] => [
    [x1, y1],
    [x2, y2],
    ...segments
      .slice(0, index)
      .map((other) => shareTo(x1, y1, x2 - x1, y2 - y1, other))
      .filter((share) => share <= 1)
      .map((share): Corner => [x1 + share * (x2 - x1), y1 + share * (y2 - y1)]),
  ]);

/** A wall is drawn a little longer than it is, so that no sliver of the shape shows through a joint. */
function sealed([x1, y1, x2, y2]: Segment): Segment {
  const more = CLEARANCE / 2 / Math.hypot(x2 - x1, y2 - y1);
  const across = (x2 - x1) * more;
  const down = (y2 - y1) * more;
  return [x1 - across, y1 - down, x2 + across, y2 + down];
}

function withoutFlatCorners(corners: Corner[]): Corner[] {
  const kept: Corner[] = [];
  corners.forEach((corner, index) => {
    const before = kept.at(-1) ?? corners.at(-1) ?? corner;
    const after = corners[index + 1] ?? kept[0] ?? corner;
    if (!kept.length || distanceToSegment(...corner, ...before, ...after) > FLAT) kept.push(corner);
  });
  return kept;
}

/** Sweeps a ray round a point of a convex shape. Each ends at the shape's edge or at the first wall. */
function clipped(whole: Corner[], { x, y }: Point, walls: Segment[]): Corner[] {
  const sides = sidesOf(whole);
  const angles = cornersAmong([...sides, ...walls])
    .map((corner) => Math.atan2(corner[1] - y, corner[0] - x))
    .flatMap((angle) => [angle - BESIDE, angle + BESIDE])
    .map((angle) => Math.atan2(Math.sin(angle), Math.cos(angle)))
    .sort((a, b) => a - b);
  const ends = angles.map((angle): Corner => {
    const across = Math.cos(angle);
    const down = Math.sin(angle);
    const edge = Math.max(...sides.map((side) => shareTo(x, y, across, down, side) || 0));
    const length = walls.reduce((least, wall) => Math.min(least, shareTo(x, y, across, down, wall) || least), edge);
    return [x + across * length, y + down * length];
  });
  return withoutFlatCorners(ends);
}

/** The corners of an area as it is seen from above, without what walls keep it from. */
export function outlineOf(area: Area, walls: Walls = NO_WALLS): Corner[] {
  const whole = wholeOutlineOf(area);
  const source = sourceOf(area, walls);
  const reach = Math.max(...whole.map(([x, y]) => Math.hypot(x - source.x, y - source.y)));
  const inTheWay = walls.near(source, reach - SLACK).filter((wall) => faces(wall, source));
  const segments = inTheWay.map(({ ends }) => sealed(ends));
  return segments.length ? clipped(whole, source, segments) : whole;
}
