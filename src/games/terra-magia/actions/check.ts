import { type Audience, audienceFor } from "../../../kernel/chat/audience.ts";
import { action, query, withCard } from "../../../kernel/hooks.ts";
import { readOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { defineRoll } from "../../../kernel/transactions/actions.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner, requireWriter } from "../../../kernel/utils/permissions.ts";
import type { CheckData } from "../data/message.ts";
import { type Being, beingOf } from "../models/being.ts";
import { type CheckRoll, throwCheck } from "../rolls/check-roll.ts";
import { type Check, planCheck, requireFewDice } from "../rolls/plan.ts";
import { chance, checkTotal, judge, type Verdict } from "../rules/check.ts";
import { spendTokens, TOKEN_COSTS } from "../rules/tokens.ts";
import { beingAt } from "./apply-rule.ts";
import { CHOICE_OPTIONS, readChoices, readPair, readThreshold } from "./inputs.ts";

/** What follows from a kind of check. The card stores its name, so that a reroll can rule again. */
interface Purpose<Details> {
  /** Refuses a check that may not be made now. It is asked before the dice, and again by the writer. */
  guard?(roller: Being, details: Details, user: User): void;
  /** Making the check uses up what its guard asks for, so a reroll does not ask again. */
  isOnce?: boolean;
  /** The price of trying, which a reroll does not give back. */
  pay?(transaction: Transaction, roller: Being, details: Details): void;
  resolve(
    transaction: Transaction,
    roller: Being,
    result: Verdict & { total: number },
    details: Details,
  ): void | Promise<void>;
}

const purposes = new Map<string, Purpose<object>>();

export function purpose<Details extends object>(
  name: string,
  definition: Purpose<Details>,
): (details: Details) => CheckData["purpose"] {
  purposes.set(name, definition);
  return (details) => ({ name, details });
}

export async function resolveCheck(
  transaction: Transaction,
  { who, dice, threshold, purpose: aim }: CheckData,
): Promise<void> {
  transaction.closeRecord({ isCost: true });
  const total = checkTotal(dice);
  if (aim)
    await purposes
      .get(aim.name)
      ?.resolve(transaction, beingAt(who), { total, ...judge(total, threshold ?? 0) }, aim.details);
}

/** Refuses to change a roll whose outcome could no longer follow. `hasChanged` is whether its present outcome changed anything. */
export function requireStillOfUse({ who, purpose: aim }: CheckData, hasChanged: boolean, user: User): void {
  const rules = purposes.get(aim?.name ?? "");
  if (aim && !hasChanged && !rules?.isOnce) rules?.guard?.(beingAt(who), aim.details, user);
}

function guard(roller: Being, aim: CheckData["purpose"], user: User): void {
  requireOwner(roller.parent, user);
  if (aim) purposes.get(aim.name)?.guard?.(roller, aim.details, user);
}

const postCheck = defineRoll("terraMagia.check", async (transaction, data: CheckData, roll: Roll, boost: boolean) => {
  const roller = beingAt(data.who);
  guard(roller, data.purpose, transaction.user);
  if (boost) transaction.apply(roller, (state) => spendTokens(state, TOKEN_COSTS.advantage));
  if (data.purpose) purposes.get(data.purpose.name)?.pay?.(transaction, roller, data.purpose.details);
  await resolveCheck(transaction, data);
  return { type: "check", data, speaker: data.who, rolls: [roll] };
});

export interface Framing {
  heading?: Text;
  purpose?: CheckData["purpose"];
  opposes?: string;
  /** Whom it is meant to help, if not the roller. */
  patient?: Being;
}

/** Rolls a check for its card, and posts nothing. */
export async function rollCheckFor(
  roller: Being,
  check: Check,
  audience: Audience,
): Promise<{ roll: CheckRoll; data: CheckData }> {
  const plan = planCheck(roller, check);
  const { roll, dice } = await throwCheck(plan, audience);
  const { title, reasons, threshold, shift } = plan;
  const canBoost = Boolean(check.skill) && !check.boost;
  return {
    roll,
    data: { who: actorRef(roller.parent), title, dice, reasons, threshold, canBoost, ...(shift && { shift }) },
  };
}

export async function makeCheck(
  roller: Being,
  check: Check,
  { patient, ...framing }: Framing = {},
): Promise<CheckRoll> {
  guard(roller, framing.purpose, game.user);
  requireWriter(patient?.parent.isOwner ?? true);
  if (check.boost && !check.skill) refuse("TM.Refused.boostNeedsSkill");
  if (check.boost) spendTokens(roller.state(), TOKEN_COSTS.advantage);
  const { roll, data } = await rollCheckFor(roller, check, audienceFor());
  return withCard(roll, await postCheck({ ...framing, ...data }, roll, check.boost));
}

export const check = action("check", (actor: unknown, options?: unknown) => {
  const { stat, skill, threshold, opposes, ...choices } = readOptions(options, [
    "stat",
    "skill",
    "threshold",
    "opposes",
    ...CHOICE_OPTIONS,
  ]);
  const opposed =
    opposes instanceof ChatMessage && opposes.type === "check"
      ? opposes.id
      : opposes && refuse("KERNEL.Refused.notACard");
  return makeCheck(
    beingOf(actor),
    {
      ...readPair(stat, skill),
      ...readChoices(choices),
      threshold: readThreshold(threshold),
      uses: opposed ? ["defence"] : [],
    },
    typeof opposed === "string" ? { opposes: opposed } : {},
  );
});

export const odds = query((options: unknown): number => {
  const { bonus, dice, threshold } = readOptions(options, ["bonus", "dice", "threshold"]);
  const wide = { min: -LIMITS.pool, max: LIMITS.pool };
  const net = readWholeOr(0, dice, phrase("TM.Check.dice"), wide);
  requireFewDice(net);
  return chance(
    readWholeOr(0, bonus, phrase("TM.Check.bonus"), wide),
    net,
    readThreshold(threshold) ?? readWhole(threshold, phrase("TM.Check.threshold"), wide),
  );
});
