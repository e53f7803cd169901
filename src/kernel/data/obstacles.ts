/** What keeps a use from its target on the map. The dialogs warn of it, and a row that has one does not settle. */
import type { PlacedArea } from "../engine/index.ts";
import { openSpacesOf, spacesBetween, toTenths } from "../rules/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { distanceBetween, footprintOf, measuresAt, tokenOf, tokensApart } from "./map.ts";
import { areNeighbours } from "./nearby.ts";
import type { Target } from "./target.ts";
import { isWallBetween, wallsAround } from "./walls.ts";

export type Obstacle = "far" | "wall";

/** Scenes are often drawn in feet, where 30 of them are a little over 9 m. */
const LEEWAY = 1.02;

/** Whoever stands next to the user is in range. Nothing is in the way of the user, or of someone on another scene. */
export function obstacleTo(user: ActorModel, range: number | null, target: Target): Obstacle | undefined {
  const tokens = target.model.parent === user.parent ? undefined : tokensApart(user, target);
  if (!tokens) return undefined;
  if (isWallBetween(...tokens)) return "wall";
  const isFar = range !== null && distanceBetween(...tokens) > range * LEEWAY && !(range && areNeighbours(...tokens));
  return isFar ? "far" : undefined;
}

/** From a token to the spot that an area is aimed at, in its game's unit. */
export function distanceToArea(user: TokenDocument, { toward }: PlacedArea): number {
  const measures = measuresAt(user);
  const spot = { x: toward.x - 0.5, y: toward.y - 0.5, z: toward.z, width: 1, height: 1 };
  return toTenths(spacesBetween(footprintOf(user, measures), spot, measures) * measures.length);
}

/** What is in the way of an area's centre. Nothing is, where it starts at its user or lies around them. */
export function obstacleToArea(user: ActorModel, range: number | null, area: PlacedArea): Obstacle | undefined {
  const scene = game.scenes.get(area.scene);
  const token = scene?.tokens.get(area.user) ?? tokenOf(user.parent, scene);
  if (area.sparesUser || !token || token.parent !== scene) return undefined;
  const measures = measuresAt(token);
  const walls = wallsAround(token);
  const spaces = openSpacesOf(footprintOf(token, measures), measures, walls);
  if (spaces.every((space) => walls.blocks(space, area.toward))) return "wall";
  return range !== null && distanceToArea(token, area) > range ? "far" : undefined;
}
