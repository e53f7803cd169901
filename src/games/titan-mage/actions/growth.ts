/** A new character, a new level, and a new spell. */
import { copyOf, itemFromPack, itemsInPack, packId } from "../../../kernel/documents/packs.ts";
import type { ItemData } from "../../../kernel/documents/writes.ts";
import { changeCount, requireUnknown } from "../../../kernel/features/trade/trade.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { isBlank, oneLine, readChoice, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { changed, news, phrase } from "../../../kernel/rules/text.ts";
import { listOf, recordOf } from "../../../kernel/rules/values.ts";
import { namePatch, readName } from "../../../kernel/sheets/document-sheet.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { type Adventurer, adventurerOf, ownerOf } from "../models/adventurer.ts";
import { poolFigure } from "../models/figures.ts";
import { Feature, SpellItem } from "../models/items.ts";
import { CLASSES, type Magic, magicLimits, MAGICS, requireTwoStats, type Stat, STATS } from "../rules/character.ts";
import * as downtime from "../rules/downtime.ts";
import { requireKnowable } from "../rules/magic.ts";
import { readStat } from "./check.ts";

export const STARTING_WEAPONS = ["shortSword", "staff"] as const;

const readStats = (raw: unknown): Stat[] => listOf(raw ?? []).map(readStat);
const spellOf = (value: unknown): SpellItem => modelOf(SpellItem, value, phrase("TYPES.Item.titanSpell"));

export const classFeatures = async (): Promise<Feature[]> =>
  (await itemsInPack("titan-features")).map(itemModelOf).filter((item) => item instanceof Feature);

function gain(transaction: Transaction, adventurer: Adventurer, item: ItemData): void {
  transaction.createItem(adventurer, item);
  transaction.tell(adventurer, news("TI.Fact.gains", { name: item.name }));
}

function grantFeatures(transaction: Transaction, adventurer: Adventurer, features: Feature[]): void {
  const { class: calling, level } = transaction.state(adventurer);
  for (const feature of features.filter(
    (one) => calling && one.class === calling && one.level <= level && !adventurer.has(one.key),
  ))
    gain(transaction, adventurer, copyOf(feature.parent));
}

export interface Origin {
  calling: (typeof CLASSES)[number];
  magic: Magic | "";
  raised: Stat[];
  spells: SpellItem[];
}

/** On a scratch transaction it is the dialog's preview. */
export function begin(
  transaction: Transaction,
  adventurer: Adventurer,
  { calling, magic, raised, spells }: Origin,
  features: Feature[],
): void {
  if (adventurer.class || !adventurer.kind.isCharacter) refuse("TI.Refused.alreadyMade");
  if ((calling === "bereft") === Boolean(magic)) refuse(magic ? "TI.Refused.bereft" : "TI.Refused.needsMagic");
  requireTwoStats(
    raised,
    recordOf(STATS, () => 0),
  );
  const values = recordOf(STATS, (stat) => Number(raised.includes(stat)));
  const { known } = magicLimits(magic, 1, values.focus);
  if (spells.length > known) refuse("TI.Refused.known", { max: known });
  const pools = recordOf(["hp", "mp"], (pool) => poolFigure(adventurer, pool, 1, values).total);
  const full = recordOf(["hp", "mp"], (pool) => ({ value: pools[pool], max: pools[pool] }));
  transaction.apply(adventurer, (state) =>
    changed(
      state,
      { class: calling, magic, level: 1, stats: recordOf(STATS, (stat) => ({ value: values[stat] })), ...full },
      phrase("TI.Fact.begins", { ...pools, name: phrase(`TI.Class.${calling}`) }),
    ),
  );
  grantFeatures(transaction, adventurer, features);
  for (const spell of spells) {
    requireKnowable(spell, { magic, level: 1 });
    gain(transaction, adventurer, copyOf(spell.parent));
  }
}

