import { action } from "../../../kernel/hooks.ts";
import { say } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import { enactRule } from "../../../kernel/outcomes/enact.ts";
import { type Transaction, numberAt } from "../../../kernel/outcomes/transaction.ts";
import { requireGM, requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { readChoice, readSomeOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, phrase } from "../../../kernel/rules/text.ts";
import { listOf, recordOf, withValueAt } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { changeCount } from "../../../kernel/table/trade.ts";
import type { FlawData } from "../models/cards.ts";
import { type Hero, heroOf, ownerOf } from "../models/hero.ts";
import { Flaw } from "../models/items.ts";
import {
  type Attribute,
  ATTRIBUTES,
  changePool,
  DEFENSES,
  earnLuck,
  type Growth,
  MAX_RATING,
  poolName,
  POOLS,
  SKILLS,
  type State,
  xpCost,
} from "../rules/character.ts";

const AMOUNTS = { min: 0, max: LIMITS.pool };

export const damage = action("magitechDamage", (actor: unknown, amount: unknown) =>
  enactRule(heroOf(actor), phrase("MC.ItemField.damage"), "burst", (state) =>
    changePool(state, "hp", -readWhole(amount, phrase("MC.ItemField.damage"), AMOUNTS)),
  ),
);

export const heal = action("magitechHeal", (actor: unknown, options: unknown) => {
  const given = readSomeOptions(options, POOLS);
  return enactRule(heroOf(actor), phrase("MC.Sheet.healing"), "heart", (state) =>
    inOrder(
      state,
      ...POOLS.map(
        (pool) => (next: State) => changePool(next, pool, readWholeOr(0, given[pool], poolName(pool), AMOUNTS)),
      ),
    ),
  );
});

export function editPool(actor: Actor, path: string, value: number, isDelta: boolean): Promise<unknown> | undefined {
  const pool = POOLS.find((key) => path === `${key}.value`);
  return (
    pool &&
    enactRule(heroOf(actor), poolName(pool), "pen", (state) =>
      changePool(
        state,
        pool,
        readWhole(value, poolName(pool), { ...AMOUNTS, min: -AMOUNTS.max }) - (isDelta ? 0 : state[pool].value),
      ),
    )
  );
}

export const awardLuck = action("magitechAwardLuck", (actor: unknown) => {
  requireGM();
  return enactRule(heroOf(actor), phrase("MC.Field.luck"), "clover", (state) =>
    earnLuck(state, heroOf(actor).itemsOf(Flaw).length),
  );
});

/** Posts a card on which the GM may award the Luck. */
export const sufferFlaw = action("magitechSufferFlaw", (item: unknown) =>
  transact(() => {
    const flaw = modelOf(Flaw, item, phrase("TYPES.Item.magitechFlaw"));
    requireOwner(ownerOf(flaw).parent);
    const data: FlawData = { who: actorRef(ownerOf(flaw).parent), name: flaw.name };
    return { type: "magitechFlaw", data, speaker: data.who };
  }),
);

export const awardXp = action("magitechAwardXp", (actors: unknown, amount: unknown) =>
  transact((transaction) => {
    requireGM();
    const heroes = distinct(listOf(actors).map(heroOf));
    if (!heroes.length) refuse("KERNEL.Refused.nobodyChosen");
    for (const hero of heroes)
      changeCount(transaction, hero, readWhole(amount, phrase("MC.Field.xp"), { min: 1, max: LIMITS.stat }), "xp");
    return report(phrase("MC.Field.xp"), "star");
  }),
);

/** Everything that XP can raise, by its stored path. */
export const growthOptions = (hero: Hero): Record<string, string> =>
  recordOf(
    [
      ...ATTRIBUTES.map((key) => `attributes.${key}.value`),
      ...DEFENSES.map((key) => `defenses.${key}.value`),
      ...SKILLS.map((key) => `skills.${key}.rank`),
    ],
    (path) => say(hero.labelAt(path)),
  );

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

export const spendXp = action("magitechSpendXp", (actor: unknown, wanted: unknown) =>
  transact((transaction) => {
    const hero = heroOf(actor);
    const options = growthOptions(hero);
    raise(
      transaction,
      hero,
      Object.keys(options).find((path) => path.split(".")[1] === wanted) ??
        readChoice(wanted, phrase("MC.Sheet.spendXp"), options),
    );
    return report(phrase("MC.Sheet.spendXp"), "star", { speaker: actorRef(hero.parent) });
  }),
);
