import { facesOf } from "../../../kernel/dice/index.ts";
import { i18nText, LIMITS, readChoice } from "../../../kernel/rules/index.ts";
import { action, defineRoll, type Transaction, withCard } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, localizedChoices, requireOwner } from "../../../kernel/utils/index.ts";
import { creatureAt, type TitanActorModel } from "../data/actor/creature.ts";
import type { CheckData } from "../data/message.ts";
import { type Check, checkBoons, planCheck, rollCheckDice } from "../dice/rolls.ts";
import { type Stat, statName, STATS } from "../rules/character.ts";
import { endBoons } from "../rules/state.ts";

export const MODIFIER_RANGE = { min: -LIMITS.stat, max: LIMITS.stat };

export const readStat = (raw: unknown): Stat =>
  readChoice(raw, i18nText("TI.Check.stat"), localizedChoices(STATS, "TI.Stat"));

/** A Clover Potion is spent on the check that its die joined. */
export const payForCheck = (transaction: Transaction, creature: TitanActorModel): void =>
  transaction.apply(creature, (state) => endBoons(state, (boon) => boon.check && boon.lasts === "use"));

const postCheck = defineRoll("titanMage.check", (transaction, data: CheckData, roll: Roll) => {
  const creature = creatureAt(data.who);
  requireOwner(creature.parent, transaction.user);
  payForCheck(transaction, creature);
  return { type: "titanCheck", data, speaker: data.who, rolls: [roll] };
});

export const check = action("titanCheck", async (creature: TitanActorModel, asked: Check) => {
  requireOwner(creature.parent, game.user);
  const { formula, reasons } = planCheck(creature, asked, checkBoons(creature));
  const roll = await rollCheckDice(formula, asked.difficulty, audienceFor());
  const data: CheckData = {
    who: actorRef(creature.parent),
    title: statName(asked.stat),
    total: roll.total ?? 0,
    faces: facesOf(roll),
    reasons,
    difficulty: asked.difficulty,
  };
  return withCard(roll, await postCheck(data, roll));
});
