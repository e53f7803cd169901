/** A rule moves a token. It stops at a wall, at another creature and at the edge of the scene. */
import { footprintOf, measuresAt, othersAround, pointAt, sceneOf, wallsAround } from "../data/index.ts";
import {
  between,
  centreOf,
  type Footprint,
  middleOfPlace,
  pathCost,
  type Point,
  pushedPath,
  SLACK,
  spacesBetween,
  spacesOf,
} from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";

/** Returns how far it went, in its game's unit. Below 0, `distance` pulls it towards the other. */
export function pushToken(
  transaction: Transaction,
  token: TokenDocument | undefined,
  from: TokenDocument | undefined,
  distance: number,
): number {
  if (!token || token.parent !== from?.parent) return 0;
  const scene = sceneOf(token);
  const measures = measuresAt(token);
  // An earlier push of this action has not been written yet.
  const placeOfToken = (one: TokenDocument): Footprint => ({
    ...footprintOf(one, measures),
    ...pointAt({ ...one._source, ...transaction.documents.get(one.uuid) }, measures),
  });
  const centre = (place: Footprint): Point => centreOf(spacesOf(place, measures));
  // Someone whom the players cannot see must not stop it, since that would give them away.
  const others = othersAround(token).flatMap(([other, { isFallen }]) =>
    isFallen || other.hidden ? [] : placeOfToken(other),
  );
  const { width, height } = scene.dimensions;
  const isOpen = (last: Footprint, next: Footprint): boolean =>
    Math.min(
      next.x,
      next.y,
      width / measures.pixels - next.x - next.width,
      height / measures.pixels - next.y - next.height,
    ) > -SLACK &&
    !wallsAround(token).stopsStep(middleOfPlace(last, measures), middleOfPlace(next, measures)) &&
    others.every((other) => spacesBetween(next, other, measures) >= 1 - SLACK);
  const start = placeOfToken(token);
  const ends = [centre(placeOfToken(from)), centre(start)] as const;
  const direction = distance > 0 ? between(...ends) : between(ends[1], ends[0]);
  const end = pushedPath(start, direction, Math.max(1, Math.abs(distance) / measures.length), measures, isOpen).at(-1);
  if (!end) return 0;
  transaction.allowDocument(token.uuid);
  transaction.documents.edit(token.uuid, {
    x: Math.round(end.x * measures.pixels),
    y: Math.round(end.y * measures.pixels),
  });
  return Number((pathCost([start, end], measures) * measures.length).toFixed(2));
}
