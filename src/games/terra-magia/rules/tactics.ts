/** What Terra Magia's fighters choose to do, in a forecast and in a suggested turn. */
import {
  atDegrees,
  bestOf,
  type Budget,
  change,
  creatureIn,
  effectsOf,
  effectToShakeOff,
  HURT,
  mayTry,
  type Option,
  type OtherAction,
  shakeOffTitle,
  type Situation,
  type Tactics,
} from "../../../kernel/engine/index.ts";
import {
  averageOfDice,
  i18nText,
  isOneOf,
  memoized,
  parseStored,
  partsOfFormula,
  recordOf,
  sum,
  totalOf,
} from "../../../kernel/rules/index.ts";
import { canAct } from "./ailments.ts";
import { costOf, damageFormula, ridersFor } from "./amounts.ts";
import { type AttackData, mainType, type Row } from "./attack-card.ts";
import { attackThreshold } from "./attack.ts";
import { chance } from "./check.ts";
import { deathCheckOf, defenceOf, firstAidOf, saveCheckOf, shakeOffCheck } from "./checks.ts";
import { initiativeFormula, speedOf, type TerraCreature, wornIn } from "./creature.ts";
import { creatureRules, type TerraWorld } from "./engine.ts";
import { damageOf } from "./hit.ts";
import { armorAgainst, bonusAgainst, damageAgainst } from "./matchup.ts";
import { metresFor, move } from "./movement.ts";
import { type Check, planCheck, rollCheck } from "./plan.ts";
import { AGAINST_DEATH, makeAttempt, type Purpose, TO_SHAKE_OFF, TO_STABILIZE } from "./purposes.ts";
import { defenceDue, DEFENCES, rollForRow, withTargetRoll } from "./responses.ts";
import { isDown } from "./state.ts";
import { STATS } from "./stats.ts";
import { type Rescue, rescue, rescueCost, RESCUES } from "./tokens.ts";
import { actionsLeft, turnRecord } from "./turn.ts";
import { attackingWith, planAttack, saveOf } from "./usage.ts";
import { steps, type TerraUse } from "./use-steps.ts";

/** Friends stop fighting to give First Aid from this stage on. */
export const URGENT_STAGE = 3;

/** About what a hit beats its threshold by. */
const USUAL_DEGREES = 4;

type Choice = OtherAction<TerraCreature>;

function chanceOf(roller: TerraCreature, check: Check): number {
  const { bonus, net, threshold } = planCheck(roller, check);
  return chance(bonus, net, threshold ?? 0);
}

function worth(user: TerraCreature, { means, choices }: Option<TerraUse>, target: TerraCreature): number {
  const plan = means.roll ? planAttack(user, means, [target], choices) : undefined;
  const attacking = attackingWith(means, user);
  const armor = means.roll === "attack" ? armorAgainst(attacking, target) : 0;
  const hits = plan
    ? chance(
        plan.bonus + bonusAgainst(attacking, target, means).bonus,
        plan.net,
        attackThreshold(plan.threshold ?? 0, armor, plan.penetration),
      )
    : 1;
  const save = saveOf(means);
  const spared = save ? chanceOf(target, saveCheckOf(target, save)) * (save.negates ? 1 : 0.5) : 0;
  const riders = ridersFor(user, means, choices, target).filter(({ kind }) => kind === "damage");
  const formula = atDegrees(
    [damageFormula(user, means, choices), ...riders.map((rider) => rider.formula)].join(" + "),
    USUAL_DEGREES,
  );
  const parts = damageAgainst(
    attacking,
    target,
    partsOfFormula(parseStored(formula), averageOfDice, mainType(formula, means.damageType)),
  );
  const { amount } = damageOf(target.state, { amount: sum(parts.map((part) => part.amount)), direct: false, parts });
  return (amount * hits * (1 - spared)) / (means.action === "major" ? means.actions : 1);
}

/** An enemy sees the armor that they wear and the effects on them, and none of their stats, skills or resistances. */
function asSeen(creature: TerraCreature): TerraCreature {
  const worn = wornIn(creature.items);
  return {
    ...creature,
    state: { ...creature.state, carried: [] },
    traits: { scope: { ...recordOf(STATS, () => 0), level: 1 }, skills: {}, armor: 0, resistances: [], speed: 0 },
    items: worn ? [worn] : [],
  };
}

function budget(creature: TerraCreature): Budget {
  const { state } = creature;
  const speed = speedOf(creature);
  const left = (action: "major" | "minor"): number => (canAct(state) ? Math.max(0, actionsLeft(state, action)) : 0);
  return { major: left("major"), minor: left("minor"), speed, paidFor: metresFor(state, 0, speed), minorMoves: false };
}

