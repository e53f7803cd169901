/** Lengths and areas as people write them. */
import { type AreaShape, SHAPES } from "./areas.ts";
import { LIMITS } from "./limits.ts";
import { type Bounds, normalize, within } from "./parsing.ts";
import { refuse } from "./refusal.ts";
import { i18nText, type Text } from "./text.ts";

export type LengthUnit = "metres" | "tiles";

const METRES: [RegExp, number][] = [
  [/^(m|mt|met(er|re)s?|tiles?|squares?|spaces?)?$/, 1],
  [/^(ft|feet|foot|')$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** How many metres a unit is, by its name. */
export const metresIn = (unit: string): number | undefined =>
  METRES.find(([names]) => names.test(normalize(unit).toLowerCase().replace(/\.$/, "")))?.[1];

export const toTenths = (value: number): number => Math.round(value * 10) / 10;

const NAMED_RANGES = new Map([
  ["self", 0],
  ["touch", 1],
  ["melee", 1],
]);

/** "15", "15 m", "4,5m", "30 ft" or "Touch", in metres. Nothing, where it is none of those. */
export function parseLength(raw: unknown): number | undefined {
  const text = normalize(raw).toLowerCase();
  const [, whole = "", decimals = "0", unit = ""] =
    /^\+?(\d{1,3}(?:,\d{3})+|\d+)(?:[.,](\d{1,2}))? ?-?(\D*)$/.exec(text) ?? [];
  const metres = whole ? metresIn(unit) : undefined;
  return metres ? toTenths(Number(`${whole.replaceAll(",", "")}.${decimals}`) * metres) : NAMED_RANGES.get(text);
}

/** A length that an item's range can hold. */
export const parseRange = (raw: unknown): number | undefined =>
  [parseLength(raw)].find((length = Infinity) => length <= LIMITS.pool);

export function readLength(raw: unknown, label: Text, bounds: Bounds): number {
  return within(
    parseLength(raw) ?? refuse("KERNEL.Refused.length", { label, text: normalize(raw).slice(0, 40) }),
    label,
    bounds,
  );
}

const SHAPE_WORDS: Record<AreaShape, RegExp> = {
  burst: /\b(burst|radius|sphere|circle|blast)\b/g,
  cone: /\bcone\b/g,
  line: /\b(line|ray|beam)\b/g,
  square: /\b(square|cube)\b/g,
};

/** "4 m radius", "cone, 6m" or "10 x 2 m line". Nothing, where there is any doubt. */
export function parseArea(raw: unknown): { shape: AreaShape; size: number; width: number | null } | undefined {
  const text = normalize(raw).toLowerCase();
  const [shape, other] = SHAPES.filter((one) => text.match(SHAPE_WORDS[one]));
  if (!shape || other) return undefined;
  const [first = "", second] = text
    .replace(SHAPE_WORDS[shape], "")
    .replace(/\b(of|an?)\b|^\W+|[:,]( |$)/g, " ")
    .split(/[x×]/);
  const unit = second && !/\p{L}/u.test(first) ? second.replace(/[\d.,]/g, "") : "";
  const size = parseLength(first + unit);
  const width = second === undefined ? null : parseLength(second);
  const isSound = width === null || shape === "line" || (shape === "square" && width === size);
  return size && size <= LIMITS.area && width !== undefined && isSound
    ? { shape, size, width: shape === "line" ? width : null }
    : undefined;
}

export const lengthText = (count: number, unit: LengthUnit): Text => i18nText(`KERNEL.Length.${unit}`, { count });
