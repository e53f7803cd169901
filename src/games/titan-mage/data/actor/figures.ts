/** The derived numbers, each as the parts that explain it. */
import { type ActorModel, type ItemModel, plain, sharesOfMaximum } from "../../../../kernel/data/index.ts";
import { exceptionIn } from "../../../../kernel/engine/index.ts";
import { boundedMaximum, i18nText, sum, type Text } from "../../../../kernel/rules/index.ts";
import { BOOK } from "../../rules/book.ts";
import { part, poolMaximum, type Stat, statName } from "../../rules/character.ts";
import { blockShare, gearOf, guardOf, modifiersOn, type TitanItem, type Traits } from "../../rules/creature.ts";
import { effectsWith } from "../../rules/effects.ts";
import { armorDefense } from "../../rules/equipment.ts";
import { conditionName } from "../../rules/health.ts";
import { currentSpeed } from "../../rules/speed.ts";
import type { State } from "../../rules/state.ts";
import { type ArmorModel, EquipmentModel, WoundModel } from "../item/items.ts";

export interface Figure {
  total: number;
  parts: { name: Text; value: number }[];
}

/** What the figures read of an actor. */
interface Figured
  extends
    ActorModel,
    Pick<State, "level" | "conditions" | "spirited">,
    Record<"defense" | "resistance" | "speed", { base: number; bonus: number }>,
    Record<"hp" | "mp", { base: number | null; bonus: number }> {
  storedStats: Record<Stat, number>;
  stats: Record<Stat, { total: number }>;
  armor: ArmorModel | undefined;
  state(): State;
  traits(): Traits;
  plainItem(item: ItemModel): TitanItem;
}

const EFFECTS = i18nText("KERNEL.Sheet.effects");

function figure(parts: Figure["parts"], settle = (values: number[]): number => Math.max(0, sum(values))): Figure {
  return { total: settle(parts.map(({ value }) => value)), parts: parts.filter(({ value }, index) => value || !index) };
}

function ruledParts(creature: Figured, key: "defense" | "resistance" | "speed"): Figure["parts"] {
  const own = plain(creature);
  const blocks = effectsWith(own.state, ({ block }) => block);
  return [
    ...modifiersOn(own, key).map(({ name, value }) => ({ name, value })),
    ...blocks.map((effect) => ({ name: effect.item.name, value: blockShare(effect, key, gearOf(own)) })),
  ];
}

const own = (creature: Figured, key: "defense" | "resistance" | "speed"): Figure["parts"] => [
  { name: i18nText("TI.Sheet.base"), value: creature[key].base },
  { name: EFFECTS, value: creature[key].bonus },
  ...ruledParts(creature, key),
];

export function poolFigure(
  creature: Figured,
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
    ...sharesOfMaximum(creature, pool).map(({ name, value }) => ({ name, value })),
  ];
  return figure(parts, (values) => boundedMaximum(pool, sum(values)));
}

/** The total is the one that a hit meets. */
function guardFigure(creature: Figured, kind: "defense" | "resistance", parts: Figure["parts"]): Figure {
  const target = plain(creature);
  return figure(parts, () => guardOf(target.state, gearOf(target))[kind]);
}

export function defenseFigure(creature: Figured): Figure {
  if (creature.conditions.paralyzed) return figure([{ name: conditionName("paralyzed"), value: 0 }]);
  const { armor, stats } = creature;
  return guardFigure(creature, "defense", [
    ...own(creature, "defense"),
    ...(armor ? [{ name: armor.name, value: armorDefense(armor, stats.reflex.total) }] : []),
  ]);
}

export const resistanceFigure = (creature: Figured): Figure => {
  const spirited = {
    name: exceptionIn(BOOK, creature.state(), "spiritedPercent").name ?? creature.labelAt("spirited"),
    value: creature.spirited,
  };
  return guardFigure(creature, "resistance", [...own(creature, "resistance"), spirited]);
};

export function speedFigure(creature: Figured): Figure {
  const burdens = [
    ...creature.itemsOf(WoundModel),
    ...creature.itemsOf(EquipmentModel).filter((item) => creature.benefitsFrom(item)),
  ].map(({ name, speedPenalty }) => ({ name, value: -speedPenalty }));
  const { name = i18nText("KERNEL.Rule.table"), value: isLight } = exceptionIn(
    BOOK,
    creature.state(),
    "ignoresArmorSpeed",
  );
  const relief = { name, value: isLight * (creature.armor?.speedPenalty ?? 0) };
  const usual = figure([...own(creature, "speed"), ...burdens, relief]);
  const total = currentSpeed(plain(creature));
  return total === usual.total
    ? usual
    : { total, parts: [...usual.parts, { name: conditionName("exhausted"), value: total - usual.total }] };
}
