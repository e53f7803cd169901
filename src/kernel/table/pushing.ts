/** A rule moves a token. It stops at a wall, at another creature and at the edge of the scene. */
import { footprintOf, measuresAt, othersAround, pointAt, sceneOf, wallsAround } from "../data/index.ts";
import { pathOfPush } from "../engine/index.ts";
import { type Footprint, pathCost } from "../rules/index.ts";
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
  // Someone whom the players cannot see must not stop it, since that would give them away.
  const others = othersAround(token).flatMap(([other, { isFallen }]) =>
    isFallen || other.hidden ? [] : placeOfToken(other),
  );
  const { width, height } = scene.dimensions;
  const bounds = { left: 0, top: 0, right: width / measures.pixels, bottom: height / measures.pixels };
  const terrain = { grid: measures, walls: wallsAround(token), bounds };
  const start = placeOfToken(token);
  const end = pathOfPush(terrain, start, placeOfToken(from), distance / measures.length, others).at(-1);
  if (!end) return 0;
  transaction.allowDocument(token.uuid);
  transaction.documents.edit(token.uuid, {
    x: Math.round(end.x * measures.pixels),
    y: Math.round(end.y * measures.pixels),
  });
  return Number((pathCost([start, end], measures) * measures.length).toFixed(2));
}
