import { percent } from "../../../kernel/dice/index.ts";
import { type ActorRef, i18nText, publicLine, refuse, type Rule, type Text } from "../../../kernel/rules/index.ts";
import { applyRule } from "../../../kernel/table/index.ts";
import {
  action,
  definePublicAction,
  type Draft,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, EVERYONE, requireGM } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import type { DyingData } from "../data/message.ts";
import { type Check, type Choices, NO_CHOICES, planCheck } from "../dice/plan.ts";
import { chance, THRESHOLDS } from "../rules/check.ts";
import { ruleFor } from "../rules/intents.ts";
import { type LifeState, type State, unchanged } from "../rules/state.ts";
import { makeCheck, purpose } from "./check.ts";
import { requireAble, takeAction } from "./consequences.ts";
import * as rules from "../rules/dying.ts";

const endure = (threshold: number, choices: Choices): Check => ({
  stat: "endurance",
  skill: "stamina",
  uses: ["dying"],
  ...choices,
  threshold,
});

export const deathCheckOf = (creature: CreatureModel, choices = NO_CHOICES): Check =>
  endure(rules.deathThreshold(creature.life), choices);
export const willUpOf = (choices = NO_CHOICES): Check => endure(THRESHOLDS.extreme, choices);
export const firstAidOf = (choices = NO_CHOICES): Check => ({
  stat: "logic",
  skill: "medicine",
  uses: [],
  threshold: THRESHOLDS.average,
  ...choices,
});

/** Rules on a check against death. Even one that changes nothing hangs on their being down. */
function faceDeath(transaction: Transaction, roller: CreatureModel, rule: Rule<State>): Promise<void> {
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

export const deathCheck = action(
  "deathCheck",
  (creature: CreatureModel, { calledFor, ...choices }: Choices & { calledFor: boolean }) =>
    makeCheck(creature, deathCheckOf(creature, choices), {
      heading: i18nText("TM.Dying.check"),
      purpose: againstDeath({ calledFor }),
    }),
);

const toRise = purpose("willUp", {
  isOnce: true,
  guard: (roller) => void rules.beginWillUp(roller.state()),
  pay: (transaction, roller) => transaction.apply(roller, rules.beginWillUp),
  resolve: (transaction, roller, verdict) => faceDeath(transaction, roller, (state) => rules.willUp(state, verdict)),
});

export const willUp = action("willUp", (creature: CreatureModel, choices: Choices) =>
  makeCheck(creature, willUpOf(choices), { heading: i18nText("TM.Dying.willUp"), purpose: toRise({}) }),
);

function requireFirstAid(healer: CreatureModel, patient: CreatureModel): void {
  if (healer.parent === patient.parent) refuse("TM.Refused.aidSelf");
  requireAble(healer);
  if (patient.life.state !== "dying") refuse("TM.Refused.aidNotDying", { name: actorRef(patient.parent) });
}

const toStabilize = purpose<{ patient: ActorRef }>("firstAid", {
  guard: (healer, { patient }) => requireFirstAid(healer, creatureAt(patient)),
  pay: (transaction, healer) => takeAction(transaction, healer, "major"),
  resolve(transaction, healer, { success }, { patient }) {
    requireAble(healer);
    transaction.allow(creatureAt(patient));
    transaction.apply(creatureAt(patient), (state) => {
      rules.requireDying(state);
      return success ? rules.stabilize(state) : unchanged(state, publicLine("TM.Fact.stillDying"));
    });
  },
});

export const firstAid = action("firstAid", (healer: CreatureModel, patient: CreatureModel, choices: Choices) => {
  const who = actorRef(patient.parent);
  return makeCheck(healer, firstAidOf(choices), {
    heading: i18nText("TM.Dying.aidFor", { name: who }),
    purpose: toStabilize({ patient: who }),
    patient,
  });
});

/** The chances of a dying character's two checks. */
export function oddsOfDeath(creature: CreatureModel): Text[] {
  const line = (key: string, check: Check): Text => {
    const { bonus, net, threshold } = planCheck(creature, check);
    return i18nText(key, { threshold: threshold ?? 0, chance: percent(chance(bonus, net, threshold ?? 0)) });
  };
  return [line("TM.Dying.checkOdds", deathCheckOf(creature)), line("TM.Dying.willUpOdds", willUpOf())];
}

/** The card that asks for a death check. Outside combat that starts a new turn. */
export function askForDeathCheck(transaction: Transaction, creature: CreatureModel): Draft<DyingData> {
  transaction.apply(creature, (state) => {
    rules.requireDying(state);
    return unchanged({
      ...state,
      turn: { ...state.turn, started: true, deathStep: state.turn.combat ? state.turn.deathStep : "due" },
    });
  });
  const who = actorRef(creature.parent);
  return {
    type: "dying",
    data: { who, life: transaction.state(creature).life, odds: oddsOfDeath(creature) },
    speaker: who,
    audience: creature.parent.hasPlayerOwner ? EVERYONE : audienceFor("gm", transaction.user),
  };
}

export const callForDeathCheck = definePublicAction("callForDeathCheck", (transaction, creature: CreatureModel) => {
  requireGM(transaction.user);
  return askForDeathCheck(transaction, creature);
});

/** Setting the state by hand does not roll an injury. */
export const setLife = definePublicAction(
  "setLife",
  (transaction, creature: CreatureModel, life: LifeState, { stage }: { stage?: number } = {}) => {
    requireGM(transaction.user);
    transaction.apply(creature, ruleFor({ kind: "life", life, stage }));
    return report(i18nText("TM.Dying.byHand"), "hand", { speaker: actorRef(creature.parent) });
  },
);
