import { refuse, type Text } from "../../../kernel/rules/index.ts";
import { action, defineRoll, type Transaction, withCard } from "../../../kernel/transactions/index.ts";
import { actorRef, type Audience, audienceFor, requireOwner, requireWriter } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import type { CheckData } from "../data/message.ts";
import { type CheckRoll, rollCheckDice } from "../dice/check-roll.ts";
import { type Check, type Choices, planCheck } from "../dice/plan.ts";
import { checkTotal, judge, type Verdict } from "../rules/check.ts";
import { spendTokens, TOKEN_COSTS } from "../rules/tokens.ts";

/** What follows from a kind of check. The card stores its name, so that a reroll can rule again. */
interface Purpose<Details> {
  /** Refuses a check that may not be made now. It is asked before the dice, and again by the writer. */
  guard?(roller: CreatureModel, details: Details, user: User): void;
  /** Making the check uses up what its guard asks for, so a reroll does not ask again. */
  isOnce?: boolean;
  /** The price of trying, which a reroll does not give back. */
  pay?(transaction: Transaction, roller: CreatureModel, details: Details): void;
  resolve(
    transaction: Transaction,
    roller: CreatureModel,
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
  { who, dice, threshold, purpose: attackRoll }: CheckData,
): Promise<void> {
  transaction.closeRecord({ isCost: true });
  const total = checkTotal(dice);
  if (attackRoll)
    await purposes
      .get(attackRoll.name)
      ?.resolve(transaction, creatureAt(who), { total, ...judge(total, threshold ?? 0) }, attackRoll.details);
}

/** Refuses to change a roll whose outcome could no longer follow. `hasChanged` is whether its present outcome changed anything. */
export function requireStillOfUse({ who, purpose: attackRoll }: CheckData, hasChanged: boolean, user: User): void {
  const rules = purposes.get(attackRoll?.name ?? "");
  if (attackRoll && !hasChanged && !rules?.isOnce) rules?.guard?.(creatureAt(who), attackRoll.details, user);
}

function guard(roller: CreatureModel, attackRoll: CheckData["purpose"], user: User): void {
  requireOwner(roller.parent, user);
  if (attackRoll) purposes.get(attackRoll.name)?.guard?.(roller, attackRoll.details, user);
}

const postCheck = defineRoll("terraMagia.check", async (transaction, data: CheckData, roll: Roll, boost: boolean) => {
  const roller = creatureAt(data.who);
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
  patient?: CreatureModel;
}

/** Rolls a check for its card, and posts nothing. */
export async function rollCheckFor(
  roller: CreatureModel,
  check: Check,
  audience: Audience,
): Promise<{ roll: CheckRoll; data: CheckData }> {
  const plan = planCheck(roller, check);
  const { roll, dice } = await rollCheckDice(plan, audience);
  const { title, reasons, threshold, shift } = plan;
  const canBoost = Boolean(check.skill) && !check.boost;
  return {
    roll,
    data: { who: actorRef(roller.parent), title, dice, reasons, threshold, canBoost, ...(shift && { shift }) },
  };
}

export async function makeCheck(
  roller: CreatureModel,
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

export interface CheckOptions extends Choices, Pick<Check, "stat" | "skill" | "threshold"> {
  /** The card of the check that this one contests. */
  opposes?: ChatMessage | undefined;
}

export const check = action("check", (roller: CreatureModel, { opposes, ...asked }: CheckOptions) =>
  makeCheck(roller, { ...asked, uses: opposes ? ["defence"] : [] }, opposes?.id ? { opposes: opposes.id } : {}),
);
