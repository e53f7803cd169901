import { audienceFor } from "../../../kernel/chat/audience.ts";
import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { readChoice, readFlag, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { DAY, HOUR, MINUTE } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { isList, listOf } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { defineRoll, macroAction } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import { type Being, beingOf } from "../models/being.ts";
import { recovery } from "../models/settings.ts";
import { PerkModel } from "../models/traits.ts";
import { throwCheck } from "../rolls/check-roll.ts";
import { type Check, NO_CHOICES, planCheck } from "../rolls/plan.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { injuryIsDue } from "../rules/injury.ts";
import { intend } from "../rules/intents.ts";
import { canRest, type Rest, REST_SECONDS, restores, RESTS, sleep } from "../rules/rest.ts";
import { WILLPOWER } from "../rules/stats.ts";
import { rollInjury } from "./apply-rule.ts";
import { clearLapsedBoons } from "./impact.ts";

export const MAX_DAYS = 3_650;
export const ARMOR_CHECK: Check = { ...WILLPOWER, uses: [], threshold: THRESHOLDS.hard, ...NO_CHOICES };

export const sleepsInArmor = ({ wornArmor, life }: Being): boolean =>
  Boolean(wornArmor && !wornArmor.sleepable) && life.state === "alive";

/** Gives a rest's benefits. On a scratch transaction it is the dialog's preview. */
export function benefit(transaction: Transaction, being: Being, rest: Rest, count = 1): void {
  const { life } = transaction.state(being);
  if (!canRest(transaction.state(being)))
    return transaction.tell(being, news(life.state === "dead" ? "TM.Fact.deadUnhealed" : "TM.Fact.cannotRest"));
  transaction.apply(being, intend({ kind: "rest", rest, recovery: recovery.get(), count }));
  for (const perk of being.itemsOf(PerkModel).filter(({ uses }) => uses.spent && restores(rest, uses.rest))) {
    transaction.editItem(being, perk, { "uses.spent": 0 });
    transaction.tell(being, phrase("TM.Fact.usesBack", { name: perk.name }));
  }
  clearLapsedBoons(transaction, being);
}

/** One sleeper's check against their armor. */
interface NightInArmor {
  uuid: string;
  roll: Roll;
  threshold: number;
}

async function rollForArmor(being: Being): Promise<NightInArmor> {
  const plan = planCheck(being, ARMOR_CHECK);
  const { roll } = await throwCheck(plan, audienceFor());
  return { uuid: being.parent.uuid, roll, threshold: plan.threshold ?? 0 };
}

function sleepsWell(transaction: Transaction, being: Being, { roll: { total = 0 }, threshold }: NightInArmor): boolean {
  transaction.tell(
    being,
    phrase(total >= threshold ? "TM.Fact.sleepsWell" : "TM.Fact.sleepsBadly", { total, threshold }),
  );
  return total >= threshold;
}

async function restOne(
  transaction: Transaction,
  being: Being,
  rest: Rest,
  { seconds, night, count = 1 }: { seconds: number; night?: NightInArmor | undefined; count?: number },
): Promise<void> {
  requireOwner(being.parent, transaction.user);
  const before = transaction.state(being);
  benefit(transaction, being, night && !sleepsWell(transaction, being, night) ? "quick" : rest, count);
  if (injuryIsDue(before.life, transaction.state(being).life)) await rollInjury(transaction, being);
  // A bad night in armor still counts as sleep.
  if (rest === "full" && canRest(before)) transaction.apply(being, (state) => sleep(state, state.now + seconds));
}

function requireRestful(beings: Being[], seconds: number, user: User): void {
  if (seconds) requireGM(user);
  if (!beings.length) refuse("KERNEL.Refused.nobodyChosen");
  if (beings.every((being) => !canRest(being.state()) && !being.isFallen)) refuse("TM.Refused.cannotRest");
  for (const { parent } of beings) requireOwner(parent, user);
}

const postRest = defineRoll(
  "terraMagia.rest",
  async (transaction, beings: Being[], length: Rest, movesClock: boolean, nights: NightInArmor[]) => {
    const seconds = movesClock ? REST_SECONDS[length] : 0;
    requireRestful(beings, seconds, transaction.user);
    for (const being of beings)
      await restOne(transaction, being, length, {
        seconds,
        night: nights.find(({ uuid }) => uuid === being.parent.uuid),
      });
    transaction.advanceClock(seconds);
    const [first, second] = beings;
    return report(phrase(`TM.Rest.Kind.${length}`), length === "full" ? "bed" : "mug-hot", {
      speaker: first && !second ? actorRef(first.parent) : undefined,
      rolls: nights.map(({ roll }) => roll),
    });
  },
);

/** A GM who passes a list rests the party, which moves the clock. Those in `unarmored` take their armor off to sleep. */
export const rest = action("rest", async (actors: unknown, kind: unknown, options?: unknown) => {
  const beings = distinct(listOf(actors).map(beingOf));
  const length = readChoice(kind, phrase("TM.Rest.title"), named(RESTS, "TM.Rest.Kind"));
  const { clock = game.user.isGM && isList(actors), unarmored = [] } = readOptions(options, ["clock", "unarmored"]);
  const movesClock = readFlag(clock, phrase("TM.Rest.clock"));
  const undressed = listOf(unarmored).map(beingOf);
  requireRestful(beings, Number(movesClock), game.user);
  const nights: NightInArmor[] = [];
  for (const being of beings.filter((one) => length === "full" && sleepsInArmor(one) && !undressed.includes(one)))
    nights.push(await rollForArmor(being));
  return postRest(beings, length, movesClock, nights);
});

/** Moves the clock. Those in `resting` take a Full Rest, out of armor, on each night that passes. */
export const passTime = macroAction("passTime", async (transaction, options: unknown) => {
  requireGM(transaction.user);
  const given = readOptions(options, ["days", "hours", "minutes", "resting"]);
  const part = (key: "days" | "hours" | "minutes"): number =>
    readWholeOr(0, given[key], phrase(`TM.Time.${key}`), { min: 0, max: MAX_DAYS });
  const seconds = part("days") * DAY + part("hours") * HOUR + part("minutes") * MINUTE;
  if (!seconds) refuse("TM.Refused.noTime");
  const count = Math.floor(seconds / DAY);
  if (count)
    for (const being of distinct(listOf(given.resting ?? []).map(beingOf)))
      await restOne(transaction, being, "full", { seconds, count });
  transaction.advanceClock(seconds);
  return report(phrase("TM.Time.passed", { time: duration(seconds) }), "clock");
});
