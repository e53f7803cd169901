/** A new character, XP, and a new level. */
import { copyFor, type ItemModel, type PhysicalModel } from "../../../kernel/data/index.ts";
import { useFightEndOffer } from "../../../kernel/features/fight-end/index.ts";
import {
  finishCharacter,
  gainItem,
  type Identity,
  requireBlank,
  requireNextLevel,
} from "../../../kernel/features/new-character/index.ts";
import { i18nText, refuse, requireBudget, requireDistinctNames, sum } from "../../../kernel/rules/index.ts";
import {
  changeCount,
  definePublicAction,
  type Draft,
  report,
  requireUnknown,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, type ItemData, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { maximumsOf } from "../data/actor/maximums.ts";
import { ArmorModel, GearModel } from "../data/item/equipment.ts";
import { type PerkModel, RaceModel, type SpellModel } from "../data/item/traits.ts";
import { growth, skillName } from "../data/settings.ts";
import * as rules from "../rules/growth.ts";

/** What a character chooses, at the start or at a level. */
export interface GrowthChoices extends rules.Advances {
  perks: PerkModel[];
  spells: SpellModel[];
}

export interface NewCharacter extends GrowthChoices, Identity {
  /** An item, or a name of the table's own. */
  race: RaceModel | string;
  equipment: PhysicalModel[];
}

function learn(
  transaction: Transaction,
  creature: CreatureModel,
  { perks, spells }: GrowthChoices,
  allowed: number,
): void {
  requireBudget(rules.BUDGETS.picks, perks.length + spells.length, allowed);
  requireDistinctNames(
    [...perks, ...spells].map(({ name }) => name),
    "KERNEL.Refused.alreadyKnown",
  );
  for (const item of [...perks, ...spells]) {
    requireUnknown(creature, item);
    gainItem(transaction, creature, copyFor(transaction.user, item, creature.parent));
  }
}

/** Whatever can be held is in hand, and the best armor is on. */
export function asStartingGear(
  equipment: readonly PhysicalModel[],
): { item: PhysicalModel; system: { quantity: number; equipped: boolean } }[] {
  const [armor] = equipment.filter((item) => item instanceof ArmorModel).sort((a, b) => b.ar - a.ar);
  const isReady = (item: PhysicalModel): boolean =>
    item instanceof ArmorModel ? item === armor : item.isEquipment && !(item instanceof GearModel && item.consumable);
  return [...new Set(equipment)].map((item) => ({
    item,
    system: { quantity: equipment.filter((one) => one === item).length, equipped: isReady(item) },
  }));
}

export const create = definePublicAction("create", (transaction, creature: CreatureModel, choices: NewCharacter) => {
  const { race, equipment } = choices;
  const table = growth.get();
  const cost = sum(equipment.map(({ worth }) => worth));
  const copy = (item: ItemModel): ItemData => copyFor(transaction.user, item, creature.parent);
  requireBlank(transaction, creature);
  requireBudget(creature.label("gold"), cost, table.gold);
  transaction.apply(creature, (state) => rules.begin(state, choices, table, maximumsOf(creature), skillName));
  if (typeof race !== "string") {
    for (const { id } of creature.itemsOf(RaceModel)) transaction.deleteItem(creature, id);
    transaction.createItem(creature, copy(race));
  }
  learn(transaction, creature, choices, table.picks);
  for (const { item, system } of asStartingGear(equipment))
    gainItem(transaction, creature, { ...copy(item), system: { ...copy(item).system, ...system } });
  changeCount(transaction, creature, table.gold - cost);
  return finishCharacter(transaction, creature, choices, { race: typeof race === "string" ? race : "" });
});

export interface LevelChoices extends GrowthChoices {
  /** The level that they were chosen for, where a dialog has shown it. */
  level?: number;
}

/** On a scratch transaction it is the dialog's preview. */
export function takeLevel(transaction: Transaction, creature: CreatureModel, choices: LevelChoices): void {
  requireOwner(creature.parent, transaction.user);
  requireNextLevel(creature, choices.level);
  transaction.apply(creature, (state) =>
    rules.levelUp(state, choices, growth.get(), maximumsOf(creature), skillName, transaction.user.isGM),
  );
  learn(transaction, creature, choices, growth.get().levelPicks);
}

export const levelUp = definePublicAction("levelUp", (transaction, creature: CreatureModel, choices: LevelChoices) => {
  takeLevel(transaction, creature, choices);
  return report(i18nText("TM.Growth.levelUp"), "angles-up", { speaker: actorRef(creature.parent) });
});

function award(transaction: Transaction, creatures: CreatureModel[], amount: number, path: "xp" | "milestones"): Draft {
  requireGM(transaction.user);
  for (const creature of creatures) changeCount(transaction, creature, amount, path);
  return report(creatures[0]?.label(path) ?? refuse("KERNEL.Refused.nobodyChosen"), "star");
}

/** `card` is that of the fight's end, where the XP is awarded from one. */
export const awardXp = definePublicAction(
  "awardXp",
  (transaction, creatures: CreatureModel[], amount: number, card?: ChatMessage) => {
    useFightEndOffer(transaction, card, "award", i18nText("KERNEL.FightEnd.xp", { amount }));
    return award(transaction, creatures, amount, "xp");
  },
);

export const awardLevel = definePublicAction("awardLevel", (transaction, creatures: CreatureModel[]) =>
  award(transaction, creatures, 1, "milestones"),
);
