/** The range and the area of whatever can be used. */
import type { AreaForm } from "../engine/index.ts";
import {
  type AreaShape,
  choice,
  group,
  i18nText,
  integer,
  lengthText,
  LIMITS,
  measure,
  SHAPES,
  type Spec,
  startsAtUser,
  type Text,
  type Values,
} from "../rules/index.ts";
import type { ItemModel } from "./item-model.ts";
import { mayHave } from "./schema.ts";

export const areaField = () =>
  group({
    shape: choice(["", ...SHAPES], "KERNEL.Area.Shape"),
    size: measure(LIMITS.area, 3) as Spec<number>,
    /** A line's. It is one space unless it is set. */
    width: measure(LIMITS.area),
    /** How long it stays on the map. */
    rounds: integer(0, LIMITS.pool),
  });

export const REACH_FIELDS = { range: measure(LIMITS.pool), area: areaField() };

type Reach = Values<typeof REACH_FIELDS>;

export type ItemArea = Reach["area"];

export const rangeOf = (item: ItemModel): number | null => mayHave<Reach>(item).range ?? null;

export function areaOf(item: ItemModel): (ItemArea & { shape: AreaShape }) | undefined {
  const { area } = mayHave<Reach>(item);
  return area?.shape ? { ...area, shape: area.shape } : undefined;
}

/** "4 m burst", or nothing. */
export function areaText(item: ItemModel): Text {
  const area = areaOf(item);
  return area ? i18nText(`KERNEL.Area.Text.${area.shape}`, { size: lengthText(area.size, item.kind.lengthUnit) }) : "";
}

/** "15 m", or nothing where the range is unknown or means nothing. */
export function rangeText(item: ItemModel): Text {
  const range = startsAtUser(areaOf(item)?.shape ?? "") ? null : rangeOf(item);
  if (range === null) return "";
  return range ? lengthText(range, item.kind.lengthUnit) : i18nText("KERNEL.Area.self");
}

/** An item's area as the tactics aim it. */
export function areaFormOf(item: ItemModel): AreaForm | null {
  const area = areaOf(item);
  return area ? { ...area, countsSteps: item.kind.lengthUnit === "tiles", isAround: isAroundUser(item) } : null;
}

/** A burst or a square with a range of 0 is around its user. */
export const isAroundUser = (item: ItemModel): boolean =>
  rangeOf(item) === 0 && !startsAtUser(areaOf(item)?.shape ?? "");
