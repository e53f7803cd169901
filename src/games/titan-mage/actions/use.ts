/** Casting a spell, and using a feature, a potion or a piece of gear. */
import { asTarget, type Target } from "../../../kernel/data/index.ts";
import { type Duration, i18nText, refuse } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost, inflictedBy, summon } from "../../../kernel/table/index.ts";
import { action, definePublicAction, defineRoll, Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceOfUse } from "../../../kernel/utils/index.ts";
import { ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import { SpellModel } from "../data/item/items.ts";
import type { Row, UseData } from "../data/message.ts";
import { CardDice } from "../dice/rolls.ts";
import { readFormula, type Split } from "../rules/formula.ts";
import { ruleFor } from "../rules/intents.ts";
import { GATES } from "../rules/magic.ts";
import { endBoons } from "../rules/state.ts";
import { applyAtOnce } from "./apply-hit.ts";
import { useAlone } from "./hazard.ts";
import { isRune, prepareUse, type Usable, type UseChoices } from "./plan-use.ts";
import { hasEffect, rowFor, rowsFor } from "./targets.ts";

/** A use's dice. `mana` is what MP Recycle gives back. */
type UseDice = Pick<UseData, "gate" | "attacks" | "healing"> & { mana: number; rolls: Roll[] };

async function rollFor(item: Usable, extra: number): Promise<UseDice> {
  const user = ownerOf(item);
  const cardDice = new CardDice();
  const dice: UseDice = { gate: null, attacks: [], healing: null, mana: 0, rolls: cardDice.rolls };
  if (isRune(item)) return dice;
  const read = (text: string): Split => readFormula(text, { ...user.scope, extra });
  if (item.gate) {
    const { sides, passes } = GATES[item.gate];
    const { total: face } = await cardDice.roll(read(`1d${sides}`));
    dice.gate = { sides, face, passed: passes(face) };
  }
  for (let hit = 0; item.damage && hit < item.hits; hit++)
    dice.attacks.push({
      ...read(item.damage),
      mode: item.damageKind,
      faces: (await cardDice.roll(read(item.damage))).faces,
      crit: null,
    });
  if (item.healing) dice.healing = (await cardDice.roll(read(item.healing))).total;
  if (item instanceof SpellModel && user.has("mpRecycle")) dice.mana = (await cardDice.roll(read("2d4"))).total;
  return dice;
}

const postUse = defineRoll(
  "titanMage.use",
  async (
    transaction,
    item: Usable,
    choices: UseChoices,
    targets: Target<TitanActorModel>[],
    friend: TitanActorModel | undefined,
    { mana, rolls, ...dice }: UseDice,
  ) => {
    const user = ownerOf(item);
    const [prepared, reached] = prepareUse(transaction, item, choices, targets);
    const useData = { ...prepared, ...dice, inflicts: await inflictedBy(item.inflicts) };
    const duration: Duration = { value: 1, unit: "fight" };
    if (item.summons)
      await summon(transaction, user, item.summons, { name: item.name, img: item.parent.img, duration });
    // MP Recycle comes after the whole cost is paid, and Magic Osmosis shares it.
    if (mana) transaction.addFacts(user, i18nText("TI.Fact.recycles", { amount: mana }));
    if (mana) transaction.apply(user, ruleFor({ kind: "mana", by: mana }));
    const shares = mana && friend && friend !== user && user.has("magicOsmosis");
    const rows = [
      ...rowsFor(useData, reached),
      ...(shares ? [rowFor(asTarget(friend), { mana, bystander: true })] : []),
    ];
    const isSettled = ({ who }: Row): boolean =>
      who.uuid === user.parent.uuid && !useData.attacks.length && hasEffect(useData);
    const data = await applyAtOnce(transaction, { ...useData, rows }, isSettled);
    return {
      type: "titanDeed",
      data,
      speaker: actorRef(user.parent),
      rolls,
      audience: audienceOfUse(transaction, rolls.length > 0),
    };
  },
);

export interface UseOptions extends UseChoices {
  targets: Target<TitanActorModel>[];
  /** Who gets the MP that Magic Osmosis shares. */
  shareWith?: TitanActorModel | undefined;
}

export const use = action("titanUse", async (item: Usable, { targets, shareWith: friend, ...choices }: UseOptions) => {
  if (!item.parent.actor) return useAlone(item, { targets, area: choices.area });
  // What cannot be paid for or aimed is refused before any die is rolled.
  prepareUse(new Transaction(), item, choices, targets);
  return postUse(item, choices, targets, friend, await rollFor(item, choices.extraMp));
});

export const dismiss = definePublicAction("titanDismiss", (transaction, creature: TitanActorModel, id: string) =>
  applyRuleAndPost(transaction, creature, i18nText("TI.Actor.FIELDS.boons.label"), "xmark", (state) =>
    state.boons.some((boon) => boon.id === id)
      ? endBoons(state, (boon) => boon.id === id)
      : refuse("TI.Refused.noBoon"),
  ),
);