function need({ state }: TerraCreature, { means }: Option<TerraUse>): number {
  const { life, hp, vp } = state;
  const pool = state[means.healingPool];
  if (isDown(life)) return means.healingPool === "hp" ? life.stage * (life.state === "dying" ? 10 : 1) : 0;
  return pool.value < pool.max && HURT * (hp.value + vp.value) <= hp.max + vp.max ? 0.5 : 0;
}

function rescueOf(creature: TerraCreature, detail: Rescue): Choice | undefined {
  const { life, tokens } = creature.state;
  const isOpen = life.state === "dying" || (life.state === "stable" && detail === "up");
  if (!isOpen || tokens < rescueCost(life, detail)) return undefined;
  return { name: "rescue", title: i18nText(`TM.Plan.Rescue.${detail}`), on: creature, detail };
}

/** The fallen get up if they have the Terra Tokens for it, and spend one to become stable once they are near death. */
function first(creature: TerraCreature): Choice | undefined {
  const { life, turn } = creature.state;
  const rescued = rescueOf(creature, "up") ?? (life.stage >= URGENT_STAGE ? rescueOf(creature, "stable") : undefined);
  const isDue = life.state === "dying" && turn.deathStep === "due";
  return rescued ?? (isDue ? { name: "deathCheck", title: i18nText("TM.Dying.check"), on: creature } : undefined);
}

function aid({ state }: TerraCreature, { friends, enemies }: Situation<TerraCreature>): Choice | undefined {
  const patient = bestOf(friends, ({ state: { life } }) => (life.state === "dying" ? life.stage : 0));
  const isUrgent = patient && (patient.state.life.stage >= URGENT_STAGE || !enemies.length);
  if (!isUrgent || !canAct(state) || actionsLeft(state, "major") < 1) return undefined;
  return { name: "firstAid", title: i18nText("TM.Dying.aidFor", { name: patient.who }), on: patient };
}

function perform(world: TerraWorld, creature: TerraCreature, { name, on, detail = "" }: Choice): void {
  const attempt = <Details>(purpose: Purpose<Details>, details: Details, check: Check): void =>
    makeAttempt(world, creature, purpose, details, rollCheck(world.dice, creature, check));
  if (isOneOf(RESCUES, detail)) change(world, creature, (state) => rescue(state, detail));
  else if (name === "deathCheck") attempt(AGAINST_DEATH, { calledFor: true }, deathCheckOf(creature.state));
  else if (name === "firstAid") attempt(TO_STABILIZE, { patient: on.who }, firstAidOf());
  else
    attempt(
      TO_SHAKE_OFF,
      { id: detail },
      shakeOffCheck(creature, effectToShakeOff(creature.state, detail).item.system),
    );
}

/** A fighter's better defence comes first. It goes by their items, which seldom change. */
const defencesOf = memoized<object, (typeof DEFENCES)[number][]>(() => []);

function defence(target: TerraCreature, card: AttackData, row: Row): string | undefined {
  if (actionsLeft(target.state, "reaction") < 1) return undefined;
  const ranked = defencesOf(target.traits);
  if (!ranked.length)
    ranked.push(...DEFENCES.toSorted((a, b) => chanceOf(target, defenceOf(b)) - chanceOf(target, defenceOf(a))));
  return ranked.find((skill) => defenceDue(skill)(card, row, target));
}

export const tactics: Tactics<TerraUse> = {
  rules: creatureRules,
  steps,
  initiative: (creature, dice) => totalOf(initiativeFormula(creature), dice.roll(initiativeFormula(creature))),
  inTurn: (state, id, isOwnTurn) => ({ ...state, turn: turnRecord(state.turn, id, isOwnTurn) }),
  stands: ({ state }) => canAct(state),
  isDying: ({ state }) => state.life.state === "dying",
  budget,
  majorsFor: ({ means }) => (means.action === "major" ? means.actions : 0),
  mayUse: (user, { means, choices }) => !means.mp || user.state.mp.value >= costOf(user, means, choices).mp,
  walk: (world, creature, metres) => move(world, creature, canAct(creature.state) ? metres : 0, speedOf(creature)),
  asSeen,
  conditionOf: ({ means }) => (means.severity > 0 ? means.ailment : ""),
  worth,
  need,
  first,
  aid,
  last(creature) {
    const effect = effectsOf(creature.state).find((one) => one.item.system.check.skill && mayTry(creature.state, one));
    return effect && { name: "shakeOff", title: shakeOffTitle(effect.item), on: creature, detail: effect.id };
  },
  lastStand: (creature) => rescueOf(creature, "up"),
  defence,
  defend(world, _card, row, how) {
    const check = defenceOf(how === "block" ? "block" : "dodge");
    return withTargetRoll(world, row, "defence", check, rollForRow(world.dice, creatureIn(world, row.who), check));
  },
  perform,
};
