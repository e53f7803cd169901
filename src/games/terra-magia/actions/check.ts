import { plain } from "../../../kernel/data/index.ts";
import { change } from "../../../kernel/engine/index.ts";
import { type Audience, EVERYONE, refuse, type Text } from "../../../kernel/rules/index.ts";
import { play, type TableWorld, throwDice, worldOf } from "../../../kernel/table/index.ts";
import { action, defineRoll, Transaction, withCard } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, requireOwner, requireWriter } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import type { CheckData } from "../data/message.ts";
import type { CheckRoll } from "../dice/check-roll.ts";
import type { TerraCreature } from "../rules/creature.ts";
import { type Check, checkReading, type Choices, rollCheck } from "../rules/plan.ts";
import { makeAttempt, type Purpose, resolveAttempt } from "../rules/purposes.ts";
import { buyAdvantage } from "../rules/tokens.ts";
import { gameRules } from "./game-rules.ts";

/** What a purpose works on at the table, where it may reach for documents too. */
export type TerraTable = TableWorld<TerraCreature>;

const purposes = new Map<string, Purpose<object, TerraTable>>();

/** Names what follows from a kind of check. The card stores the name, so that a reroll can rule again. */
export function purpose<Details extends object>(
  name: string,
  definition: Purpose<Details, TerraTable>,
): (details: Details) => CheckData["purpose"] {
  purposes.set(name, definition);
  return (details) => ({ name, details });
}

const NO_PURPOSE: Purpose<object> = { resolve: () => undefined };

const purposeOf = (named: CheckData["purpose"]): Purpose<object, TerraTable> =>
  purposes.get(named?.name ?? "") ?? NO_PURPOSE;

export const resolveCheck = (transaction: Transaction, data: CheckData): Promise<void> =>
  play(transaction, creatureAt(data.who), (world, roller) =>
    resolveAttempt(world, roller, purposeOf(data.purpose), data.purpose?.details ?? {}, data),
  );

function guard(roller: CreatureModel, named: CheckData["purpose"], user: User): void {
  const world = worldOf(new Transaction({ user, audience: EVERYONE }), roller);
  requireOwner(roller.parent, user);
  purposeOf(named).guard?.(world, world.creature(roller), named?.details ?? {});
}

/** Refuses to change a roll whose outcome could no longer follow. `hasChanged` is whether its present outcome changed anything. */
export function requireStillOfUse({ who, purpose: named }: CheckData, hasChanged: boolean, user: User): void {
  if (!hasChanged && !purposeOf(named).isOnce) guard(creatureAt(who), named, user);
}

const postCheck = defineRoll("terraMagia.check", async (transaction, data: CheckData, roll: Roll, check: Check) => {
  requireOwner(creatureAt(data.who).parent, transaction.user);
  await play(transaction, creatureAt(data.who), (world, roller) => {
    world.record.relyOn(roller, checkReading(check));
    if (check.boost) change(world, roller, buyAdvantage);
    makeAttempt(world, roller, purposeOf(data.purpose), data.purpose?.details ?? {}, data);
  });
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
  const [rolled, [roll]] = await throwDice(gameRules, audience, (dice) => rollCheck(dice, plain(roller), check));
  const canBoost = Boolean(check.skill) && !check.boost;
  return { roll: roll as CheckRoll, data: { who: actorRef(roller.parent), ...rolled, canBoost } };
}

export async function makeCheck(
  roller: CreatureModel,
  check: Check,
  { patient, ...framing }: Framing = {},
): Promise<CheckRoll> {
  guard(roller, framing.purpose, game.user);
  requireWriter(patient?.parent.isOwner ?? true);
  if (check.boost && !check.skill) refuse("TM.Refused.boostNeedsSkill");
  if (check.boost) buyAdvantage(roller.state());
  const { roll, data } = await rollCheckFor(roller, check, audienceFor());
  return withCard(roll, await postCheck({ ...framing, ...data }, roll, check));
}

export interface CheckOptions extends Choices, Pick<Check, "stat" | "skill" | "threshold"> {
  /** The card of the check that this one contests. */
  opposes?: ChatMessage | undefined;
}

export const check = action("check", (roller: CreatureModel, { opposes, ...asked }: CheckOptions) =>
  makeCheck(roller, { ...asked, uses: opposes ? ["defence"] : [] }, opposes?.id ? { opposes: opposes.id } : {}),
);
