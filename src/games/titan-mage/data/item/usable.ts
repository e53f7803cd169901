import { areaOf, ItemModel, meansCalled, meansOf, modelOf, withEffectKeys } from "../../../../kernel/data/index.ts";
import { actsOnHits, type Inflicted, inflictsAny, type RuleSource } from "../../../../kernel/engine/index.ts";
import { i18nText, picked, refuse, type Text } from "../../../../kernel/rules/index.ts";
import { localize } from "../../../../kernel/utils/index.ts";
import type { USINGS } from "../../rules/book.ts";
import { titanEffect } from "../../rules/effects.ts";
import { featureOf } from "../../rules/features.ts";
import type { TitanEffect } from "../../rules/state.ts";
import type { TitanMeans } from "../../rules/usage.ts";
import { ownerOf, TitanActorModel } from "../actor/creature.ts";
import { FeatureModel, GearModel, ShieldModel, SPELL_FIELDS, SpellModel, WeaponModel } from "./items.ts";
import { isUsedFeature, NO_USAGE, USE_FIELDS } from "./usage.ts";

export type Usable = SpellModel | FeatureModel | GearModel;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof SpellModel || item instanceof FeatureModel || (item instanceof GearModel && item.consumable);

/** A feature that is always in force has no rules for its own use, which only posts its text. */
const ownRulesOf = (item: Usable): RuleSource[] =>
  item instanceof FeatureModel && !isUsedFeature(item) ? [] : item.ruleSources();

export const worksAlone = (item: ItemModel): item is Usable | WeaponModel =>
  item instanceof WeaponModel ||
  (isUsable(item) &&
    Boolean(
      item.damage || item.healing || item.condition || inflictsAny(item.inflicts) || actsOnHits(ownRulesOf(item)),
    ));

/** A raised shield. With none named, it is the first that they hold. */
export function blockWith(creature: TitanActorModel, wanted?: ShieldModel): Inflicted<TitanEffect> | null {
  const shield = creature.inHand
    .filter((item) => item instanceof ShieldModel)
    .find(({ id }) => id === (wanted?.id ?? id));
  if (!shield) return null;
  const look = { name: localize("TI.Attack.blocking", { name: shield.name }), img: shield.parent.img };
  return titanEffect(look, { origin: shield.id, duration: { value: 1, unit: "turns" }, block: { ...shield.block } });
}

/** What a link or a plain chat roll describes. */
export const meansOfTrap = (title: Text, usage: Partial<TitanMeans>): TitanMeans => ({
  ...NO_USAGE,
  ...meansCalled(title),
  hasArea: false,
  key: "",
  isConsumable: false,
  spell: null,
  weapon: null,
  shield: null,
  ...usage,
});

const weaponWords = (range: number): string[] => ["weapon", "attack", range > 1 ? "ranged" : "melee"];

function wordFor(item: Usable): (typeof USINGS)[number] {
  if (item instanceof SpellModel) return item.magic === "runecast" ? "rune" : "spell";
  return item instanceof FeatureModel ? "ability" : "item";
}

/** What the engine reads of an item that is used. An actor stands for their attack with no weapon. */
export function meansFrom(source: ItemModel | TitanActorModel): TitanMeans {
  const blank = { ...meansOfTrap("", {}), title: undefined };
  if (source instanceof TitanActorModel) return { ...blank, using: weaponWords(1), weapon: { hands: 0, range: 1 } };
  const hasArea = Boolean(areaOf(source));
  if (source instanceof WeaponModel) {
    const { damage, hands, range, inflicts, ammunition } = source;
    return {
      ...blank,
      ...meansOf(source, inflicts, ammunition),
      hasArea,
      damage,
      damageKind: "weapon",
      using: weaponWords(range),
      weapon: { hands, range },
    };
  }
  const item = usableOf(source);
  const key = item instanceof FeatureModel ? featureOf(item.key) : "";
  return {
    ...blank,
    ...picked(item, USE_FIELDS),
    ...meansOf(item, item.inflicts),
    sources: ownRulesOf(item),
    using: item.damage ? [wordFor(item), "attack"] : [wordFor(item)],
    boon: withEffectKeys(structuredClone(item.boon)),
    hasArea,
    key,
    isConsumable: item instanceof GearModel,
    spell:
      item instanceof SpellModel
        ? {
            ...picked(item, SPELL_FIELDS),
            id: item.id,
            name: item.name,
            action: item.action,
            inUse: localize("TI.Cast.runeInUse", { name: item.name }),
          }
        : null,
    shield: key === "dualGuard" && item.parent.actor ? blockWith(ownerOf(item)) : null,
  };
}

export function usableOf(raw: unknown): Usable {
  const wanted = i18nText("TI.Wanted.usable");
  const item = modelOf(ItemModel, raw, wanted);
  return isUsable(item) ? item : refuse("KERNEL.Refused.wrongDocument", { wanted });
}
