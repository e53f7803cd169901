import { plain } from "../../../kernel/data/index.ts";
import { shakeOffTitle } from "../../../kernel/engine/index.ts";
import { type Audience, i18nText, LIMITS, readChoice } from "../../../kernel/rules/index.ts";
import { play, throwDice } from "../../../kernel/table/index.ts";
import { action, defineRoll, withCard } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, localizedChoices, requireOwner } from "../../../kernel/utils/index.ts";
import { creatureAt, ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import type { TitanEffectModel } from "../data/item/effect.ts";
import type { CheckData } from "../data/message.ts";
import type { TitanCheckRoll } from "../dice/rolls.ts";
import { type Stat, statName, STATS } from "../rules/character.ts";
import { type Check, settleCheck, shakeOffCheck, throwCheck } from "../rules/check.ts";
import { gameRules } from "./game-rules.ts";

export const MODIFIER_RANGE = { min: -LIMITS.stat, max: LIMITS.stat };

export const readStat = (raw: unknown): Stat =>
  readChoice(raw, i18nText("TI.Check.stat"), localizedChoices(STATS, "TI.Stat"));

const postCheck = defineRoll("titanMage.check", async (transaction, data: CheckData, asked: Check, roll: Roll) => {
  const creature = creatureAt(data.who);
  requireOwner(creature.parent, transaction.user);
  await play(transaction, creature, (world, roller) => settleCheck(world, roller, asked, data.total, data.shakesOff));
  return { type: "titanCheck", data, speaker: data.who, rolls: [roll] };
});

/** Rolls a check for its card, and posts nothing. */
export async function rollCheckFor(
  creature: TitanActorModel,
  asked: Check,
  audience: Audience,
): Promise<{ roll: TitanCheckRoll; data: CheckData }> {
  const [rolled, [roll]] = await throwDice(gameRules, audience, (dice) => throwCheck(dice, plain(creature), asked));
  const data = { ...rolled, who: actorRef(creature.parent), title: statName(asked.stat), difficulty: asked.difficulty };
  return { roll: roll as TitanCheckRoll, data };
}

async function makeCheck(
  creature: TitanActorModel,
  asked: Check,
  framing: Partial<CheckData> = {},
): Promise<TitanCheckRoll> {
  requireOwner(creature.parent, game.user);
  const { roll, data } = await rollCheckFor(creature, asked, audienceFor());
  return withCard(roll, await postCheck({ ...data, ...framing }, asked, roll));
}

export const check = action("titanCheck", (creature: TitanActorModel, asked: Check) => makeCheck(creature, asked));

export const shakeOff = action("titanShakeOff", (effect: TitanEffectModel) => {
  const asked = shakeOffCheck(plain(ownerOf(effect)), effect.id);
  return makeCheck(ownerOf(effect), asked, { title: shakeOffTitle(effect), shakesOff: effect.id });
});
