/** Where a push or a pull takes someone. Lengths are in spaces. */
import {
  between,
  centreOf,
  type Footprint,
  isWithin,
  middleOfPlace,
  pushedPath,
  SLACK,
  spacesBetween,
  spacesOf,
  type Terrain,
} from "../rules/index.ts";

/** The places that they pass, up to a wall, another creature or the edge. Below 0, `spaces` pulls them towards the pusher. */
export function pathOfPush(
  { grid, walls, bounds }: Terrain,
  start: Footprint,
  pusher: Footprint,
  spaces: number,
  others: readonly Footprint[],
): Footprint[] {
  const isOpen = (last: Footprint, next: Footprint): boolean =>
    (!bounds || isWithin(next, bounds, grid)) &&
    !walls.stopsStep(middleOfPlace(last, grid), middleOfPlace(next, grid)) &&
    others.every((other) => spacesBetween(next, other, grid) >= 1 - SLACK);
  const own = centreOf(spacesOf(start, grid));
  const theirs = centreOf(spacesOf(pusher, grid));
  const direction = spaces > 0 ? between(theirs, own) : between(own, theirs);
  return pushedPath(start, direction, Math.max(1, Math.abs(spaces)), grid, isOpen);
}