export const create = macroAction("titanCreate", async (transaction, actor: unknown, options: unknown) => {
  const adventurer = adventurerOf(actor);
  const given = readOptions(options, ["name", "motivation", "class", "magic", "stats", "spells", "weapon"]);
  requireOwner(adventurer.parent, transaction.user);
  const origin: Origin = {
    calling: readChoice(given.class, phrase("TI.Field.class"), named(CLASSES, "TI.Class")),
    magic: isBlank(given.magic) ? "" : readChoice(given.magic, phrase("TI.Field.magic"), named(MAGICS, "TI.Magic")),
    raised: readStats(given.stats),
    spells: [...new Set(listOf(given.spells ?? []).map(spellOf))],
  };
  const weapon = await itemFromPack(
    "titan-equipment",
    packId(
      readChoice(given.weapon ?? "shortSword", phrase("TYPES.Item.titanWeapon"), named(STARTING_WEAPONS, "TI.Create")),
    ),
  );
  begin(transaction, adventurer, origin, await classFeatures());
  gain(transaction, adventurer, { ...weapon, system: { ...weapon.system, equipped: true } });
  transaction.documents.edit(
    adventurer.parent.uuid,
    namePatch(adventurer.parent, given.name ?? adventurer.parent.name),
  );
  transaction.documents.edit(adventurer.parent.uuid, {
    "system.motivation": oneLine(given.motivation ?? adventurer.motivation),
  });
  const speaker = { ...actorRef(adventurer.parent), name: readName(given.name ?? adventurer.parent.name) };
  return report(phrase("TI.Create.title"), "user-plus", { speaker });
});

/** There are no living expenses while training. `shells` is the GM's price for the last level. */
export function train(
  transaction: Transaction,
  adventurer: Adventurer,
  raised: Stat[],
  features: Feature[],
  shells: number | null,
): void {
  if (!adventurer.class || adventurer.isFallen) refuse("TI.Refused.notMade");
  transaction.apply(adventurer, (state) =>
    downtime.levelUp(state, raised, (level, stats) =>
      recordOf(["hp", "mp"], (pool) => poolFigure(adventurer, pool, level, stats).total),
    ),
  );
  const terms = downtime.training(adventurer.level + 1);
  if (!terms && !transaction.user.isGM) refuse("TI.Refused.lastLevel");
  if (terms) transaction.tell(adventurer, news("TI.Fact.trains", { months: terms.months }));
  changeCount(transaction, adventurer, -(terms?.shells ?? shells ?? 0));
  grantFeatures(transaction, adventurer, features);
  const { magic, level, stats } = transaction.state(adventurer);
  const count = magicLimits(magic, level, stats.focus.value).known - adventurer.itemsOf(SpellItem).length;
  if (count > 0) transaction.tell(adventurer, phrase("TI.Fact.mayLearn", { count }));
}

export const levelUp = macroAction("titanLevelUp", async (transaction, actor: unknown, options: unknown) => {
  const adventurer = adventurerOf(actor);
  requireOwner(adventurer.parent, transaction.user);
  const { stats, shells } = readOptions(options, ["stats", "shells"]);
  train(
    transaction,
    adventurer,
    readStats(stats),
    await classFeatures(),
    readWholeOr(null, shells, phrase("TI.Field.shells"), { min: 0, max: LIMITS.money }),
  );
  return report(phrase("TI.Town.levelUp"), "angles-up", { speaker: actorRef(adventurer.parent) });
});

/** With `forget`, it is the Spellwork of swapping one spell for another. */
export const learnSpell = macroAction(
  "titanLearnSpell",
  (transaction, actor: unknown, wanted: unknown, options?: unknown) => {
    const [adventurer, spell] = [adventurerOf(actor), spellOf(wanted)];
    const { forget } = readOptions(options, ["forget"]);
    const old = forget ? spellOf(forget) : undefined;
    requireOwner(adventurer.parent, transaction.user);
    requireUnknown(adventurer, spell);
    if (old && ownerOf(old) !== adventurer) refuse("KERNEL.Refused.gone", { name: old.name });
    if (old) {
      requireKnowable(spell, adventurer);
      transaction.deleteItem(adventurer, old.id);
      transaction.tell(adventurer, news("TI.Fact.forgets", { name: old.name }));
    } else {
      adventurer.admit(spell, 1);
    }
    gain(transaction, adventurer, copyOf(spell.parent));
    return report(phrase("TI.Town.learnSpell"), "book", { speaker: actorRef(adventurer.parent) });
  },
);
