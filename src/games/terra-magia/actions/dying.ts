import { plain } from "../../../kernel/data/index.ts";
import { percent } from "../../../kernel/dice/index.ts";
import { EVERYONE, i18nText, type Text } from "../../../kernel/rules/index.ts";
import { applyRule } from "../../../kernel/table/index.ts";
import {
  action,
  definePublicAction,
  type Draft,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, requireGM } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import type { DyingData } from "../data/message.ts";
import { chance } from "../rules/check.ts";
import { deathCheckOf, firstAidOf, willUpOf } from "../rules/checks.ts";
import { callForCheck } from "../rules/dying.ts";
import { ruleFor } from "../rules/intents.ts";
import { type Check, type Choices, planCheck } from "../rules/plan.ts";
import { AGAINST_DEATH, TO_RISE, TO_STABILIZE } from "../rules/purposes.ts";
import type { LifeState } from "../rules/state.ts";
import { makeCheck, purpose } from "./check.ts";

const againstDeath = purpose("death", AGAINST_DEATH);

export const deathCheck = action(
  "deathCheck",
  (creature: CreatureModel, { calledFor, ...choices }: Choices & { calledFor: boolean }) =>
    makeCheck(creature, deathCheckOf(creature.state(), choices), {
      heading: i18nText("TM.Dying.check"),
      purpose: againstDeath({ calledFor }),
    }),
);

const toRise = purpose("willUp", TO_RISE);

export const willUp = action("willUp", (creature: CreatureModel, choices: Choices) =>
  makeCheck(creature, willUpOf(choices), { heading: i18nText("TM.Dying.willUp"), purpose: toRise({}) }),
);

const toStabilize = purpose("firstAid", TO_STABILIZE);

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
    const { bonus, net, threshold } = planCheck(plain(creature), check);
    return i18nText(key, { threshold: threshold ?? 0, chance: percent(chance(bonus, net, threshold ?? 0)) });
  };
  return [line("TM.Dying.checkOdds", deathCheckOf(creature.state())), line("TM.Dying.willUpOdds", willUpOf())];
}

/** The card that asks for a death check. */
export function deathCheckCard(transaction: Transaction, creature: CreatureModel): Draft<DyingData> {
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
  transaction.apply(creature, callForCheck);
  return deathCheckCard(transaction, creature);
});

/** Setting the state by hand does not roll an injury. */
export const setLife = definePublicAction(
  "setLife",
  async (transaction, creature: CreatureModel, life: LifeState, { stage }: { stage?: number } = {}) => {
    requireGM(transaction.user);
    await applyRule(transaction, creature, ruleFor({ kind: "life", life, stage }), { isByHand: true });
    return report(i18nText("TM.Dying.byHand"), "hand", { speaker: actorRef(creature.parent) });
  },
);
