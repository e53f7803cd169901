import { audienceFor } from "../../../kernel/chat/audience.ts";
import { action, withCard } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { facesOf } from "../../../kernel/rolls/dice.ts";
import { readOnScale } from "../../../kernel/rolls/scale.ts";
import { readChoice, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { defineRoll } from "../../../kernel/transactions/actions.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import type { CheckData } from "../data/message.ts";
import { type Adventurer, adventurerAt, adventurerOf } from "../models/adventurer.ts";
import { type Check, checkBoons, DIFFICULTY, planCheck, throwCheck } from "../rolls/rolls.ts";
import { type Stat, statName, STATS } from "../rules/character.ts";
import { endBoons } from "../rules/state.ts";

export const MODIFIER_RANGE = { min: -LIMITS.stat, max: LIMITS.stat };

export const readStat = (raw: unknown): Stat => readChoice(raw, phrase("TI.Check.stat"), named(STATS, "TI.Stat"));

/** A Clover Potion is spent on the check that its die joined. */
export const payForCheck = (transaction: Transaction, adventurer: Adventurer): void =>
  transaction.apply(adventurer, (state) => endBoons(state, (boon) => boon.check && boon.lasts === "use"));

const postCheck = defineRoll("titanMage.check", (transaction, data: CheckData, roll: Roll) => {
  const adventurer = adventurerAt(data.who);
  requireOwner(adventurer.parent, transaction.user);
  payForCheck(transaction, adventurer);
  return { type: "titanCheck", data, speaker: data.who, rolls: [roll] };
});

export const check = action("titanCheck", async (actor: unknown, options?: unknown) => {
  const given = readOptions(options, ["stat", "difficulty", "modifier"]);
  const asked: Check = {
    stat: readStat(given.stat),
    difficulty: readOnScale(given.difficulty, DIFFICULTY),
    modifier: readWholeOr(0, given.modifier, phrase("TI.Check.modifier"), MODIFIER_RANGE),
  };
  const adventurer = adventurerOf(actor);
  requireOwner(adventurer.parent, game.user);
  const { formula, reasons } = planCheck(adventurer, asked, checkBoons(adventurer));
  const roll = await throwCheck(formula, asked.difficulty, audienceFor());
  const data: CheckData = {
    who: actorRef(adventurer.parent),
    title: statName(asked.stat),
    total: roll.total ?? 0,
    faces: facesOf(roll),
    reasons,
    difficulty: asked.difficulty,
  };
  return withCard(roll, await postCheck(data, roll));
});
