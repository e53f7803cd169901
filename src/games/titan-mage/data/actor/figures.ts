/** The derived numbers, each as the parts that explain it. */
import { clamp, i18nText, LIMITS, sum, type Text } from "../../../../kernel/rules/index.ts";
import { part, poolMaximum, statName } from "../../rules/character.ts";
import type { Guard } from "../../rules/damage.ts";
import { armorDefense, blockDefense, speedOf } from "../../rules/equipment.ts";
import { conditionName } from "../../rules/health.ts";
import { EquipmentModel, WoundModel } from "../item/items.ts";
import type { TitanActorModel } from "./creature.ts";

export interface Figure {
  total: number;
  parts: { name: Text; value: number }[];
}

const EFFECTS = i18nText("KERNEL.Sheet.effects");

function figure(parts: Figure["parts"], settle = (values: number[]): number => Math.max(0, sum(values))): Figure {
  return { total: settle(parts.map(({ value }) => value)), parts: parts.filter(({ value }, index) => value || !index) };
}

/** An active rune counts only when it is paid for. */
const fromBoons = (creature: TitanActorModel, key: "defense" | "resistance" | "speed"): Figure["parts"] =>
  creature.liveBoons
    .filter(({ rune }) => rune === undefined)
    .map((boon) => ({ name: boon.name, value: boon[key] ?? 0 }));

const own = (creature: TitanActorModel, key: "defense" | "resistance" | "speed"): Figure["parts"] => [
  { name: i18nText("TI.Sheet.base"), value: creature[key].base },
  { name: EFFECTS, value: creature[key].bonus },
  ...fromBoons(creature, key),
];

export function poolFigure(
  creature: TitanActorModel,
  pool: "hp" | "mp",
  level = creature.level,
  stats = creature.storedStats,
): Figure {
  const { base, bonus } = creature[pool];
  const stat = pool === "hp" ? "power" : "focus";
  const formula =
    base === null
      ? { name: i18nText("TI.Sheet.poolFormula", { stat: statName(stat) }), value: poolMaximum(level, stats[stat]) }
      : { name: i18nText("TI.Sheet.base"), value: base };
  const scars = pool === "hp" ? creature.itemsOf(WoundModel).find(({ halvesHp }) => halvesHp) : undefined;
  const parts = [
    formula,
    ...(scars ? [{ name: scars.name, value: part(formula.value, 2) - formula.value }] : []),
    { name: EFFECTS, value: bonus },
  ];
  return figure(parts, (values) => clamp(sum(values), pool === "hp" ? 1 : 0, LIMITS.pool));
}

export function defenseFigure(creature: TitanActorModel): Figure {
  if (creature.conditions.paralyzed) return figure([{ name: conditionName("paralyzed"), value: 0 }]);
  const { armor, stats } = creature;
  const blocks = creature.liveBoons.flatMap(({ name, block }) =>
    block ? { name, value: blockDefense(block, armor, stats.reflex.total) } : [],
  );
  return figure([
    ...own(creature, "defense"),
    ...(armor ? [{ name: armor.name, value: armorDefense(armor, stats.reflex.total) }] : []),
    ...blocks,
  ]);
}

export const resistanceFigure = (creature: TitanActorModel): Figure =>
  figure([
    ...own(creature, "resistance"),
    { name: i18nText("TI.Actor.FIELDS.spirited.label"), value: creature.spirited },
  ]);

export function speedFigure(creature: TitanActorModel): Figure {
  const burdens = [
    ...creature.itemsOf(WoundModel),
    ...creature.itemsOf(EquipmentModel).filter((item) => creature.benefitsFrom(item)),
  ].map(({ name, speedPenalty }) => ({ name, value: -speedPenalty }));
  const blocks = creature.liveBoons.map(({ name, block }) => ({ name, value: block?.speed ?? 0 }));
  const usual = figure([...own(creature, "speed"), ...burdens, ...blocks]);
  const total = speedOf([usual.total], Boolean(creature.conditions.exhausted));
  return total === usual.total
    ? usual
    : { total, parts: [...usual.parts, { name: conditionName("exhausted"), value: total - usual.total }] };
}

/** Without Spirited Defense, which each hit finds as the one before it left it. */
export function guardOf(creature: TitanActorModel): Guard {
  return {
    defense: defenseFigure(creature).total,
    resistance: figure(own(creature, "resistance")).total,
    block: creature.liveBoons.find(({ block }) => block)?.block?.effect,
  };
}
