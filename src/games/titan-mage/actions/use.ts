/** Casting a spell, and using a feature, a potion or a piece of gear. */
import { audienceOfUse } from "../../../kernel/chat/audience.ts";
import { action } from "../../../kernel/hooks.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { ItemModel } from "../../../kernel/models/item-model.ts";
import { readFlag, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { defineRoll, macroAction } from "../../../kernel/transactions/actions.ts";
import { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import type { DeedData, Row } from "../data/message.ts";
import { type Adventurer, adventurerOf, ownerOf } from "../models/adventurer.ts";
import { SpellItem } from "../models/items.ts";
import { Throws } from "../rolls/rolls.ts";
import { readFormula, type Split } from "../rules/formula.ts";
import { intend } from "../rules/intents.ts";
import { endBoons } from "../rules/state.ts";
import { readTargets } from "./attack.ts";
import { applyRuleAndReport } from "./harm.ts";
import { AMOUNTS } from "./health.ts";
import { applyAtOnce } from "./impact.ts";
import { hasEffect, rowFor, rowsFor } from "./rows.ts";
import { isRune, isUsable, prepareUse, type Usable, type Using } from "./use-plan.ts";

/** A use's dice. `mana` is what MP Recycle gives back. */
type UseDice = Pick<DeedData, "gate" | "blows" | "healing"> & { mana: number; rolls: Roll[] };

async function rollFor(item: Usable, extra: number): Promise<UseDice> {
  const user = ownerOf(item);
  const throws = new Throws();
  const dice: UseDice = { gate: null, blows: [], healing: null, mana: 0, rolls: throws.rolls };
  if (isRune(item)) return dice;
  const read = (text: string): Split => readFormula(text, { ...user.scope, extra });
  if (item.gate) {
    const sides = item.gate === "d12" ? 12 : 4;
    const { total: face } = await throws.roll(read(`1d${sides}`));
    dice.gate = { sides, face, passed: item.gate === "d12" ? face >= 7 : face % 2 === 0 };
  }
  for (let hit = 0; item.damage && hit < item.hits; hit++)
    dice.blows.push({
      ...read(item.damage),
      mode: item.damageKind,
      faces: (await throws.roll(read(item.damage))).faces,
      crit: null,
    });
  if (item.healing) dice.healing = (await throws.roll(read(item.healing))).total;
  if (item instanceof SpellItem && user.has("mpRecycle")) dice.mana = (await throws.roll(read("2d4"))).total;
  return dice;
}

const postUse = defineRoll(
  "titanMage.use",
  async (
    transaction,
    item: Usable,
    using: Using,
    targets: Adventurer[],
    friend: Adventurer | undefined,
    { mana, rolls, ...dice }: UseDice,
  ) => {
    const user = ownerOf(item);
    const [prepared, reached] = prepareUse(transaction, item, using, targets);
    const deed = { ...prepared, ...dice };
    // MP Recycle comes after the whole cost is paid, and Magic Osmosis shares it.
    if (mana) transaction.tell(user, phrase("TI.Fact.recycles", { amount: mana }));
    if (mana) transaction.apply(user, intend({ kind: "mana", by: mana }));
    const shares = mana && friend && friend !== user && user.has("magicOsmosis");
    const rows = [...rowsFor(deed, reached), ...(shares ? [rowFor(friend, { mana, bystander: true })] : [])];
    const isSettled = ({ who }: Row): boolean => who.uuid === user.parent.uuid && !deed.blows.length && hasEffect(deed);
    const data = await applyAtOnce(transaction, { ...deed, rows }, isSettled);
    return {
      type: "titanDeed",
      data,
      speaker: actorRef(user.parent),
      rolls,
      audience: audienceOfUse(transaction, rolls.length > 0),
    };
  },
);

export const use = action("titanUse", async (wanted: unknown, options?: unknown) => {
  const item = modelOf(ItemModel, wanted, phrase("TI.Wanted.usable"));
  if (!isUsable(item)) refuse("KERNEL.Refused.wrongDocument", { wanted: phrase("TI.Wanted.usable") });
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
  const targets = readTargets(given.targets);
  const friend = given.shareWith ? adventurerOf(given.shareWith) : undefined;
  // What cannot be paid for or aimed is refused before any die is rolled.
  prepareUse(new Transaction(), item, using, targets);
  return postUse(item, using, targets, friend, await rollFor(item, using.extraMp));
});

export const dismiss = macroAction("titanDismiss", (transaction, actor: unknown, id: unknown) =>
  applyRuleAndReport(transaction, adventurerOf(actor), phrase("TI.Field.boons.label"), "xmark", (state) =>
    state.boons.some((boon) => boon.id === id)
      ? endBoons(state, (boon) => boon.id === id)
      : refuse("TI.Refused.noBoon"),
  ),
);
