import { audienceFor, EVERYONE } from "../../../kernel/chat/audience.ts";
import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { percent } from "../../../kernel/rolls/odds-chart.ts";
import { readChoice, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type ActorRef, news, phrase, type Rule, type Text } from "../../../kernel/rules/text.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import type { DyingData } from "../data/message.ts";
import { type Being, beingOf } from "../models/being.ts";
import { type Check, type Choices, NO_CHOICES, planCheck } from "../rolls/plan.ts";
import { chance, THRESHOLDS } from "../rules/check.ts";
import * as rules from "../rules/dying.ts";
import { intend } from "../rules/intents.ts";
import { LAST_STAGE, LIFE_STATES, type State, unchanged } from "../rules/state.ts";
import { applyRule, beingAt, requireAble, takeAction } from "./apply-rule.ts";
import { makeCheck, purpose } from "./check.ts";
import { CHOICE_OPTIONS, readChoices } from "./inputs.ts";

const endure = (threshold: number, choices: Choices): Check => ({
  stat: "endurance",
  skill: "stamina",
  uses: ["dying"],
  threshold,
  ...choices,
});

export const deathCheckOf = (being: Being, choices = NO_CHOICES): Check =>
  endure(rules.deathThreshold(being.life), choices);
export const willUpOf = (choices = NO_CHOICES): Check => endure(THRESHOLDS.extreme, choices);
export const firstAidOf = (choices = NO_CHOICES): Check => ({
  stat: "logic",
  skill: "medicine",
  uses: [],
  threshold: THRESHOLDS.average,
  ...choices,
});

/** Rules on a check against death. Even one that changes nothing hangs on their being down. */
function faceDeath(transaction: Transaction, roller: Being, rule: Rule<State>): Promise<void> {
  transaction.relyOnState(roller, "life");
  return applyRule(transaction, roller, rule);
}

const againstDeath = purpose<{ calledFor: boolean }>("death", {
  isOnce: true,
  guard: (roller, { calledFor }) => void rules.beginDeathCheck(roller.state(), calledFor),
  pay: (transaction, roller) => transaction.apply(roller, rules.beginDeathCheck),
  resolve: (transaction, roller, verdict) =>
    faceDeath(transaction, roller, (state) => rules.deathCheck(state, verdict)),
});

export const deathCheck = action("deathCheck", (actor: unknown, options?: unknown) => {
  const being = beingOf(actor);
  const { calledFor, ...choices } = readOptions(options, ["calledFor", ...CHOICE_OPTIONS]);
  return makeCheck(being, deathCheckOf(being, readChoices(choices)), {
    heading: phrase("TM.Dying.check"),
    purpose: againstDeath({ calledFor: Boolean(calledFor) }),
  });
});

const toRise = purpose("willUp", {
  isOnce: true,
  guard: (roller) => void rules.beginWillUp(roller.state()),
  pay: (transaction, roller) => transaction.apply(roller, rules.beginWillUp),
  resolve: (transaction, roller, verdict) => faceDeath(transaction, roller, (state) => rules.willUp(state, verdict)),
});

export const willUp = action("willUp", (actor: unknown, options?: unknown) => {
  const being = beingOf(actor);
  return makeCheck(being, willUpOf(readChoices(readOptions(options, CHOICE_OPTIONS))), {
    heading: phrase("TM.Dying.willUp"),
    purpose: toRise({}),
  });
});

function requireFirstAid(healer: Being, patient: Being): void {
  if (healer.parent === patient.parent) refuse("TM.Refused.aidSelf");
  requireAble(healer);
  if (patient.life.state !== "dying") refuse("TM.Refused.aidNotDying", { name: actorRef(patient.parent) });
}

const toStabilize = purpose<{ patient: ActorRef }>("firstAid", {
  guard: (healer, { patient }) => requireFirstAid(healer, beingAt(patient)),
  pay: (transaction, healer) => takeAction(transaction, healer, "major"),
  resolve(transaction, healer, { success }, { patient }) {
    requireAble(healer);
    transaction.allow(beingAt(patient));
    transaction.apply(beingAt(patient), (state) => {
      rules.requireDying(state);
      return success ? rules.stabilize(state) : unchanged(state, news("TM.Fact.stillDying"));
    });
  },
});

export const firstAid = action("firstAid", (helper: unknown, hurt: unknown, options?: unknown) => {
  const [healer, patient] = [beingOf(helper), beingOf(hurt)];
  const who = actorRef(patient.parent);
  const check = firstAidOf(readChoices(readOptions(options, CHOICE_OPTIONS)));
  return makeCheck(healer, check, {
    heading: phrase("TM.Dying.aidFor", { name: who }),
    purpose: toStabilize({ patient: who }),
    patient,
  });
});

/** The chances of a dying character's two checks. */
export function oddsOfDeath(being: Being): Text[] {
  const line = (key: string, check: Check): Text => {
    const { bonus, net, threshold } = planCheck(being, check);
    return phrase(key, { threshold: threshold ?? 0, chance: percent(chance(bonus, net, threshold ?? 0)) });
  };
  return [line("TM.Dying.checkOdds", deathCheckOf(being)), line("TM.Dying.willUpOdds", willUpOf())];
}

/** The card that asks for a death check. Outside combat that starts a new turn. */
export function askForDeathCheck(transaction: Transaction, being: Being): Draft<DyingData> {
  transaction.apply(being, (state) => {
    rules.requireDying(state);
    return unchanged({
      ...state,
      turn: { ...state.turn, started: true, deathStep: state.turn.combat ? state.turn.deathStep : "due" },
    });
  });
  const who = actorRef(being.parent);
  return {
    type: "dying",
    data: { who, life: transaction.state(being).life, odds: oddsOfDeath(being) },
    speaker: who,
    audience: being.parent.hasPlayerOwner ? EVERYONE : audienceFor("gm", transaction.user),
  };
}

export const callForDeathCheck = macroAction("callForDeathCheck", (transaction, actor: unknown) => {
  requireGM(transaction.user);
  return askForDeathCheck(transaction, beingOf(actor));
});

/** Setting the state by hand does not roll an injury. */
export const setLife = macroAction("setLife", (transaction, actor: unknown, wanted: unknown, options?: unknown) => {
  requireGM(transaction.user);
  const being = beingOf(actor);
  const life = readChoice(wanted, phrase("TM.Field.life.label"), named(LIFE_STATES, "TM.Life"));
  const stage = readWholeOr(undefined, readOptions(options, ["stage"]).stage, being.labelAt("life.stage"), {
    min: 1,
    max: LAST_STAGE,
  });
  transaction.apply(being, intend({ kind: "life", life, stage }));
  return report(phrase("TM.Dying.byHand"), "hand", { speaker: actorRef(being.parent) });
});
