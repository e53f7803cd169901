/** What Titan Mage's fighters choose to do in a forecast. */
import { effectsOf, HURT, mayTry, type Option, type Tactics } from "../../../kernel/engine/index.ts";
import { averageOf, recordOfTurn } from "../../../kernel/rules/index.ts";
import { damageWith } from "./amounts.ts";
import { part } from "./character.ts";
import { settleCheck, shakeOffCheck, throwCheck } from "./check.ts";
import { gearOf, guardOf, scopeOf, type TitanCreature, weaponsInHand } from "./creature.ts";
import { hitOf, lossFrom } from "./damage.ts";
import { rulesIn } from "./effects.ts";
import { creatureRules } from "./engine.ts";
import { isLingering, NEW_TURN, payerOf } from "./turn.ts";
import { splitFor, type TitanUse } from "./usage.ts";
import { steps } from "./use-steps.ts";
import { planAttack } from "./weapon-attack.ts";

const stands = ({ state }: TitanCreature): boolean => state.life.state === "up" && !isLingering(state);

function worth(user: TitanCreature, { means, choices }: Option<TitanUse>, target: TitanCreature): number {
  const { dice, flat, mode, times } = means.weapon
    ? planAttack(user, means, choices)
    : { ...damageWith(user, means, choices, splitFor(user, means.damage)), mode: means.damageKind, times: means.hits };
  const guard = guardOf(target.state, gearOf(target, { other: user, using: means.using }));
  const { total } = lossFrom(hitOf(mode, averageOf(dice || "0"), flat), guard);
  // What does nothing on average can still get through on a high roll.
  return (total + 0.01) * times * (means.gate ? 0.5 : 1);
}

function need(friend: TitanCreature, { means }: Option<TitanUse>): number {
  const { hp, life } = friend.state;
  if (means.special === "revive") return Number(life.state === "incapacitated");
  return stands(friend) && hp.value <= part(hp.max, HURT) && hp.value < hp.max ? 1 - hp.value / hp.max : 0;
}

/** Bare hands are for someone who has been left with no weapon. */
function hasActionFor(creature: TitanCreature, { means, choices }: Option<TitanUse>): boolean {
  const action = means.weapon ? (choices.offhand ? "minor" : "major") : means.action;
  const isLastResort = means.weapon !== null && !means.id && weaponsInHand(creature).length > 0;
  return !isLastResort && action !== "" && payerOf(creature.state, action) !== undefined;
}

export const tactics: Tactics<TitanUse> = {
  rules: creatureRules,
  steps,
  initiative: (creature) => scopeOf(creature).reflex,
  inTurn: (state, id) => ({ ...state, turn: recordOfTurn(state.turn, NEW_TURN, id) }),
  stands,
  isDying: () => false,
  hasActionFor,
  worth,
  need,
  last(creature) {
    const effect = effectsOf(creature.state).find((one) => rulesIn(one).check.stat && mayTry(creature.state, one));
    return effect && { name: "shakeOff", on: creature, detail: effect.id };
  },
  perform(world, creature, { detail = "" }) {
    const check = shakeOffCheck(creature, detail);
    settleCheck(world, creature, check, throwCheck(world.dice, creature, check).total, detail);
  },
};
