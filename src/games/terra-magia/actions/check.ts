import { action, query, withCard } from "../../../kernel/hooks.ts";
import { type Audience, audienceFor } from "../../../kernel/outcomes/audience.ts";
import { carryOut } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { queued } from "../../../kernel/outcomes/queue.ts";
import { request, requireWriter } from "../../../kernel/outcomes/requests.ts";
import { requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { readOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { type Being, beingOf } from "../models/being.ts";
import type { CheckData } from "../models/cards.ts";
import { type CheckRoll, throwCheck } from "../rolls/check-roll.ts";
import { type Check, planCheck, requireFewDice } from "../rolls/plan.ts";
import { chance, checkTotal, judge, type Verdict } from "../rules/check.ts";
import { spendTokens, TOKEN_COSTS } from "../rules/tokens.ts";
import { CHOICE_OPTIONS, readChoices, readPair, readThreshold } from "./inputs.ts";
import { beingAt } from "./settle.ts";

/** What follows from a kind of check. The card stores its name, so that a reroll can rule again. */
interface Purpose<Details> {
  /** Refuses a check that may not be made now. It is asked before the dice, and again by the writer. */
  guard?(roller: Being, details: Details, user: User): void;
  /** The price of trying, which a reroll does not give back. */
  pay?(ledger: Ledger, roller: Being, details: Details): void;
  resolve(
    ledger: Ledger,
    roller: Being,
    result: Verdict & { total: number },
    details: Details,
    user: User,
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
  ledger: Ledger,
  { who, dice, threshold, purpose: aim }: CheckData,
  user: User,
): Promise<void> {
  ledger.closeCosts();
  const total = checkTotal(dice);
  if (aim)
    await purposes
      .get(aim.name)
      ?.resolve(ledger, beingAt(who), { total, ...judge(total, threshold ?? 0) }, aim.details, user);
}

function guard(roller: Being, aim: CheckData["purpose"], user: User): void {
  requireOwner(roller.parent, user);
  if (aim) purposes.get(aim.name)?.guard?.(roller, aim.details, user);
}

interface Rolled {
  data: CheckData;
  boost: boolean;
  roll: string;
  audience: Audience;
}

const commit = ({ data, boost, roll, audience }: Rolled, user: User): Promise<ChatMessage> =>
  carryOut(async (ledger) => {
    const roller = beingAt(data.who);
    guard(roller, data.purpose, user);
    if (boost) ledger.apply(roller, (state) => spendTokens(state, TOKEN_COSTS.advantage));
    if (data.purpose) purposes.get(data.purpose.name)?.pay?.(ledger, roller, data.purpose.details);
    await resolveCheck(ledger, data, user);
    return { type: "check", data, speaker: whoIs(roller.parent), rolls: [roll], audience, author: user };
  });

const commitByGM = request("terraMagia.check", commit);

export interface Framing {
  heading?: Text;
  purpose?: CheckData["purpose"];
  opposes?: string;
  /** The actors that other users could be changing too. With any, the GM's client is the one writer. */
  shared?: Being[];
}

/** Rolls a check for its card, and posts nothing. */
export async function rollCheckFor(
  roller: Being,
  check: Check,
  audience: Audience,
): Promise<{ roll: CheckRoll; data: CheckData }> {
  const plan = planCheck(roller, check);
  const { roll, dice } = await throwCheck(plan, audience);
  const { title, reasons, threshold } = plan;
  const canBoost = Boolean(check.skill) && !check.boost;
  return { roll, data: { who: whoIs(roller.parent), title, dice, reasons, threshold, canBoost } };
}

export async function makeCheck(roller: Being, check: Check, { shared, ...framing }: Framing = {}): Promise<CheckRoll> {
  const canWriteAlone = shared?.every(({ parent }) => parent.isOwner) ?? true;
  guard(roller, framing.purpose, game.user);
  requireWriter(canWriteAlone);
  if (check.boost && !check.skill) refuse("TM.Refused.boostNeedsSkill");
  if (check.boost) spendTokens(roller.state(), TOKEN_COSTS.advantage);
  const audience = audienceFor();
  const { roll, data } = await rollCheckFor(roller, check, audience);
  const rolled = { data: { ...framing, ...data }, boost: check.boost, roll: JSON.stringify(roll), audience };
  return withCard(roll, await (shared ? commitByGM(rolled, canWriteAlone) : queued(() => commit(rolled, game.user))));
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
