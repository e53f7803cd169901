/** Casting a spell, and using a feature, a potion or a piece of gear. */
import { plainText } from "../../../kernel/documents/prose.ts";
import { action } from "../../../kernel/hooks.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { ItemModel } from "../../../kernel/models/item-model.ts";
import { audienceOfUse } from "../../../kernel/outcomes/audience.ts";
import { transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { requireInReach } from "../../../kernel/outcomes/rows.ts";
import { actorRef } from "../../../kernel/outcomes/who.ts";
import { readFlag, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import type { Scope } from "../../../kernel/rules/formula.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { takeFromStack } from "../../../kernel/table/trade.ts";
import { type Adventurer, adventurerOf, Foe, ownerOf } from "../models/adventurer.ts";
import type { DeedData } from "../models/cards.ts";
import { boonOf } from "../models/effect.ts";
import { Feature, Gear, SpellItem } from "../models/items.ts";
import { throwDice, throwFormula } from "../rolls/rolls.ts";
import { readFormula } from "../rules/formula.ts";
import { activateRune, cast, type Casting, favorLength, pay } from "../rules/magic.ts";
import { type Boon, changePool, endBoons, type Result, type State } from "../rules/state.ts";
import { useFeature } from "../rules/turn.ts";
import { blockBoon, readTargets, requireAble } from "./attack.ts";
import { enact } from "./harm.ts";
import { AMOUNTS } from "./health.ts";
import { applyAtOnce, bareDeed, hasEffect, rowFor, rowsFor } from "./impact.ts";

export type Usable = SpellItem | Feature | Gear;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof SpellItem || item instanceof Feature || (item instanceof Gear && item.consumable);

/** A bomb may catch several, but one potion or kit helps one. */
export const isDose = (item: Usable): boolean => item instanceof Gear && !item.damage && !item.condition;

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

/** Takes what a use costs, or refuses. On a scratch transaction it is the dialog's preview. */
export function payFor(transaction: Transaction, item: Usable, using: Using): void {
  const user = ownerOf(item);
  requireAble(user);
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
  transaction.apply(user, (state) => useFeature(state, item instanceof Feature ? item.key : "", item.action));
}

/** Every favor is kept track of, even one that changes no number. */
function lastingEffect(item: Usable, user: Adventurer, scope: Scope): Boon | null {
  if (item instanceof Feature && item.key === "dualGuard") return blockBoon(user);
  const boon = boonOf(item, item.id, item.name, scope);
  if (!(item instanceof SpellItem) || item.magic !== "caller" || item.healing || item.condition || item.boon.hours)
    return boon.lasts ? boon : null;
  const length = favorLength(user.state(), user.stats.presence.total);
  return length && { ...boon, ...length };
}

async function throwGate(transaction: Transaction, { gate }: Usable): Promise<DeedData["gate"]> {
  if (!gate) return null;
  const sides = gate === "d12" ? 12 : 4;
  const face = await throwFormula(transaction, `1d${sides}`);
  return { sides, face, passed: gate === "d12" ? face >= 7 : face % 2 === 0 };
}

async function deedOf(transaction: Transaction, item: Usable, extra: number): Promise<DeedData> {
  const user = ownerOf(item);
  const scope = { ...user.scope, extra };
  const deed = bareDeed(actorRef(user.parent), item.name, { img: item.parent.img, text: plainText(item.description) });
  if (isRune(item)) return deed;
  const split = readFormula(item.damage, scope);
  deed.gate = await throwGate(transaction, item);
  for (let hit = 0; item.damage && hit < item.hits; hit++)
    deed.blows.push({ ...split, mode: item.damageKind, faces: (await throwDice(transaction, split)).faces, crit: null });
  if (item.healing) deed.healing = (await throwDice(transaction, readFormula(item.healing, scope))).total;
  const { combat, round } = user.state().turn;
  return {
    ...deed,
    single: isDose(item),
    special: item.special,
    condition: item.condition
      ? { key: item.condition, level: item.conditionLevel, ...(item.untilNextTurn && combat && { round }) }
      : null,
    boon: lastingEffect(item, user, scope),
  };
}

export const revivable = (targets: Adventurer[]): Adventurer[] =>
  targets.filter(({ life }) => life.state === "incapacitated");

function aim(item: Usable, deed: DeedData, targets: Adventurer[]): Adventurer[] {
  const user = ownerOf(item);
  const key = item instanceof Feature ? item.key : "";
  const tooLarge =
    ["shove", "charge"].includes(key) && targets.find((target) => target instanceof Foe && target.size === "large");
  if (tooLarge) refuse("TI.Refused.tooLarge", { name: actorRef(tooLarge.parent) });
  if (key === "engage") {
    const enemy = (targets[0] ?? refuse("TI.Refused.noTarget")).parent;
    deed.boon = {
      id: item.id,
      name: `${item.name} (${actorRef(enemy).name})`,
      lasts: "turn",
      turns: 1,
      until: null,
      engaged: enemy.uuid,
    };
    return [user];
  }
  if (key === "dualGuard") return distinct([user, ...targets.slice(0, 1)]);
  // What revives is used up, so it needs someone to revive.
  if (item.special === "revive") return [revivable(targets)[0] ?? refuse("TI.Refused.notIncapacitated")];
  const isForOthers = deed.blows.length > 0 || Boolean(deed.condition ?? deed.gate);
  return item.self || (!targets.length && !isForOthers) ? [user] : targets;
}

/** MP Recycle comes after the whole cost is paid, and Magic Osmosis shares it. */
async function recycle(transaction: Transaction, user: Adventurer, deed: DeedData, friend: unknown): Promise<void> {
  const mana = await throwFormula(transaction, "2d4");
  transaction.tell(user, phrase("TI.Fact.recycles", { amount: mana }));
  transaction.apply(user, (state) => changePool(state, "mp", mana));
  if (friend && user.has("magicOsmosis") && adventurerOf(friend).parent !== user.parent)
    deed.rows.push(rowFor(adventurerOf(friend), { mana }));
}

export const use = action("titanUse", (wanted: unknown, options?: unknown) =>
  transact(async (transaction) => {
    const item = modelOf(ItemModel, wanted, phrase("TI.Wanted.usable"));
    if (!isUsable(item)) refuse("KERNEL.Refused.wrongDocument", { wanted: phrase("TI.Wanted.usable") });
    const user = ownerOf(item);
    const given = readOptions(options, [
      "targets",
      "extraMp",
      "extraSouls",
      "recast",
      "imprint",
      "chain",
      "surroundings",
      "shareWith",
    ]);
    const using = {
      ...recordOf(["extraMp", "extraSouls"], (key) => readWholeOr(0, given[key], key, AMOUNTS)),
      ...recordOf(["recast", "imprint", "chain", "surroundings"], (key) => readFlag(given[key], key)),
    };
    payFor(transaction, item, using);

    const data = await deedOf(transaction, item, using.extraMp);
    const targets =
      hasEffect({ ...data, gate: null }) || (item instanceof Feature && item.key === "engage")
        ? aim(item, data, readTargets(given.targets))
        : [];
    data.rows = rowsFor(data, targets);
    requireInReach(data);
    await applyAtOnce(
      transaction,
      data,
      ({ who }) => who.uuid === user.parent.uuid && !data.blows.length && hasEffect(data),
    );
    if (item instanceof SpellItem && !isRune(item) && user.has("mpRecycle"))
      await recycle(transaction, user, data, given.shareWith);
    return { type: "titanDeed", data, speaker: actorRef(user.parent), audience: audienceOfUse(transaction.rolls.length > 0) };
  }),
);

export const dismiss = action("titanDismiss", (actor: unknown, id: unknown) =>
  enact(adventurerOf(actor), phrase("TI.Field.boons.label"), "xmark", (state) =>
    state.boons.some((boon) => boon.id === id)
      ? endBoons(state, (boon) => boon.id === id)
      : refuse("TI.Refused.noBoon"),
  ),
);
