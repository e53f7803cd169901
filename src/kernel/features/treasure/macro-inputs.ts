/** Reads what a macro passes to fill a place or to disguise an item. */
import { modelOf, PhysicalModel, readName } from "../../data/index.ts";
import {
  flagReaders,
  i18nText,
  ifGiven,
  isBlank,
  LIMITS,
  listOf,
  oneLine,
  readAmount,
  readEach,
  readInteger,
  readIntegerOr,
  readOptions,
  readPicture,
  TREASURE_LIMITS,
} from "../../rules/index.ts";
import { paragraphsOf } from "../../utils/index.ts";
import { type Filling, requireFewEnough } from "./fill.ts";
import type { Disguise } from "./identify.ts";
import { isTable } from "./tables.ts";

/** `source` is a roll table or its UUID, or some items. */
export function readFilling(source: unknown, options: unknown): Filling {
  if (isTable(source) || typeof source === "string") {
    const draws = (raw: unknown): string =>
      readAmount(isBlank(raw) ? 1 : raw, i18nText("KERNEL.Treasure.draws"), TREASURE_LIMITS.draws);
    return {
      table: isTable(source) ? source.uuid : source,
      ...readEach(options, { draws, ...flagReaders("unidentified") }),
    };
  }
  readOptions(options, []);
  requireFewEnough(listOf(source).length);
  return { items: listOf(source).map((item) => modelOf(PhysicalModel, item, i18nText("KERNEL.Wanted.filling"))) };
}

/** A difficulty of null leaves it to the GM, and whatever is left out is the usual. */
export function readDisguise(options: unknown): Partial<Disguise> {
  const read = readEach(options, {
    name: ifGiven(readName),
    img: ifGiven(readPicture),
    description: ifGiven((raw) => paragraphsOf(typeof raw === "string" ? raw : oneLine(raw))),
    price: ifGiven((raw) => readInteger(raw, i18nText("KERNEL.Treasure.falsePrice"), { min: 0, max: LIMITS.money })),
    difficulty: (raw) =>
      raw === undefined
        ? undefined
        : readIntegerOr(null, raw, i18nText("KERNEL.Item.FIELDS.truth.difficulty.label"), { min: 0, max: LIMITS.stat }),
  });
  return Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined));
}
