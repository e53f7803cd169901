/** The derived numbers, each as the parts that explain it. */
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { clamp, sum } from "../../../kernel/rules/values.ts";
import { part, poolMaximum, statName } from "../rules/character.ts";
import type { Guard } from "../rules/damage.ts";
import { armorDefense, blockDefense, speedOf } from "../rules/equipment.ts";
import { conditionName } from "../rules/health.ts";
import type { Adventurer } from "./adventurer.ts";
import { Equipment, WoundItem } from "./items.ts";

export interface Figure {
  total: number;
  parts: { name: Text; value: number }[];
}

const EFFECTS = phrase("KERNEL.Sheet.effects");

function figure(parts: Figure["parts"], settle = (values: number[]): number => Math.max(0, sum(values))): Figure {
  return { total: settle(parts.map(({ value }) => value)), parts: parts.filter(({ value }, index) => value || !index) };
}

/** An active rune counts only when it is paid for. */
const fromBoons = (adventurer: Adventurer, key: "defense" | "resistance" | "speed"): Figure["parts"] =>
  adventurer.liveBoons
    .filter(({ rune }) => rune === undefined)
    .map((boon) => ({ name: boon.name, value: boon[key] ?? 0 }));

const own = (adventurer: Adventurer, key: "defense" | "resistance" | "speed"): Figure["parts"] => [
  { name: phrase("TI.Sheet.base"), value: adventurer[key].base },
  { name: EFFECTS, value: adventurer[key].bonus },
  ...fromBoons(adventurer, key),
];

export function poolFigure(
  adventurer: Adventurer,
  pool: "hp" | "mp",
  level = adventurer.level,
  stats = adventurer.storedStats,
): Figure {
  const { base, bonus } = adventurer[pool];
  const stat = pool === "hp" ? "power" : "focus";
  const formula =
    base === null
      ? { name: phrase("TI.Sheet.poolFormula", { stat: statName(stat) }), value: poolMaximum(level, stats[stat]) }
      : { name: phrase("TI.Sheet.base"), value: base };
  const scars = pool === "hp" ? adventurer.itemsOf(WoundItem).find(({ halvesHp }) => halvesHp) : undefined;
  const parts = [
    formula,
    ...(scars ? [{ name: scars.name, value: part(formula.value, 2) - formula.value }] : []),
    { name: EFFECTS, value: bonus },
  ];
  return figure(parts, (values) => clamp(sum(values), pool === "hp" ? 1 : 0, LIMITS.pool));
}

export function defenseFigure(adventurer: Adventurer): Figure {
  if (adventurer.conditions.paralyzed) return figure([{ name: conditionName("paralyzed"), value: 0 }]);
  const { armor, stats } = adventurer;
  const blocks = adventurer.liveBoons.flatMap(({ name, block }) =>
    block ? { name, value: blockDefense(block, armor, stats.reflex.total) } : [],
  );
  return figure([
    ...own(adventurer, "defense"),
    ...(armor ? [{ name: armor.name, value: armorDefense(armor, stats.reflex.total) }] : []),
    ...blocks,
  ]);
}

export const resistanceFigure = (adventurer: Adventurer): Figure =>
  figure([...own(adventurer, "resistance"), { name: phrase("TI.Field.spirited"), value: adventurer.spirited }]);

export function speedFigure(adventurer: Adventurer): Figure {
  const burdens = [
    ...adventurer.itemsOf(WoundItem),
    ...adventurer.itemsOf(Equipment).filter((item) => adventurer.benefitsFrom(item)),
  ].map(({ name, speedPenalty }) => ({ name, value: -speedPenalty }));
  const blocks = adventurer.liveBoons.map(({ name, block }) => ({ name, value: block?.speed ?? 0 }));
  const usual = figure([...own(adventurer, "speed"), ...burdens, ...blocks]);
  const total = speedOf([usual.total], Boolean(adventurer.conditions.exhausted));
  return total === usual.total
    ? usual
    : { total, parts: [...usual.parts, { name: conditionName("exhausted"), value: total - usual.total }] };
}

/** Without Spirited Defense, which each hit finds as the one before it left it. */
export function guardOf(adventurer: Adventurer): Guard {
  return {
    defense: defenseFigure(adventurer).total,
    resistance: figure(own(adventurer, "resistance")).total,
    block: adventurer.liveBoons.find(({ block }) => block)?.block?.effect,
  };
}
