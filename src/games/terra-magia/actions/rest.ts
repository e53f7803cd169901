import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { audienceFor } from "../../../kernel/outcomes/audience.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireGM, requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { readChoice, readFlag, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { DAY, HOUR, MINUTE } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, news, phrase } from "../../../kernel/rules/text.ts";
import { isList, listOf, range } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { type Being, beingOf } from "../models/being.ts";
import { recovery } from "../models/settings.ts";
import { PerkModel } from "../models/traits.ts";
import { throwCheck } from "../rolls/check-roll.ts";
import { type Check, NO_CHOICES, planCheck } from "../rolls/plan.ts";
import { ailmentName } from "../rules/ailments.ts";
import { checkTotal, THRESHOLDS } from "../rules/check.ts";
import { canRest, type Rest, REST_SECONDS, restores, RESTS, takeRest } from "../rules/rest.ts";
import { poolName, POOLS, type Result, type State, unchanged } from "../rules/state.ts";
import { WILLPOWER } from "../rules/stats.ts";
import { clearLapsedBoons } from "./impact.ts";
import { rollInjuryIfDue } from "./settle.ts";

export const MAX_DAYS = 3_650;
export const ARMOR_CHECK: Check = { ...WILLPOWER, uses: [], threshold: THRESHOLDS.hard, ...NO_CHOICES };

export const sleepsInArmor = ({ wornArmor, life }: Being): boolean =>
  Boolean(wornArmor && !wornArmor.sleepable) && life.state === "alive";

/** Several nights are told as one change, not night by night. */
function nights(state: State, count: number): Result {
  const { state: after, facts } = inOrder(
    state,
    ...range(count).map(() => (next: State) => takeRest(next, "full", recovery.get())),
  );
  const moves = [
    ...POOLS.map((pool) => ({ label: poolName(pool), from: state[pool].value, to: after[pool].value })),
    { label: ailmentName("exhaustion"), from: state.ailments.exhaustion, to: after.ailments.exhaustion },
  ];
  return {
    state: after,
    facts: [
      ...moves.filter(({ from, to }) => from !== to).map((move) => phrase("KERNEL.Fact.moves", move)),
      ...facts.filter(({ open }) => open),
    ],
  };
}

/** Gives a rest's benefits. On a scratch ledger it is the dialog's preview. */
export function benefit(ledger: Ledger, being: Being, rest: Rest, count = 1): void {
  const { life } = ledger.state(being);
  if (!canRest(ledger.state(being)))
    return ledger.tell(being, news(life.state === "dead" ? "TM.Fact.deadUnhealed" : "TM.Fact.cannotRest"));
  ledger.apply(being, (state) => (count > 1 ? nights(state, count) : takeRest(state, rest, recovery.get())));
  for (const perk of being.itemsOf(PerkModel).filter(({ uses }) => uses.spent && restores(rest, uses.rest))) {
    ledger.editItem(being, perk, { "uses.spent": 0 });
    ledger.tell(being, phrase("TM.Fact.usesBack", { name: perk.name }));
  }
  clearLapsedBoons(ledger, being);
}

async function sleepsWell(ledger: Ledger, being: Being): Promise<boolean> {
  const plan = planCheck(being, ARMOR_CHECK);
  const { roll, dice } = await throwCheck(plan, audienceFor());
  ledger.rolls.push(roll);
  ledger.tell(
    being,
    phrase(roll.success ? "TM.Fact.sleepsWell" : "TM.Fact.sleepsBadly", {
      total: checkTotal(dice),
      threshold: plan.threshold ?? 0,
    }),
  );
  return Boolean(roll.success);
}

async function restOne(
  ledger: Ledger,
  being: Being,
  rest: Rest,
  { seconds = 0, inArmor = false, count = 1 },
): Promise<void> {
  requireOwner(being.parent);
  const before = ledger.state(being);
  benefit(ledger, being, inArmor && !(await sleepsWell(ledger, being)) ? "quick" : rest, count);
  // A bad night in armor still counts as sleep.
  if (rest === "full" && canRest(before))
    ledger.apply(being, (state) => unchanged({ ...state, sleptAt: state.now + seconds }));
  await rollInjuryIfDue(ledger, being, before.life);
}

/** A GM who passes a list rests the party, which moves the clock. Those in `unarmored` take their armor off to sleep. */
export const rest = action("rest", (actors: unknown, kind: unknown, options?: unknown) =>
  transact(async (ledger) => {
    const beings = distinct(listOf(actors).map(beingOf));
    const length = readChoice(kind, phrase("TM.Rest.title"), named(RESTS, "TM.Rest.Kind"));
    const { clock = game.user.isGM && isList(actors), unarmored = [] } = readOptions(options, ["clock", "unarmored"]);
    const seconds = readFlag(clock, phrase("TM.Rest.clock")) ? REST_SECONDS[length] : 0;
    if (seconds) requireGM();
    if (!beings.length) refuse("KERNEL.Refused.nobodyChosen");
    if (beings.every((being) => !canRest(being.state()) && !being.isFallen)) refuse("TM.Refused.cannotRest");
    const undressed = listOf(unarmored).map(beingOf);
    for (const being of beings)
      await restOne(ledger, being, length, {
        seconds,
        inArmor: length === "full" && sleepsInArmor(being) && !undressed.includes(being),
      });
    ledger.advanceClock(seconds);
    const [first, second] = beings;
    return report(phrase(`TM.Rest.Kind.${length}`), length === "full" ? "bed" : "mug-hot", {
      speaker: first && !second ? whoIs(first.parent) : undefined,
    });
  }),
);

/** Moves the clock. Those in `resting` take a Full Rest, out of armor, on each night that passes. */
export const passTime = action("passTime", (options: unknown) =>
  transact(async (ledger) => {
    requireGM();
    const given = readOptions(options, ["days", "hours", "minutes", "resting"]);
    const part = (key: "days" | "hours" | "minutes"): number =>
      readWholeOr(0, given[key], phrase(`TM.Time.${key}`), { min: 0, max: MAX_DAYS });
    const seconds = part("days") * DAY + part("hours") * HOUR + part("minutes") * MINUTE;
    if (!seconds) refuse("TM.Refused.noTime");
    const count = Math.floor(seconds / DAY);
    if (count)
      for (const being of distinct(listOf(given.resting ?? []).map(beingOf)))
        await restOne(ledger, being, "full", { seconds, count });
    ledger.advanceClock(seconds);
    return report(phrase("TM.Time.passed", { time: duration(seconds) }), "clock");
  }),
);
