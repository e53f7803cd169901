/** What follows from the checks that come up in a fight. */
import {
  change,
  creatureIn,
  effectToShakeOff,
  failCheck,
  noteAttempt,
  settleAttempt,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, publicLine, refuse, type Rule } from "../../../kernel/rules/index.ts";
import { checkTotal, judge, type Verdict } from "./check.ts";
import type { TerraCreature } from "./creature.ts";
import { beginDeathCheck, beginWillUp, deathCheck, requireDying, stabilize, willUp } from "./dying.ts";
import { requireAble, takeAction, type TerraWorld } from "./engine.ts";
import type { RolledCheck } from "./plan.ts";
import { type State, unchanged } from "./state.ts";

export interface Purpose<Details, InWorld extends TerraWorld = TerraWorld> {
  /** Refuses a check that may not be made now. It is asked before the dice, and again by the writer. */
  guard?(world: InWorld, roller: TerraCreature, details: Details): void;
  /** Making the check uses up what its guard asks for, so a reroll does not ask again. */
  isOnce?: boolean;
  /** The price of trying, which a reroll does not give back. */
  pay?(world: InWorld, roller: TerraCreature, details: Details): void;
  resolve(world: InWorld, roller: TerraCreature, result: Verdict & { total: number }, details: Details): void;
}

/** A check for a purpose, once its dice are known. */
export function makeAttempt<Details, InWorld extends TerraWorld>(
  world: InWorld,
  roller: TerraCreature,
  purpose: Purpose<Details, InWorld>,
  details: Details,
  rolled: Pick<RolledCheck, "dice" | "threshold">,
): void {
  purpose.guard?.(world, roller, details);
  purpose.pay?.(world, roller, details);
  resolveAttempt(world, roller, purpose, details, rolled);
}

/** What follows from the result. A reroll takes that back, and comes here again. */
export function resolveAttempt<Details, InWorld extends TerraWorld>(
  world: InWorld,
  roller: TerraCreature,
  purpose: Purpose<Details, InWorld>,
  details: Details,
  { dice, threshold }: Pick<RolledCheck, "dice" | "threshold">,
): void {
  const total = checkTotal(dice);
  world.record.closeCost();
  const verdict = judge(total, threshold ?? 0);
  world.chain.run(() => {
    if (threshold !== null && !verdict.success) failCheck(world, roller, verdict.degrees);
    purpose.resolve(world, roller, { total, ...verdict }, details);
  });
}

/** Even a check against death that changes nothing hangs on their being down. */
function faceDeath(world: TerraWorld, roller: TerraCreature, rule: Rule<State>): void {
  world.record.relyOn(roller, { of: "life" });
  change(world, roller, rule);
}

export const AGAINST_DEATH: Purpose<{ calledFor: boolean }> = {
  isOnce: true,
  guard: (_world, { state }, { calledFor }) => void beginDeathCheck(state, calledFor),
  pay: (world, roller) => change(world, roller, beginDeathCheck),
  resolve: (world, roller, verdict) => faceDeath(world, roller, (state) => deathCheck(state, verdict)),
};

export const TO_RISE: Purpose<object> = {
  isOnce: true,
  guard: (_world, { state }) => void beginWillUp(state),
  pay: (world, roller) => change(world, roller, beginWillUp),
  resolve: (world, roller, verdict) => faceDeath(world, roller, (state) => willUp(state, verdict)),
};

export const TO_STABILIZE: Purpose<{ patient: ActorRef }> = {
  guard(world, healer, { patient }) {
    if (healer.id === patient.uuid) refuse("TM.Refused.aidSelf");
    requireAble(healer);
    if (creatureIn(world, patient).state.life.state !== "dying") refuse("TM.Refused.aidNotDying", { name: patient });
  },
  pay(world, healer) {
    world.record.relyOn(healer, { of: "able" });
    takeAction(world, healer, "major");
  },
  resolve(world, _healer, { success }, details) {
    const patient = creatureIn(world, details.patient);
    requireDying(patient.state);
    world.allow(patient);
    faceDeath(world, patient, success ? stabilize : (state) => unchanged(state, publicLine("TM.Fact.stillDying")));
  },
};

export const TO_SHAKE_OFF: Purpose<{ id: string }> = {
  isOnce: true,
  guard: (_world, { state }, { id }) => void effectToShakeOff(state, id),
  pay: (world, roller, { id }) => noteAttempt(world, roller, id),
  resolve: (world, roller, { success }, { id }) => settleAttempt(world, roller, id, success),
};
