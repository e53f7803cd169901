/** What a fighter does with a turn in a forecast. Every result comes from the same rules as at the table. */
import {
  type Ability,
  averageOf,
  bestOf,
  type Fighter,
  type Formula,
  isReady,
  partsOfFormula,
  range,
  roundUp,
  type SeededDice,
  type Situation,
  spend,
  type Tactics,
  targetsOf,
} from "../../../kernel/rules/index.ts";
import { type MagicLimits, part, type Stat } from "./character.ts";
import {
  critMultiplier,
  type Guard,
  halvedHit,
  type Hit,
  hitOf,
  lossFrom,
  type Mode,
  withTypedParts,
} from "./damage.ts";
import { addCondition, die, hasDied, heal, takeHit, type Wound, woundIsDue, woundKills, WOUNDS } from "./health.ts";
import { cast, GATES, harvest, type Spell } from "./magic.ts";
import { changePool, type Condition, type State } from "./state.ts";
import {
  type Action,
  actionsAllowed,
  endTurn,
  grantAction,
  isLingering,
  NEW_TURN,
  spendAction,
  startTurn,
} from "./turn.ts";

export interface TitanAbility extends Ability {
  action: Action;
  spell: Spell | null;
  gate: keyof typeof GATES | "";
  damage: { dice: Formula; flat: number; mode: Mode; hits: number } | null;
  healing: { formula: Formula; isForSelf: boolean } | null;
  save: { stat: Stat; difficulty: number; halves: boolean } | null;
  /** Poison or Bleed. */
  condition: { key: Condition; level: number } | null;
}

export interface TitanFighter extends Fighter<State, TitanAbility> {
  guard: Guard;
  stats: Record<Stat, number>;
  crit: { dice: number; presence: number; each: number };
  limits: MagicLimits;
  wounds: (Wound | "")[];
}

const PLAIN_CASTING = { extraMp: 0, extraSouls: 0, recast: false, imprint: false, chain: false };
/** A friend is healed at this part of their HP, or less. */
const HURT = 3;

function canPay({ state, limits }: TitanFighter, ability: TitanAbility, action: Action): boolean {
  const { spell } = ability;
  const hasMeans =
    !spell ||
    (spell.mp <= state.mp.value &&
      (state.isFoe || (spell.souls <= state.souls && (spell.magic !== "caller" || state.favorsCast < limits.favors))));
  return (action === "major" || ability.action === "minor") && isReady(ability) && hasMeans;
}

function pay(fighter: TitanFighter, ability: TitanAbility, action: Action, dice: SeededDice): void {
  const { state, limits } = fighter;
  const { spell } = ability;
  spend(ability);
  fighter.state = (spell ? cast(state, { ...spell, action }, PLAIN_CASTING, limits) : spendAction(state, action)).state;
  if (spell && state.features.includes("mpRecycle"))
    fighter.state = changePool(fighter.state, "mp", dice.die(4) + dice.die(4)).state;
}

function rollHit({ crit }: TitanFighter, damage: NonNullable<TitanAbility["damage"]>, dice: SeededDice): Hit {
  const parts = partsOfFormula(damage.dice, dice.thrown, "");
  const isWeapon = damage.mode === "weapon" || damage.mode === "offhand";
  const multiplier = isWeapon ? critMultiplier(dice.faces(crit.dice, 20), crit.presence, crit.each) : 1;
  const untyped = roundUp(parts.find(({ type }) => !type)?.amount ?? 0);
  const hit = hitOf(damage.mode, untyped, damage.flat, multiplier);
  return parts.some(({ type }) => type) ? withTypedParts(hit, parts) : hit;
}

/** Going down brings a wound, which may kill, and a death feeds every Harvester. */
function suffer(
  target: TitanFighter,
  state: State,
  wasAttack: boolean,
  { friends, enemies, dice }: Situation<TitanFighter>,
): void {
  const before = target.state;
  target.state = state;
  const wound = woundIsDue(before, state, wasAttack) && WOUNDS[dice.die(WOUNDS.length) - 1];
  if (wound && woundKills(wound, target.wounds)) target.state = die(state).state;
  else if (wound) target.wounds = [...target.wounds, wound];
  if (!hasDied(before, target.state)) return;
  for (const one of [...friends, ...enemies])
    if (one.state.magic === "harvester" && !tactics.isDead(one))
      one.state = harvest(one.state, one.limits, one.isParty !== target.isParty).state;
}

