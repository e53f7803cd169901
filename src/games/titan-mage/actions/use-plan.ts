/** What using a spell, a feature, a potion or a piece of gear costs, and whom it reaches. */
import { plainText } from "../../../kernel/documents/prose.ts";
import { takeFromStack } from "../../../kernel/features/trade/trade.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import type { Scope } from "../../../kernel/rules/formula.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { eachOnce } from "../../../kernel/table/selection.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import type { DeedData } from "../data/message.ts";
import { type Adventurer, Foe, ownerOf } from "../models/adventurer.ts";
import { boonOf } from "../models/effect.ts";
import { Feature, Gear, SpellItem } from "../models/items.ts";
import { activateRune, cast, type Casting, favorLength, pay } from "../rules/magic.ts";
import type { Boon, Result, State } from "../rules/state.ts";
import { useFeature } from "../rules/turn.ts";
import { blockBoon, requireAble } from "./attack.ts";
import { bareDeed, requireReach } from "./rows.ts";

export type Usable = SpellItem | Feature | Gear;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof SpellItem || item instanceof Feature || (item instanceof Gear && item.consumable);

const keyOf = (item: Usable): string => (item instanceof Feature ? item.key : "");

/** Whether it is meant for a friend, so that the foe who is still targeted does not get it. */
export const isHelpful = (item: Usable): boolean =>
  !item.self &&
  !item.damage &&
  !item.condition &&
  !isRune(item) &&
  Boolean(item.healing || item.special === "cleanse" || item.boon.lasts || keyOf(item) === "dualGuard");

/** How many it can be aimed at. A bomb may catch several, but one potion or kit helps one. */
export function reachOf(item: Usable): number | undefined {
  const isDose = item instanceof Gear && !item.damage && !item.condition;
  return isDose || item.special === "revive" || ["engage", "dualGuard"].includes(keyOf(item))
    ? 1
    : (item.mostTargets ?? undefined);
}

export interface Using extends Casting {
  /** The caster's word that a sourcery's surroundings are there. */
  surroundings: boolean;
}

export const isRune = (item: Usable): item is SpellItem & { magic: "runecast" } =>
  item instanceof SpellItem && item.magic === "runecast";

/** Clicking a rune activates it, and clicking an active one pays for a use. */
function useRune(state: State, rune: SpellItem, caster: Adventurer): Result {
  const active = state.boons.find(({ id }) => id === rune.id);
  if (active)
    return (active.damage ?? active.defense ?? active.resistance)
      ? refuse("TI.Refused.runeActive", { name: rune.name })
      : pay(state, "mp", rune.mp);
  return activateRune(state, { ...boonOf(rune, rune.id, rune.name, caster.scope), rune: rune.mp }, caster.limits);
}

function payFor(transaction: Transaction, item: Usable, using: Using): void {
  const user = ownerOf(item);
  requireAble(user, transaction.user);
  transaction.relyOnItem(item);
  if (item instanceof SpellItem) {
    if (item.surroundings && !using.surroundings)
      refuse("TI.Refused.surroundings", { name: item.name, needs: item.surroundings });
    if (!item.variable && (using.extraMp || using.extraSouls)) refuse("TI.Refused.fixedCost", { name: item.name });
    const missing = user.hp.max - user.hp.value;
    if (item.self && item.healing === "extra" && using.extraMp > missing) refuse("TI.Refused.overheal", { missing });
    return transaction.apply(user, (state) =>
      item.magic === "runecast" ? useRune(state, item, user) : cast(state, item, using, user.limits),
    );
  }
  if (item instanceof Gear) takeFromStack(transaction, user, item, 1);
  if (item instanceof Feature && item.uses === 0) refuse("TI.Refused.noUses", { name: item.name });
  if (item instanceof Feature && item.uses) transaction.editItem(user, item, { uses: item.uses - 1 });
  transaction.apply(user, (state) => useFeature(state, keyOf(item), item.action));
}

/** Dual Guard covers both until the Tactician's own next turn, whoever acts first. */
function dualGuard(user: Adventurer): Boon {
  const { combat, round } = user.state().turn;
  return { ...blockBoon(user), ...(combat && { lasts: "combat", holds: { caster: user.parent.uuid, round } }) };
}

function engagement(item: Usable, [target]: Adventurer[]): Boon {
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
function lastingEffect(item: Usable, scope: Scope, targets: Adventurer[]): Boon | null {
  const user = ownerOf(item);
  if (keyOf(item) === "dualGuard") return dualGuard(user);
  if (keyOf(item) === "engage") return engagement(item, targets);
  const boon = boonOf(item, item.id, item.name, scope);
  if (!(item instanceof SpellItem) || item.magic !== "caller" || item.healing || item.condition || item.boon.hours)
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
    (!(item instanceof SpellItem && item.variable) &&
      wanted.length > 0 &&
      wanted.every((key) => !boon[key] || boon[key] === "0"))
  );
}

export const revivable = (targets: Adventurer[]): Adventurer[] =>
  targets.filter(({ life }) => life.state === "incapacitated");

/** Those who get a row on the card. */
function recipients(item: Usable, { boon }: DeedData, targets: Adventurer[]): Adventurer[] {
  const user = ownerOf(item);
  const key = keyOf(item);
  const isForOthers = Boolean(item.damage || item.condition || item.gate);
  if (!isForOthers && !item.healing && !item.special && !boon) return [];
  if (item.self || key === "engage") return [user];
  if (key === "dualGuard") return eachOnce([user, ...targets.slice(0, 1)]);
  // What revives is used up, so it needs someone to revive.
  if (item.special === "revive") return [revivable(targets)[0] ?? refuse("TI.Refused.notIncapacitated")];
  const tooLarge =
    ["shove", "charge"].includes(key) && targets.find((target) => target instanceof Foe && target.size === "large");
  if (tooLarge) refuse("TI.Refused.tooLarge", { name: actorRef(tooLarge.parent) });
  requireReach(targets.length, item.damage ? item.hits : 0, reachOf(item));
  return targets.length || isForOthers ? targets : [user];
}

/** Takes what a use costs, and returns its card without the dice, and who will be on it. On a scratch transaction it is the dialog's preview. */
export function prepareUse(
  transaction: Transaction,
  item: Usable,
  using: Using,
  targets: Adventurer[],
): [DeedData, Adventurer[]] {
  const user = ownerOf(item);
  payFor(transaction, item, using);
  if (isInVain(item)) transaction.tell(user, phrase("TI.Fact.inVain", { name: item.name }));
  const bare = bareDeed(actorRef(user.parent), item.name, {
    img: item.parent.img ?? undefined,
    text: plainText(item.description),
  });
  if (isRune(item)) return [bare, []];
  const { combat, round } = user.state().turn;
  const reach = keyOf(item) === "dualGuard" ? 2 : reachOf(item);
  const deed: DeedData = {
    ...bare,
    ...(reach === 1 ? { single: true } : { mostTargets: reach }),
    special: item.special,
    condition: item.condition
      ? { key: item.condition, level: item.conditionLevel, ...(item.untilNextTurn && combat && { round }) }
      : null,
    boon: lastingEffect(item, { ...user.scope, extra: using.extraMp }, targets),
  };
  return [deed, recipients(item, deed, targets)];
}
