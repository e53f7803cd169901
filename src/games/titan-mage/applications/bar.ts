/** Titan Mage's part of the action bar. */
import { Form } from "../../../kernel/applications/index.ts";
import { aimOf, type BarAction, type BarRules, itemAction, type QuickUse } from "../../../kernel/config/index.ts";
import { ItemModel, modelOf, plain, UNARMED } from "../../../kernel/data/index.ts";
import { i18nText, isOneOf } from "../../../kernel/rules/index.ts";
import { markAction } from "../actions/turns.ts";
import { attack, rangeOfUse, use, uses } from "../actions/use.ts";
import { ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import { FeatureModel, SpellModel, WeaponModel } from "../data/item/items.ts";
import { isUsable, meansFrom } from "../data/item/usable.ts";
import { isUsedFeature } from "../data/item/usage.ts";
import { attackRunes } from "../rules/amounts.ts";
import { isInVain } from "../rules/casting.ts";
import { rulesIn } from "../rules/effects.ts";
import { ACTIONS } from "../rules/turn.ts";
import { isHelpful, isRune, USUAL_CHOICES } from "../rules/usage.ts";
import { canOffhand } from "../rules/weapon-attack.ts";
import { readyItems, workOut } from "./sheets/uses.ts";

function askOnBar(form: Form, weapon: WeaponModel): object {
  const attacker = plain(ownerOf(weapon));
  const runes = attackRunes(attacker).filter(({ item: { name, system } }) =>
    form.check(system.origin, name, false, i18nText("TI.Tag.mp", { mp: system.rune ?? 0 })),
  );
  return {
    offhand: canOffhand(attacker, meansFrom(weapon)) && form.check("offhand", i18nText("TI.Attack.offhand")),
    runes: runes.map((rune) => rulesIn(rune).origin),
  };
}

const askForSurroundings = (form: Form, { surroundings: needs }: SpellModel): object => ({
  surroundings: form.check("surroundings", i18nText("TI.Cast.surroundings", { needs })),
});

/** What is unidentified, would be in vain, or has no one target, is for the dialog. */
function aimOfItem(item: ItemModel): BarAction["aim"] {
  if (item instanceof WeaponModel) return { at: "foes", range: rangeOfUse(item) };
  if (!isUsable(item) || item.isUnreadable) return undefined;
  const means = meansFrom(item);
  if (isInVain(plain(ownerOf(item)), means) || ["revive", "reanimate", "pull"].includes(item.special)) return undefined;
  return { at: item.self || isRune(means) ? "self" : isHelpful(means) ? "friends" : "foes", range: item.range };
}

function actionOf(item: ItemModel): BarAction {
  const price = item instanceof SpellModel ? i18nText("TI.Tag.mp", { mp: item.mp }) : undefined;
  return {
    ...itemAction(item, workOut(item).numbers, price),
    aim: aimOfItem(item),
    ...(item instanceof WeaponModel && { ask: (form) => askOnBar(form, item) }),
    ...(item instanceof SpellModel && item.surroundings && { ask: (form) => askForSurroundings(form, item) }),
  };
}

const sourceOf = ({ user, key }: QuickUse<TitanActorModel>): ItemModel | TitanActorModel =>
  key === UNARMED ? user : modelOf(ItemModel, user.parent.items.get(key), i18nText("KERNEL.Wanted.owned"));

export const barRules: BarRules<TitanActorModel> = {
  actionsOf: (creature) =>
    readyItems(creature)
      .filter((item) => !(item instanceof FeatureModel) || isUsedFeature(item))
      .map(actionOf),
  use(all, isPlanned) {
    const [first, ...others] = all;
    const source = sourceOf(first);
    const options = { ...first.choices, ...aimOf(all), others: others.map(sourceOf), isPlanned };
    return (source instanceof WeaponModel || source === first.user ? attack : use)(source, options);
  },
  canShareCard: (one) => uses.canShareCard(sourceOf(one), { ...USUAL_CHOICES, ...one.choices }),
  mark: (creature, kind, isSpent) => isOneOf(ACTIONS, kind) && markAction(creature, kind, isSpent),
};
