import { action, withCard } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { audienceFor } from "../../../kernel/outcomes/audience.ts";
import { transact } from "../../../kernel/outcomes/cards.ts";
import { requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { facesOf } from "../../../kernel/rolls/dice.ts";
import { readOnScale } from "../../../kernel/rolls/scale.ts";
import { readChoice, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { adventurerOf } from "../models/adventurer.ts";
import type { CheckData } from "../models/cards.ts";
import { type Check, checkBoons, DIFFICULTY, planCheck, throwCheck } from "../rolls/rolls.ts";
import { type Stat, statName, STATS } from "../rules/character.ts";
import { endBoons, type Result, type State } from "../rules/state.ts";

export const MODIFIER_RANGE = { min: -LIMITS.stat, max: LIMITS.stat };

export const readStat = (raw: unknown): Stat => readChoice(raw, phrase("TI.Check.stat"), named(STATS, "TI.Stat"));

export const useUpCheckBoons = (state: State): Result => endBoons(state, (boon) => boon.check && boon.lasts === "use");

export const check = action("titanCheck", async (actor: unknown, options?: unknown) => {
  const given = readOptions(options, ["stat", "difficulty", "modifier"]);
  const asked: Check = {
    stat: readStat(given.stat),
    difficulty: readOnScale(given.difficulty, DIFFICULTY),
    modifier: readWholeOr(0, given.modifier, phrase("TI.Check.modifier"), MODIFIER_RANGE),
  };
  const audience = audienceFor();
  const card = await transact(async (transaction) => {
    const adventurer = adventurerOf(actor);
    requireOwner(adventurer.parent);
    const { formula, reasons } = planCheck(adventurer, asked, checkBoons(adventurer));
    const roll = await throwCheck(formula, asked.difficulty, audience);
    transaction.apply(adventurer, useUpCheckBoons);
    const data: CheckData = {
      who: actorRef(adventurer.parent),
      title: statName(asked.stat),
      total: roll.total ?? 0,
      faces: facesOf(roll),
      reasons,
      difficulty: asked.difficulty,
    };
    return { type: "titanCheck", data, speaker: data.who, rolls: [roll], audience };
  });
  return card.rolls.map((roll) => withCard(roll, card))[0];
});
