import { facesOf } from "../../../kernel/dice/index.ts";
import { i18nText, LIMITS, publicLine, readChoice } from "../../../kernel/rules/index.ts";
import { effectToShakeOff, noteAttempt, settleAttempt, shakeOffTitle } from "../../../kernel/table/index.ts";
import { action, defineRoll, type Transaction, withCard } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, localizedChoices, requireOwner } from "../../../kernel/utils/index.ts";
import { creatureAt, ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import type { Save } from "../data/item/effect.ts";
import type { TitanEffectModel } from "../data/item/lasting-effect.ts";
import type { CheckData } from "../data/message.ts";
import { type Check, checkBoons, planCheck, rollCheckDice, ruledTotal, type TitanCheckRoll } from "../dice/rolls.ts";
import { type Stat, statName, STATS } from "../rules/character.ts";
import { readFormula } from "../rules/formula.ts";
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
  if (data.shakesOff) {
    noteAttempt(transaction, creature, data.shakesOff);
    settleAttempt(transaction, creature, data.shakesOff, data.total >= (data.difficulty ?? 0));
  }
  return { type: "titanCheck", data, speaker: data.who, rolls: [roll] };
});

async function makeCheck(
  creature: TitanActorModel,
  asked: Check,
  framing: Partial<CheckData> = {},
): Promise<TitanCheckRoll> {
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
    ...framing,
  };
  return withCard(roll, await postCheck(data, roll));
}

export const check = action("titanCheck", (creature: TitanActorModel, asked: Check) => makeCheck(creature, asked));

export const shakeOff = action("titanShakeOff", (effect: TitanEffectModel) => {
  effectToShakeOff(ownerOf(effect), effect.id);
  const asked = { stat: readStat(effect.check.stat), difficulty: effect.check.difficulty, modifier: 0 };
  return makeCheck(ownerOf(effect), asked, { title: shakeOffTitle(effect), shakesOff: effect.id });
});

/** A target's check against a card, which the writer rolls as their row is applied. */
export async function rollSave(
  transaction: Transaction,
  target: TitanActorModel,
  { stat, difficulty }: Save,
): Promise<boolean> {
  const face = await transaction.rollDie(target, 12);
  const { dice, flat } = readFormula(
    [target.stats[stat].total, ...checkBoons(target).map((boon) => boon.check)].join(" + "),
  );
  const total = face + flat + (dice ? await ruledTotal(transaction, dice) : 0);
  payForCheck(transaction, target);
  transaction.addFacts(
    target,
    publicLine(total >= difficulty ? "TI.Fact.saves" : "TI.Fact.failsSave", { stat: statName(stat) }),
    i18nText("TI.Fact.saveTotal", { total, difficulty }),
  );
  return total >= difficulty;
}
