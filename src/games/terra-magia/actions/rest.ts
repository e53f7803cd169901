import { finishRest } from "../../../kernel/engine/index.ts";
import { useFightEndOffer } from "../../../kernel/features/fight-end/index.ts";
import { DAY, duration, HOUR, i18nText, MINUTE, publicLine, refuse, type Rule } from "../../../kernel/rules/index.ts";
import { play } from "../../../kernel/table/index.ts";
import {
  action,
  definePublicAction,
  defineRoll,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { PerkModel } from "../data/item/traits.ts";
import { ruled, ruledFacts } from "../rules/book.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { ruleFor } from "../rules/intents.ts";
import { type Check, checkReading, NO_CHOICES } from "../rules/plan.ts";
import { canRest, recoveryOf, recoveryRule, type Rest, REST_SECONDS, restores, sleep } from "../rules/rest.ts";
import { POOLS, type State } from "../rules/state.ts";
import { WILLPOWER } from "../rules/stats.ts";
import { rollCheckFor } from "./check.ts";

export const MAX_DAYS = 3_650;
export const ARMOR_CHECK: Check = {
  ...WILLPOWER,
  uses: [],
  threshold: THRESHOLDS.hard,
  rule: "armorSleepThreshold",
  ...NO_CHOICES,
};

/** Whether they have to roll for a night in their armor. */
export const sleepsInArmor = (creature: CreatureModel): boolean =>
  creature.wornArmor?.sleepable === false &&
  creature.life.state === "alive" &&
  !ruled(creature.state(), "sleepsInArmor");

/** The rule for a creature's rest. If they cannot rest, it says why and there is none. */
function restFor(
  transaction: Transaction,
  creature: CreatureModel,
  rest: Rest,
  count: number,
): Rule<State> | undefined {
  const state = transaction.state(creature);
  if (canRest(state)) {
    const inArmor = rest === "full" && creature.wornArmor ? (["sleepsInArmor"] as const) : [];
    const rules = [...inArmor, ...POOLS.map((pool) => recoveryRule(rest, pool))];
    transaction.addFacts(creature, ...ruledFacts(state, ...rules));
    transaction.relyOnExceptions(creature, ...rules);
    return ruleFor({ kind: "rest", rest, recovery: recoveryOf(state), count });
  }
  transaction.addFacts(
    creature,
    publicLine(state.life.state === "dead" ? "TM.Fact.deadUnhealed" : "TM.Fact.cannotRest"),
  );
  return undefined;
}

function restoreUses(transaction: Transaction, creature: CreatureModel, rest: Rest): void {
  for (const perk of creature.itemsOf(PerkModel).filter(({ uses }) => uses.spent && restores(rest, uses.rest))) {
    transaction.editItem(creature, perk, { "uses.spent": 0 });
    transaction.addFacts(creature, i18nText("TM.Fact.usesBack", { name: perk.name }));
  }
}

export async function applyRest(
  transaction: Transaction,
  creature: CreatureModel,
  rest: Rest,
  count = 1,
): Promise<void> {
  const rule = restFor(transaction, creature, rest, count);
  if (!rule) return;
  await play(transaction, creature, (world, sleeper) => finishRest(world, sleeper, rule));
  restoreUses(transaction, creature, rest);
}

/** What a rest gives back, without the dice that may follow from it. */
export function previewRest(transaction: Transaction, creature: CreatureModel, rest: Rest, count = 1): void {
  const rule = restFor(transaction, creature, rest, count);
  if (!rule) return;
  transaction.apply(creature, rule);
  restoreUses(transaction, creature, rest);
}

/** One sleeper's check against their armor. */
interface NightInArmor {
  uuid: string;
  roll: Roll;
  threshold: number;
}

async function rollForArmor(creature: CreatureModel): Promise<NightInArmor> {
  const { roll, data } = await rollCheckFor(creature, ARMOR_CHECK, audienceFor());
  return { uuid: creature.parent.uuid, roll, threshold: data.threshold ?? 0 };
}

function sleepsWell(
  transaction: Transaction,
  creature: CreatureModel,
  { roll: { total = 0 }, threshold }: NightInArmor,
): boolean {
  transaction.relyOn(creature, checkReading(ARMOR_CHECK));
  transaction.addFacts(
    creature,
    i18nText(total >= threshold ? "TM.Fact.sleepsWell" : "TM.Fact.sleepsBadly", { total, threshold }),
  );
  return total >= threshold;
}

async function restOne(
  transaction: Transaction,
  creature: CreatureModel,
  rest: Rest,
  { seconds, night, count = 1 }: { seconds: number; night?: NightInArmor | undefined; count?: number },
): Promise<void> {
  requireOwner(creature.parent, transaction.user);
  const before = transaction.state(creature);
  await applyRest(transaction, creature, night && !sleepsWell(transaction, creature, night) ? "quick" : rest, count);
  // A bad night in armor still counts as sleep.
  if (rest === "full" && canRest(before)) transaction.apply(creature, (state) => sleep(state, state.now + seconds));
}

function requireRestful(creatures: CreatureModel[], seconds: number, user: User): void {
  if (seconds) requireGM(user);
  if (!creatures.length) refuse("KERNEL.Refused.nobodyChosen");
  if (creatures.every((creature) => !canRest(creature.state()) && !creature.isFallen)) refuse("TM.Refused.cannotRest");
  for (const { parent } of creatures) requireOwner(parent, user);
}

const postRest = defineRoll(
  "terraMagia.rest",
  async (
    transaction,
    creatures: CreatureModel[],
    length: Rest,
    { clock, card }: Omit<RestOptions, "unarmored">,
    nights: NightInArmor[],
  ) => {
    const seconds = clock ? REST_SECONDS[length] : 0;
    requireRestful(creatures, seconds, transaction.user);
    useFightEndOffer(transaction, card, "rest", i18nText("KERNEL.FightEnd.rested"));
    for (const creature of creatures)
      await restOne(transaction, creature, length, {
        seconds,
        night: nights.find(({ uuid }) => uuid === creature.parent.uuid),
      });
    transaction.advanceClock(seconds);
    const [first, second] = creatures;
    return report(i18nText(`TM.Rest.Kind.${length}`), length === "full" ? "bed" : "mug-hot", {
      speaker: first && !second ? actorRef(first.parent) : undefined,
      rolls: nights.map(({ roll }) => roll),
    });
  },
);

export interface RestOptions {
  /** Whether the rest moves the clock, as the party's does. */
  clock: boolean;
  /** Those who take their armor off to sleep. */
  unarmored: CreatureModel[];
  /** The card of the fight's end that offered it. */
  card?: ChatMessage;
}

export const rest = action(
  "rest",
  async (creatures: CreatureModel[], length: Rest, { clock, unarmored, card }: RestOptions) => {
    requireRestful(creatures, Number(clock), game.user);
    const inArmor = creatures.filter((one) => length === "full" && sleepsInArmor(one) && !unarmored.includes(one));
    const nights: NightInArmor[] = [];
    for (const creature of inArmor) nights.push(await rollForArmor(creature));
    return postRest(creatures, length, { clock, card }, nights);
  },
);

/** Moves the clock. Those in `resting` take a Full Rest, out of armor, on each night that passes. */
export const passTime = definePublicAction(
  "passTime",
  async (transaction, time: Record<"days" | "hours" | "minutes", number> & { resting: CreatureModel[] }) => {
    requireGM(transaction.user);
    const seconds = time.days * DAY + time.hours * HOUR + time.minutes * MINUTE;
    if (!seconds) refuse("TM.Refused.noTime");
    const count = Math.floor(seconds / DAY);
    if (count) for (const creature of time.resting) await restOne(transaction, creature, "full", { seconds, count });
    transaction.advanceClock(seconds);
    return report(i18nText("TM.Time.passed", { time: duration(seconds) }), "clock");
  },
);