function land(
  attacker: TitanFighter,
  { save, condition }: TitanAbility,
  hits: Hit[],
  target: TitanFighter,
  situation: Situation<TitanFighter>,
): void {
  const saved = save !== null && situation.dice.die(12) + target.stats[save.stat] >= save.difficulty;
  if (saved && !save.halves) return;
  for (const hit of hits) {
    const { state, guard } = target;
    const met = { ...guard, resistance: guard.resistance + state.spirited };
    suffer(target, takeHit(state, saved ? halvedHit(hit) : hit, met, true).state, true, situation);
    if (hit.multiplier > 1) attacker.state = grantAction(attacker.state, "flourishStrike").state;
    if (!tactics.isDead(target)) continue;
    if (hit.isWeapon) attacker.state = grantAction(attacker.state, "rapidStrike").state;
    return;
  }
  if (condition && !saved) target.state = addCondition(target.state, condition.key, condition.level).state;
}

function worthAgainst({ damage, gate, catches }: TitanAbility, targets: TitanFighter[]): number {
  const [first] = targets;
  if (!damage || !first) return 0;
  const { total } = lossFrom(hitOf(damage.mode, averageOf(damage.dice), damage.flat), first.guard);
  // What does nothing on average can still get through on a high roll.
  return (total + 0.01) * damage.hits * Math.min(catches, targets.length) * (gate ? 0.5 : 1);
}

/** Each returns whether it found something to do. */
function attackBest(fighter: TitanFighter, action: Action, situation: Situation<TitanFighter>): boolean {
  const { dice } = situation;
  const affordable = fighter.abilities.filter((one) => one.damage && canPay(fighter, one, action));
  const targets = affordable.length ? targetsOf(tactics, fighter, situation) : [];
  const best = bestOf(affordable, (one) => worthAgainst(one, targets));
  if (!best?.damage) return false;
  const { gate, damage } = best;
  const passes = !gate || GATES[gate].passes(dice.die(GATES[gate].sides));
  const hits = range(damage.hits).map(() => rollHit(fighter, damage, dice));
  pay(fighter, best, action, dice);
  for (const target of passes ? targets.slice(0, best.catches) : []) land(fighter, best, hits, target, situation);
  return true;
}

function healHurt(fighter: TitanFighter, action: Action, { friends, dice }: Situation<TitanFighter>): boolean {
  const isHurt = (one: TitanFighter): boolean =>
    tactics.stands(one) && one.state.hp.value <= part(one.state.hp.max, HURT);
  const patientOf = ({ healing }: TitanAbility): TitanFighter | undefined =>
    healing ? (healing.isForSelf ? [fighter] : friends).find(isHurt) : undefined;
  const cure = bestOf(fighter.abilities, (one) =>
    one.healing && patientOf(one) && canPay(fighter, one, action) ? averageOf(one.healing.formula) : 0,
  );
  const patient = cure && patientOf(cure);
  if (!cure?.healing || !patient) return false;
  const hp = Math.max(0, roundUp(dice.roll(cure.healing.formula)));
  pay(fighter, cure, action, dice);
  patient.state = heal(patient.state, { hp }).state;
  return true;
}

export const tactics: Tactics<TitanFighter> = {
  initiative: ({ stats }) => [stats.reflex],
  stands: ({ state }) => state.life.state === "up" && !isLingering(state),
  isDead: ({ state }) => state.life.state === "dead",
  isDying: () => false,
  health: ({ state }) => state.hp.value,
  takeTurn(fighter, situation) {
    const turn = { ...NEW_TURN, combat: "forecast", round: situation.round };
    fighter.state = startTurn({ ...fighter.state, turn }).state;
    const takes = (action: Action): boolean =>
      fighter.state.turn[action] < actionsAllowed(fighter.state)[action] &&
      (healHurt(fighter, action, situation) || attackBest(fighter, action, situation));
    while (takes("major") || takes("minor"));
    suffer(fighter, endTurn(fighter.state).state, false, situation);
  },
};
