/** What using a spell, a feature, a potion or a piece of gear costs, and whom it reaches. */
import {
  areaOf,
  asTarget,
  distinctTargets,
  inflictsAny,
  type ItemModel,
  modelsIn,
  type PlacedArea,
  type Target,
} from "../../../kernel/data/index.ts";
import { i18nText, refuse, type Scope } from "../../../kernel/rules/index.ts";
import { spendCharge } from "../../../kernel/table/index.ts";
import { takeFromStack, type Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, plainText } from "../../../kernel/utils/index.ts";
import { FoeModel, ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import { boonOf } from "../data/item/effect.ts";
import { FeatureModel, GearModel, SpellModel, WeaponModel } from "../data/item/items.ts";
import type { UseData } from "../data/message.ts";
import { readFormula } from "../rules/formula.ts";
import { activateRune, cast, type Casting, favorLength, pay } from "../rules/magic.ts";
import type { Boon, Result, State } from "../rules/state.ts";
import { useFeature } from "../rules/turn.ts";
import { reanimate } from "./reanimate.ts";
import { blockBoon, requireAble } from "./roll-attack.ts";
import { blankUse, requireReach } from "./targets.ts";

export type Usable = SpellModel | FeatureModel | GearModel;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof SpellModel || item instanceof FeatureModel || (item instanceof GearModel && item.consumable);

export const worksAlone = (item: ItemModel): item is Usable | WeaponModel =>
  item instanceof WeaponModel ||
  (isUsable(item) && Boolean(item.damage || item.healing || item.condition || inflictsAny(item.inflicts)));

const keyOf = (item: Usable): string => (item instanceof FeatureModel ? item.key : "");

/** Whether it is meant for a friend, so that the foe who is still targeted does not get it. */
export const isHelpful = (item: Usable): boolean =>
  !item.self &&
  !item.damage &&
  !item.condition &&
  !isRune(item) &&
  Boolean(item.healing || item.special === "cleanse" || item.boon.lasts || keyOf(item) === "dualGuard");

/** How many it can be aimed at. A bomb may catch several, but one potion or kit helps one. */
export function reachOf(item: Usable): number | undefined {
  const isDose = item instanceof GearModel && !item.damage && !item.condition && !areaOf(item);
  return isDose || ["revive", "reanimate"].includes(item.special) || ["engage", "dualGuard"].includes(keyOf(item))
    ? 1
    : (item.mostTargets ?? undefined);
}

export interface UseChoices extends Casting {
  /** The caster's word that a sourcery's surroundings are there. */
  surroundings: boolean;
  area?: PlacedArea | undefined;
}

export const isRune = (item: Usable): item is SpellModel & { magic: "runecast" } =>
  item instanceof SpellModel && item.magic === "runecast";

/** Clicking a rune activates it, and clicking an active one pays for a use. */
function useRune(state: State, rune: SpellModel, caster: TitanActorModel): Result {
  const active = state.boons.find(({ id }) => id === rune.id);
  if (active)
    return (active.damage ?? active.defense ?? active.resistance)
      ? refuse("TI.Refused.runeActive", { name: rune.name })
      : pay(state, "mp", rune.mp);
  return activateRune(state, { ...boonOf(rune, rune.id, rune.name, caster.scope), rune: rune.mp }, caster.limits);
}

function payFor(transaction: Transaction, item: Usable, choices: UseChoices): void {
  const user = ownerOf(item);
  requireAble(user, transaction.user);
  transaction.relyOnItem(item);
  spendCharge(transaction, user, item);
  if (item instanceof SpellModel) {
    if (item.surroundings && !choices.surroundings)
      refuse("TI.Refused.surroundings", { name: item.name, needs: item.surroundings });
    if (!item.variable && (choices.extraMp || choices.extraSouls)) refuse("TI.Refused.fixedCost", { name: item.name });
    const missing = user.hp.max - user.hp.value;
    if (item.self && item.healing === "extra" && choices.extraMp > missing) refuse("TI.Refused.overheal", { missing });
    return transaction.apply(user, (state) =>
      item.magic === "runecast" ? useRune(state, item, user) : cast(state, item, choices, user.limits),
    );
  }
  if (item instanceof GearModel) takeFromStack(transaction, user, item, 1);
  if (item instanceof FeatureModel && item.uses === 0) refuse("TI.Refused.noUses", { name: item.name });
  if (item instanceof FeatureModel && item.uses) transaction.editItem(user, item, { uses: item.uses - 1 });
  transaction.apply(user, (state) => useFeature(state, keyOf(item), item.action));
}

/** Dual Guard covers both until the Tactician's own next turn, whoever acts first. */
function dualGuard(user: TitanActorModel): Boon {
  const { combat, round } = user.state().turn;
  return { ...blockBoon(user), ...(combat && { lasts: "combat", holds: { caster: user.parent.uuid, round } }) };
}

function engagement(item: Usable, [target]: TitanActorModel[]): Boon {
  const enemy = actorRef((target ?? refuse("TI.Refused.noTarget")).parent);
  return {
    id: item.id,
    name: enemy.hidden ? item.name : `${item.name} (${enemy.name})`,
    lasts: "turn",
    turns: 1,
    until: null,
    engaged: enemy.uuid,
  };
}

/** Every favor is kept track of, even one that changes no number. */
function lastingEffect(item: Usable, scope: Scope, targets: TitanActorModel[]): Boon | null {
  const user = ownerOf(item);
  if (keyOf(item) === "dualGuard") return dualGuard(user);
  if (keyOf(item) === "engage") return engagement(item, targets);
  const boon = boonOf(item, item.id, item.name, scope);
  if (!(item instanceof SpellModel) || item.magic !== "caller" || item.healing || item.condition || item.boon.hours)
    return boon.lasts ? boon : null;
  const length = favorLength(user.state(), user.stats.presence.total);
  return length && { ...boon, ...length };
}

/** Whether the numbers that it is cast for come to nothing for this user, as most do at Presence 0. */
export function isInVain(item: Usable): boolean {
  if (!item.boon.lasts || isRune(item)) return false;
  const boon = lastingEffect(item, ownerOf(item).scope, [ownerOf(item)]);
  const wanted = (["defense", "resistance", "speed", "damage"] as const).filter((key) => item.boon[key]);
  return (
    !boon ||
    (!(item instanceof SpellModel && item.variable) &&
      wanted.length > 0 &&
      wanted.every((key) => !boon[key] || boon[key] === "0"))
  );
}

export const revivable = (targets: Target<TitanActorModel>[]): Target<TitanActorModel>[] =>
  targets.filter(({ model }) => model.life.state === "incapacitated");

/** Those who get a row on the card. */
function recipients(item: Usable, { boon }: UseData, targets: Target<TitanActorModel>[]): Target<TitanActorModel>[] {
  const user = asTarget(ownerOf(item));
  const key = keyOf(item);
  const isForOthers = Boolean(item.damage || item.condition || item.gate || inflictsAny(item.inflicts));
  if (item.special === "reanimate") return [];
  if (!isForOthers && !item.healing && !item.special && !boon) return [];
  if (item.self || key === "engage") return [user];
  if (key === "dualGuard") return distinctTargets([user, ...targets.slice(0, 1)]);
  // What revives is used up, so it needs someone to revive.
  if (item.special === "revive") return [revivable(targets)[0] ?? refuse("TI.Refused.notIncapacitated")];
  const tooLarge =
    ["shove", "charge"].includes(key) &&
    modelsIn(targets).find((target) => target instanceof FoeModel && target.size === "large");
  if (tooLarge) refuse("TI.Refused.tooLarge", { name: actorRef(tooLarge.parent) });
  requireReach(targets.length, item.damage ? item.hits : 0, reachOf(item));
  return targets.length || isForOthers ? targets : [user];
}

/** Takes what a use costs, and returns its card without the dice, and who will be on it. On a scratch transaction it is the dialog's preview. */
export function prepareUse(
  transaction: Transaction,
  item: Usable,
  choices: UseChoices,
  targets: Target<TitanActorModel>[],
): [UseData, Target<TitanActorModel>[]] {
  const user = ownerOf(item);
  payFor(transaction, item, choices);
  if (isInVain(item)) transaction.addFacts(user, i18nText("TI.Fact.inVain", { name: item.name }));
  const bare = blankUse(actorRef(user.parent), item.name, {
    img: item.parent.img ?? undefined,
    text: plainText(item.description),
  });
  if (isRune(item)) return [bare, []];
  const { combat, round } = user.state().turn;
  const turns = readFormula(item.conditionTurns, user.scope).flat;
  if (item.special === "reanimate") reanimate(transaction, item, targets, choices.extraSouls);
  const reach = keyOf(item) === "dualGuard" ? 2 : reachOf(item);
  const useData: UseData = {
    ...bare,
    ...(reach === 1 ? { single: true } : { mostTargets: reach }),
    area: choices.area,
    special: item.special === "reanimate" ? "" : item.special,
    ...(item.save.stat && { save: { ...item.save, stat: item.save.stat } }),
    condition: item.condition
      ? {
          key: item.condition,
          level: item.conditionLevel,
          ...(item.untilNextTurn ? combat && { round } : turns > 0 && { turns }),
        }
      : null,
    boon: lastingEffect(item, { ...user.scope, extra: choices.extraMp }, modelsIn(targets)),
  };
  return [useData, recipients(item, useData, targets)];
}
