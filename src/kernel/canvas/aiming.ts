import {
  type ActorModel,
  areaOf,
  centreOfToken,
  distinctTargets,
  footprintOf,
  isAroundUser,
  type ItemModel,
  type Measures,
  measuresOf,
  type ModelOf,
  modelsOf,
  pointAt,
  type Position,
  type Target,
  tokenOf,
  wallsOn,
} from "../data/index.ts";
import type { PlacedArea } from "../engine/index.ts";
import {
  aimArea,
  type Area,
  besideWalls,
  between,
  catches,
  centreOf,
  i18nText,
  isRecord,
  lengthOf,
  refuse,
  SLACK,
  spacesOf,
  startsAtUser,
  type Walls,
} from "../rules/index.ts";
import { readTargets, readToken } from "./selection.ts";

/** Whom an action is aimed at, and the area that caught them, if one did. */
export interface Aim<Model extends ActorModel> {
  targets: Target<Model>[];
  area?: PlacedArea | undefined;
}

export function placeArea(
  item: ItemModel,
  user: TokenDocument | undefined,
  scene: Scene,
  at: TokenDocument | Position,
): PlacedArea {
  const { shape, size, width, rounds } = areaOf(item) ?? refuse("KERNEL.Refused.noArea", { name: item.name });
  const measures = measuresOf(scene, item.kind.lengthUnit);
  const own = user?.parent === scene ? spacesOf(footprintOf(user, measures), measures) : [];
  const sparesUser = startsAtUser(shape) || (isAroundUser(item) && own.length > 0);
  if (sparesUser && !own.length) refuse("KERNEL.Refused.areaNeedsToken", { name: item.name });
  const aimed =
    at instanceof TokenDocument
      ? centreOfToken(at, measures)
      : pointAt({ elevation: user?._source.elevation, ...at }, measures);
  const point = sparesUser && !startsAtUser(shape) ? centreOf(own) : aimed;
  if (startsAtUser(shape) && lengthOf(between(centreOf(own), point)) < SLACK)
    refuse("KERNEL.Refused.noDirection", { name: item.name });
  const form = {
    shape,
    size: size / measures.length,
    width: width ? width / measures.length : 1,
    countsSteps: measures.unit === "tiles",
  };
  const area = aimArea(form, own, point, measures);
  const side = own.length ? centreOf(own) : undefined;
  return {
    ...area,
    // A spot on a wall would spread to both sides of it.
    toward: startsAtUser(shape)
      ? area.toward
      : besideWalls(area.toward, wallsOn(scene, own.length ? user : undefined), side),
    scene: scene.id ?? "",
    user: user?.id ?? "",
    sparesUser,
    rounds,
  };
}

export const measuresOfArea = (area: Area, scene: Scene): Measures =>
  measuresOf(scene, area.countsSteps ? "tiles" : "metres");

/** On v14 an area lies on its user's level. */
export const wallsOfArea = (area: PlacedArea, scene: Scene): Walls => wallsOn(scene, scene.tokens.get(area.user));

/** The tokens in an area, whether they are hidden or not. */
export function tokensIn(area: PlacedArea): TokenDocument[] {
  const scene = game.scenes.get(area.scene);
  if (!scene) return [];
  const measures = measuresOfArea(area, scene);
  const walls = wallsOfArea(area, scene);
  return scene.tokens.filter(
    (token) =>
      !(area.sparesUser && token.id === area.user) && catches(area, footprintOf(token, measures), measures, walls),
  );
}

/** Everyone in an area who has not fallen. */
export const caughtIn = <Model extends ActorModel>(area: PlacedArea, kind: ModelOf<Model>): Target<Model>[] =>
  tokensIn(area).flatMap((token) =>
    modelsOf(kind, [token.actor]).flatMap((model) => (model.isFallen ? [] : { model, token })),
  );

/** What a macro gives as `targets` and `at`. With `at`, the item's area decides. */
export function readAim<Model extends ActorModel>(
  item: ItemModel | undefined,
  { targets, at }: { targets?: unknown; at?: unknown },
  kind: ModelOf<Model>,
  read: (value: unknown) => Model,
): Aim<Model> {
  if (at === undefined) return { targets: readTargets(targets, kind, read) };
  if (!item) refuse("KERNEL.Refused.noArea", { name: i18nText("KERNEL.Sheet.unarmed") });
  if (targets !== undefined) refuse("KERNEL.Refused.atAndTargets");
  const isPoint = isRecord(at) && Object.getPrototypeOf(at) === Object.prototype;
  if (isPoint && ![at.x, at.y, at.elevation ?? 0].every(Number.isFinite)) refuse("KERNEL.Refused.point");
  const aimed = isPoint ? (at as unknown as Position) : readToken(at);
  const { actor } = item.parent;
  const user = actor ? tokenOf(actor, aimed instanceof TokenDocument ? aimed.parent : canvas.scene) : undefined;
  const scene =
    (aimed instanceof TokenDocument ? aimed.parent : (user?.parent ?? canvas.scene)) ??
    refuse("KERNEL.Refused.noScene");
  const area = placeArea(item, user, scene, aimed);
  return { area, targets: distinctTargets(caughtIn(area, kind)) };
}

/** Readers for the two options that `readAim` takes. */
export const AIM_OPTIONS = { targets: (raw: unknown) => raw, at: (raw: unknown) => raw };
