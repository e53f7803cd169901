import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { action } from "../../../kernel/hooks.ts";
import { say } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readChoice, readSomeOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { numberAt } from "../../../kernel/rules/history.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { listOf, recordOf, withValueAt } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { applyAndReport, defineAction, macroAction, postCard } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import type { FlawData } from "../data/message.ts";
import { type Hero, heroOf, ownerOf } from "../models/hero.ts";
import { Flaw } from "../models/items.ts";
import {
  type Attribute,
  earnLuck,
  type Growth,
  GROWTH_PATHS,
  MAX_RATING,
  poolName,
  POOLS,
  spendAction,
  xpCost,
} from "../rules/character.ts";
import { intend } from "../rules/intents.ts";

const AMOUNTS = { min: 0, max: LIMITS.pool };

export const damage = macroAction("magitechDamage", (transaction, actor: unknown, amount: unknown) => {
  const label = phrase("MC.ItemField.damage");
  return applyAndReport(
    transaction,
    heroOf(actor),
    label,
    "burst",
    intend({ kind: "move", amounts: { hp: -readWhole(amount, label, AMOUNTS) } }),
  );
});

export const heal = macroAction("magitechHeal", (transaction, actor: unknown, options: unknown) => {
  const given = readSomeOptions(options, POOLS);
  const amounts = recordOf(POOLS, (pool) => readWholeOr(0, given[pool], poolName(pool), AMOUNTS));
  return applyAndReport(
    transaction,
    heroOf(actor),
    phrase("MC.Sheet.healing"),
    "heart",
    intend({ kind: "move", amounts }),
  );
});

const typePool = defineAction(
  "magitech.typePool",
  (transaction, hero: Hero, pool: (typeof POOLS)[number], raw: number, isDelta: boolean) => {
    const value = readWhole(raw, poolName(pool), { ...AMOUNTS, min: -AMOUNTS.max });
    const rule = intend({ kind: isDelta || value < 0 ? "move" : "set", amounts: { [pool]: value } });
    return rule(hero.state()).facts.length ? applyAndReport(transaction, hero, poolName(pool), "pen", rule) : undefined;
  },
);

export function editPool(actor: Actor, path: string, value: number, isDelta: boolean): Promise<unknown> | undefined {
  const pool = POOLS.find((key) => path === `${key}.value`);
  return pool && typePool(heroOf(actor), pool, value, isDelta);
}

/** Spends actions on something that the system does not roll, or takes them back. */
export const markActions = defineAction("magitech.markActions", (transaction, hero: Hero, count: number) =>
  transaction.apply(hero, (state) => spendAction(state, count)),
);

export const awardLuck = macroAction("magitechAwardLuck", (transaction, actor: unknown) => {
  requireGM(transaction.user);
  const hero = heroOf(actor);
  return applyAndReport(transaction, hero, phrase("MC.Field.luck"), "clover", (state) =>
    earnLuck(state, hero.itemsOf(Flaw).length),
  );
});

/** Posts a card on which the GM may award the Luck. */
export const sufferFlaw = action("magitechSufferFlaw", (item: unknown) => {
  const flaw = modelOf(Flaw, item, phrase("TYPES.Item.magitechFlaw"));
  requireOwner(ownerOf(flaw).parent, game.user);
  const data: FlawData = { who: actorRef(ownerOf(flaw).parent), name: flaw.name };
  return postCard({ type: "magitechFlaw", data, speaker: data.who });
});

export const awardXp = macroAction("magitechAwardXp", (transaction, actors: unknown, amount: unknown) => {
  requireGM(transaction.user);
  const heroes = distinct(listOf(actors).map(heroOf));
  if (!heroes.length) refuse("KERNEL.Refused.nobodyChosen");
  for (const hero of heroes)
    changeCount(transaction, hero, readWhole(amount, phrase("MC.Field.xp"), { min: 1, max: LIMITS.stat }), "xp");
  return report(phrase("MC.Field.xp"), "star");
});

export const growthOptions = (hero: Hero): Record<string, string> =>
  recordOf(GROWTH_PATHS, (path) => say(hero.labelAt(path)));

/** A racial bonus counts toward the rating, and so toward its price. On a scratch transaction this is the dialog's preview. */
export function raise(transaction: Transaction, hero: Hero, path: string): void {
  const [growth, key] = path.split(".") as [Growth, Attribute];
  const [label, stored] = [hero.labelAt(path), numberAt(transaction.state(hero), path)];
  if (growth !== "defenses" && stored >= MAX_RATING) refuse("MC.Refused.atPeak", { label });
  const from = stored + (growth === "attributes" ? hero.attributes[key].racial : 0);
  transaction.apply(hero, (state) => ({
    state: withValueAt(state, path, stored + 1),
    facts: [phrase("KERNEL.Fact.moves", { label, from, to: from + 1 })],
  }));
  changeCount(transaction, hero, -xpCost(growth, from), "xp");
}

export const spendXp = macroAction("magitechSpendXp", (transaction, actor: unknown, wanted: unknown) => {
  const hero = heroOf(actor);
  requireOwner(hero.parent, transaction.user);
  const options = growthOptions(hero);
  raise(
    transaction,
    hero,
    Object.keys(options).find((path) => path.split(".")[1] === wanted) ??
      readChoice(wanted, phrase("MC.Sheet.spendXp"), options),
  );
  return report(phrase("MC.Sheet.spendXp"), "star", { speaker: actorRef(hero.parent) });
});
