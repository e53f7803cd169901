/** A new character, a new level, and a new spell. */
import { copyFor, itemModelOf } from "../../../kernel/data/index.ts";
import {
  finishCharacter,
  gainItem,
  type Identity,
  requireNextLevel,
} from "../../../kernel/features/new-character/index.ts";
import { changed, i18nText, publicLine, recordOf, refuse } from "../../../kernel/rules/index.ts";
import {
  changeCount,
  definePublicAction,
  report,
  requireUnknown,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, copyOf, itemFromPack, itemsInPack, packId, requireOwner } from "../../../kernel/utils/index.ts";
import { ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import { poolFigure } from "../data/actor/figures.ts";
import { FeatureModel, SpellModel } from "../data/item/items.ts";
import { type CLASSES, type Magic, magicLimits, requireTwoStats, type Stat, STATS } from "../rules/character.ts";
import { magicLimitsOf } from "../rules/limits.ts";
import { requireKnowable } from "../rules/magic.ts";
import { paidFor } from "./downtime.ts";
import * as downtime from "../rules/downtime.ts";

export const STARTING_WEAPONS = ["shortSword", "staff"] as const;

export const classFeatures = async (): Promise<FeatureModel[]> =>
  (await itemsInPack("titan-features")).map(itemModelOf).filter((item) => item instanceof FeatureModel);

function grantFeatures(transaction: Transaction, creature: TitanActorModel, features: FeatureModel[]): void {
  const { class: characterClass, level } = transaction.state(creature);
  const held = creature.itemsOf(FeatureModel).map(({ key }) => key);
  for (const feature of features.filter(
    (one) => characterClass && one.class === characterClass && one.level <= level && !held.includes(one.key),
  ))
    gainItem(transaction, creature, copyOf(feature.parent));
}

export interface NewCharacter {
  class: (typeof CLASSES)[number];
  magic: Magic | "";
  /** The two stats to raise. */
  stats: Stat[];
  spells: SpellModel[];
}

/** On a scratch transaction it is the dialog's preview. */
export function startCharacter(
  transaction: Transaction,
  creature: TitanActorModel,
  { class: characterClass, magic, stats: raised, spells }: NewCharacter,
  features: FeatureModel[],
): void {
  if (creature.class || !creature.kind.isCharacter) refuse("TI.Refused.alreadyMade");
  if ((characterClass === "bereft") === Boolean(magic)) refuse(magic ? "TI.Refused.bereft" : "TI.Refused.needsMagic");
  requireTwoStats(
    raised,
    recordOf(STATS, () => 0),
  );
  const values = recordOf(STATS, (stat) => Number(raised.includes(stat)));
  const { known } = magicLimits(magic, 1, values.focus);
  if (spells.length > known) refuse("TI.Refused.known", { max: known });
  const pools = recordOf(["hp", "mp"], (pool) => poolFigure(creature, pool, 1, values).total);
  const full = recordOf(["hp", "mp"], (pool) => ({ value: pools[pool], max: pools[pool] }));
  transaction.apply(creature, (state) =>
    changed(
      state,
      { class: characterClass, magic, level: 1, stats: recordOf(STATS, (stat) => ({ value: values[stat] })), ...full },
      i18nText("TI.Fact.begins", { ...pools, name: i18nText(`TI.Class.${characterClass}`) }),
    ),
  );
  grantFeatures(transaction, creature, features);
  for (const spell of spells) {
    requireKnowable(spell, { magic, level: 1 });
    gainItem(transaction, creature, copyFor(transaction.user, spell, creature.parent));
  }
}

export interface CreateOptions extends NewCharacter, Identity {
  motivation: string | undefined;
  weapon: (typeof STARTING_WEAPONS)[number];
}

export const create = definePublicAction(
  "titanCreate",
  async (transaction, creature: TitanActorModel, options: CreateOptions) => {
    requireOwner(creature.parent, transaction.user);
    const weapon = await itemFromPack("titan-equipment", packId(options.weapon));
    startCharacter(transaction, creature, options, await classFeatures());
    gainItem(transaction, creature, { ...weapon, system: { ...weapon.system, equipped: true } });
    return finishCharacter(transaction, creature, options, { motivation: options.motivation ?? creature.motivation });
  },
);

/** There are no living expenses while training. `shells` is the GM's price for the last level. */
export function train(
  transaction: Transaction,
  creature: TitanActorModel,
  raised: Stat[],
  features: FeatureModel[],
  shells: number | null,
): void {
  if (!creature.class || creature.isFallen) refuse("TI.Refused.notMade");
  transaction.apply(creature, (state) =>
    downtime.levelUp(state, raised, (level, stats) =>
      recordOf(["hp", "mp"], (pool) => poolFigure(creature, pool, level, stats).total),
    ),
  );
  const terms = downtime.training(creature.level + 1);
  if (!terms && !transaction.user.isGM) refuse("TI.Refused.lastLevel");
  if (terms) transaction.addFacts(creature, publicLine("TI.Fact.trains", { months: terms.months }));
  changeCount(
    transaction,
    creature,
    -(terms ? paidFor(transaction, creature, "trainingPercent", terms.shells) : (shells ?? 0)),
  );
  grantFeatures(transaction, creature, features);
  const count = magicLimitsOf(transaction.state(creature)).known - creature.itemsOf(SpellModel).length;
  if (count > 0) transaction.addFacts(creature, i18nText("TI.Fact.mayLearn", { count }));
}

export const levelUp = definePublicAction(
  "titanLevelUp",
  async (
    transaction,
    creature: TitanActorModel,
    { stats, shells, level }: { stats: Stat[]; shells: number | null; level?: number },
  ) => {
    requireOwner(creature.parent, transaction.user);
    requireNextLevel(creature, level);
    train(transaction, creature, stats, await classFeatures(), shells);
    return report(i18nText("TI.Town.levelUp"), "angles-up", { speaker: actorRef(creature.parent) });
  },
);

/** With `forget`, it is the Spellwork of swapping one spell for another. */
export const learnSpell = definePublicAction(
  "titanLearnSpell",
  (transaction, creature: TitanActorModel, spell: SpellModel, { forget: old }: { forget: SpellModel | undefined }) => {
    requireOwner(creature.parent, transaction.user);
    requireUnknown(creature, spell);
    if (old && ownerOf(old) !== creature) refuse("KERNEL.Refused.gone", { name: old.name });
    if (old) {
      requireKnowable(spell, creature);
      transaction.deleteItem(creature, old.id);
      transaction.addFacts(creature, publicLine("TI.Fact.forgets", { name: old.name }));
    } else {
      creature.admit(spell, 1);
    }
    gainItem(transaction, creature, copyFor(transaction.user, spell, creature.parent));
    return report(i18nText("TI.Town.learnSpell"), "book", { speaker: actorRef(creature.parent) });
  },
);
