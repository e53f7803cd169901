/** What Titan Mage's fighters choose to do, in a forecast and in a suggested turn. */
import {
  type Budget,
  change,
  effectsOf,
  HURT,
  mayTry,
  type Option,
  type OtherAction,
  shakeOffTitle,
  type Tactics,
} from "../../../kernel/engine/index.ts";
import { averageOf, i18nText, recordOf, recordOfTurn } from "../../../kernel/rules/index.ts";
import { damageWith } from "./amounts.ts";
import { part, STATS } from "./character.ts";
import { settleCheck, shakeOffCheck, throwCheck } from "./check.ts";
import { gearOf, guardOf, scopeOf, type TitanCreature, weaponsInHand, wornIn } from "./creature.ts";
import { hitOf, lossFrom } from "./damage.ts";
import { hasForGood, rulesIn } from "./effects.ts";
import { creatureRules } from "./engine.ts";
import { ruleFor } from "./intents.ts";
import { move, movementOf, tilesPaidFor } from "./movement.ts";
import { currentSpeed } from "./speed.ts";
import { actionsAllowed, isLingering, NEW_TURN, payerOf, spendAction } from "./turn.ts";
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

/** An enemy sees the armor that they wear and the effects on them, and none of their stats or features. */
function asSeen(creature: TitanCreature): TitanCreature {
  const worn = wornIn(creature.items);
  return {
    ...creature,
    state: { ...creature.state, carried: [], spirited: 0 },
    traits: { ...creature.traits, scope: { ...recordOf(STATS, () => 0), level: 1 }, defense: 0, resistance: 0 },
    items: worn ? [worn] : [],
  };
}

const tilesInAMove = (creature: TitanCreature): number => movementOf(currentSpeed(creature), creature.state.conditions);

function budget(creature: TitanCreature): Budget {
  const { state } = creature;
  const allowed = actionsAllowed(state);
  const major = Math.max(0, allowed.major - state.turn.major);
  const minor = Math.max(0, allowed.minor - state.turn.minor);
  const speed = tilesInAMove(creature);
  return { major, minor, speed, paidFor: tilesPaidFor(state, speed, major > 0 && minor > 0), minorMoves: true };
}

/** Bare hands are for someone who has been left with no weapon. */
const mayUse = (creature: TitanCreature, { means }: Option<TitanUse>): boolean =>
  means.weapon === null || means.id !== "" || weaponsInHand(creature).length === 0;

/** The conditions that an action ends. What ends a grapple is up to its cause, and a major action is our guess for a character. */
export const ESCAPES = {
  standUp: { condition: "fallen", action: "minor" },
  breakFree: { condition: "grappled", action: "major" },
} as const;

export const isEscape = (name: string): name is keyof typeof ESCAPES => Object.hasOwn(ESCAPES, name);

function escapeOf(creature: TitanCreature, name: keyof typeof ESCAPES): OtherAction<TitanCreature> | undefined {
  const { condition, action } = ESCAPES[name];
  const { state } = creature;
  const isOpen = hasForGood(state, condition) && payerOf(state, action);
  return isOpen ? { name, title: i18nText(`TI.Plan.${name}`), on: creature } : undefined;
}

export const tactics: Tactics<TitanUse> = {
  rules: creatureRules,
  steps,
  initiative: (creature) => scopeOf(creature).reflex,
  inTurn: (state, id) => ({ ...state, turn: recordOfTurn(state.turn, NEW_TURN, id) }),
  stands,
  isDying: () => false,
  isAfraid: ({ state }) => state.conditions.feared > 0,
  budget,
  majorsFor: ({ means, choices }) => Number(means.weapon ? !choices.offhand : means.action === "major"),
  mayUse,
  walk: (world, creature, tiles) => change(world, creature, (state) => move(state, tiles, tilesInAMove(creature))),
  asSeen,
  conditionOf: ({ means }) => means.condition,
  worth,
  need,
  first: (creature) => escapeOf(creature, "standUp"),
  last(creature) {
    const effect = effectsOf(creature.state).find((one) => rulesIn(one).check.stat && mayTry(creature.state, one));
    if (effect) return { name: "shakeOff", title: shakeOffTitle(effect.item), on: creature, detail: effect.id };
    return creature.state.isFoe ? undefined : escapeOf(creature, "breakFree");
  },
  perform(world, creature, { name, detail = "" }) {
    if (isEscape(name)) {
      const { condition, action } = ESCAPES[name];
      change(world, creature, (state) => spendAction(state, action));
      return change(world, creature, ruleFor({ kind: "condition", condition, level: 0 }));
    }
    const check = shakeOffCheck(creature, detail);
    settleCheck(world, creature, check, throwCheck(world.dice, creature, check).total, detail);
  },
};
