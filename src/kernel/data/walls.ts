/** Reads a scene's walls into the terms of our geometry. It needs no canvas, since the writer may be viewing another scene. */
import {
  type MapBounds,
  isCutOff,
  type LengthUnit,
  numberAt,
  type Sense,
  type Terrain,
  type Wall,
  Walls,
} from "../rules/index.ts";
import { hooks, isOnLevel, levelOf } from "../utils/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { footprintOf, measuresAt, measuresOf, sceneOf, tokensApart } from "./map.ts";
import type { Target } from "./target.ts";

/** Foundry's numbers for what a wall does to sight, and for its sides. v14 renames the constants and keeps the numbers. */
const WALL_SIGHT = { none: 0, limited: 10, normal: 20, proximity: 30, distance: 40 } as const;
const WALL_SIDES = [undefined, "left", "right"] as const;

function plainWall({ _source: wall }: WallDocument, { size, distance }: Scene["grid"]): Wall {
  const [x1, y1, x2, y2] = wall.c;
  const sight = numberAt(wall, "sight");
  const threshold = numberAt(wall, "threshold.sight") / distance;
  return {
    ends: [x1 / size, y1 / size, x2 / size, y2 / size],
    stopsMove: wall.move !== CONST.WALL_MOVEMENT_TYPES.NONE,
    stopsSight: sight !== WALL_SIGHT.none,
    side: WALL_SIDES[numberAt(wall, "dir")],
    isOpen: wall.door !== CONST.WALL_DOOR_TYPES.NONE && wall.ds === CONST.WALL_DOOR_STATES.OPEN,
    isLimited: sight === WALL_SIGHT.limited,
    clearWithin: sight === WALL_SIGHT.proximity ? threshold : undefined,
    clearBeyond: sight === WALL_SIGHT.distance && threshold ? threshold : undefined,
  };
}

/** What has been read of one level of a scene. */
interface Reading {
  walls: Walls;
  terrains: Partial<Record<LengthUnit, Terrain>>;
}

let readings: WeakMap<Scene, Map<unknown, Reading>> | undefined;

/** Starts to keep readings, each until its scene or one of its walls is written. */
function watchScenes(): WeakMap<Scene, Map<unknown, Reading>> {
  const kept = new WeakMap<Scene, Map<unknown, Reading>>();
  for (const step of ["create", "update", "delete"])
    hooks().on(`${step}Wall`, ({ parent }: WallDocument) => void (parent && kept.delete(parent)));
  hooks().on("updateScene", (scene: Scene) => void kept.delete(scene));
  return kept;
}

function readingOf(scene: Scene, token: { _source: object } | undefined): Reading {
  readings ??= watchScenes();
  const level = levelOf(scene, token);
  const levels = readings.get(scene) ?? new Map<unknown, Reading>();
  const known = levels.get(level);
  if (known) return known;
  const walls = scene.walls.filter((wall) => isOnLevel(wall, level)).map((wall) => plainWall(wall, scene.grid));
  const reading = { walls: new Walls(walls), terrains: {} };
  readings.set(scene, levels.set(level, reading));
  return reading;
}

/** A scene's walls. On v14 they are those of a token's level, or else of the level that the scene opens on. */
export const wallsOn = (scene: Scene, token?: { _source: object }): Walls => readingOf(scene, token).walls;

export const wallsAround = (token: TokenDocument): Walls => wallsOn(sceneOf(token), token);

/** The picture's edges, without the padding around it. */
function boundsOf({ dimensions: { sceneX, sceneY, sceneWidth, sceneHeight }, grid: { size } }: Scene): MapBounds {
  return {
    left: sceneX / size,
    top: sceneY / size,
    right: (sceneX + sceneWidth) / size,
    bottom: (sceneY + sceneHeight) / size,
  };
}

/** A scene's grid, walls and bounds. It is the same object until any of them changes, so work on it can be kept. */
export function terrainOf(scene: Scene, unit: LengthUnit, token?: TokenDocument): Terrain {
  const { walls, terrains } = readingOf(scene, token);
  const { kind, diagonals } = measuresOf(scene, unit);
  if (terrains[unit]?.grid.diagonals === diagonals) return terrains[unit];
  return (terrains[unit] = { grid: { kind, diagonals }, walls, bounds: boundsOf(scene) });
}

/** Whether walls cut every line from one token to another on its scene. */
export function isWallBetween(from: TokenDocument, to: TokenDocument, sense: Sense = "move"): boolean {
  const walls = wallsAround(from);
  if (walls.isEmpty) return false;
  const measures = measuresAt(from);
  return isCutOff(footprintOf(from, measures), footprintOf(to, measures), measures, walls, sense);
}

/** Whether a wall or a shut door is in the way of an attack. It is not when the two are on different scenes. */
export function isBehindWall(user: ActorModel, target: Target): boolean {
  const tokens = tokensApart(user, target);
  return tokens !== undefined && isWallBetween(...tokens);
}

/** Whether walls leave one token a line of sight to another. Light, and whether the other is hidden, do not count. */
export const hasLineOfSight = (from: TokenDocument, to: TokenDocument): boolean =>
  from.parent === to.parent && !isWallBetween(from, to, "sight");
