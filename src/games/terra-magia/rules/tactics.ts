/** What a fighter does with a turn in a forecast. Every result comes from the same rules as at the table. */
import {
  type Ability,
  averageOf,
  bestOf,
  type Fighter,
  type Formula,
  isReady,
  partsOfFormula,
  roundUp,
  type SeededDice,
  type Situation,
  spend,
  type Tactics,
  targetsOf,
} from "../../../kernel/rules/index.ts";
import { canAct, changeAilment } from "./ailments.ts";
import { attackThreshold } from "./attack.ts";
import { chance, checkTotal, type Dice, judge, THRESHOLDS } from "./check.ts";
import { type DamageType, heal, isEnergy, type Susceptibility, takeDamage } from "./damage.ts";
import { deathCheck, deathThreshold, stabilize } from "./dying.ts";
import { type AttackRoll, hasSaved, hitResult, resolveHit, type TargetDefense } from "./hit.ts";
import { influences, type Occasion, type Source, totalOn } from "./modifiers.ts";
import { type Ailment, changePool, isDown, type State } from "./state.ts";
import { type Action, actionsAllowed, endTurn, NEW_TURN, spendAction } from "./turn.ts";

/** The dice of one of a fighter's checks. `shift` is what their modifiers add to its threshold. */
export interface CheckDice {
  bonus: number;
  net: number;
  shift: number;
}

export interface TerraAbility extends Ability {
  action: Action;
  actions: number;
  mp: number;
  toll: { key: Ailment; severity: number } | null;
  roll: (Omit<AttackRoll, "dice"> & Omit<CheckDice, "shift"> & { occasion: Occasion }) | null;
  save: { skill: string; threshold: number; negates: boolean } | null;
  damage: { formula: Formula; type: DamageType | ""; isMixed: boolean } | null;
  ailment: { key: Ailment; severity: number } | null;
  /** The HP that it gives back. */
  healing: Formula | null;
}

/** What stays the same through a fight. */
export interface Profile {
  armor: number;
  initiative: number;
  tieBreakers: number[];
  /** The modifiers that give attackers dice against them. */
  openings: Source[];
  susceptibilities: Record<DamageType | "", Susceptibility>;
  /** Their better defence against a physical attack, and against one of energy. */
  defences: Record<"physical" | "energy", CheckDice>;
  /** By the skill that an ability asks for. */
  saves: Record<string, CheckDice>;
  resists: Record<Ailment, CheckDice>;
  death: CheckDice;
  firstAid: CheckDice;
}

export interface TerraFighter extends Fighter<State, TerraAbility> {
  profile: Profile;
}

/** Friends stop fighting to give First Aid from this stage on. */
export const URGENT_STAGE = 3;

const throwDice = (dice: SeededDice, { bonus, net }: Omit<CheckDice, "shift">): Dice => ({
  d20: dice.die(20),
  d4s: dice.faces(Math.abs(net), 4),
  net,
  bonus,
});

const rollCheck = (dice: SeededDice, check: CheckDice): number => checkTotal(throwDice(dice, check)) - check.shift;

const actionsLeft = ({ ailments, extraActions, turn }: State, action: Action): number =>
  actionsAllowed(ailments.exhaustion, extraActions)[action] - turn[action];

const majorsLeft = ({ state }: TerraFighter): number => (canAct(state) ? actionsLeft(state, "major") : 0);

function canPay(fighter: TerraFighter, ability: TerraAbility): boolean {
  const { state } = fighter;
  const hasMinor = ability.action === "minor" && actionsLeft(state, "minor") > 0;
  return isReady(ability) && ability.mp <= state.mp.value && (hasMinor || ability.actions <= majorsLeft(fighter));
}

function pay(fighter: TerraFighter, ability: TerraAbility): void {
  const { mp, toll, action, actions } = ability;
  spend(ability);
  if (mp) fighter.state = changePool(fighter.state, "mp", -mp).state;
  if (toll) fighter.state = changeAilment(fighter.state, toll.key, toll.severity).state;
  fighter.state = spendAction(fighter.state, action, actions).state;
}

const extraDiceOn = ({ openings }: Profile, { roll }: TerraAbility): number =>
  roll?.kind === "attack" && openings.length
    ? totalOn(influences(openings, ["incoming"], roll.occasion), "incoming")
    : 0;

function expectedDamage(ability: TerraAbility, target: Profile): number {
  const { damage, roll, save } = ability;
  if (!damage) return 0;
  const { resist, weak, immune } = target.susceptibilities[damage.type];
  const threshold = roll?.kind === "attack" ? attackThreshold(roll.base, target.armor, roll.penetration) : roll?.base;
  const hits = roll ? chance(roll.bonus, roll.net + extraDiceOn(target, ability), threshold ?? 0) : 1;
  const check = save && target.saves[save.skill];
  const spared = check ? chance(check.bonus, check.net, save.threshold + check.shift) * (save.negates ? 1 : 0.5) : 0;
  const factor = immune ? Number(damage.isMixed) / 2 : (resist ? 0.5 : 1) * (weak ? 2 : 1);
  return averageOf(damage.formula) * factor * hits * (1 - spared);
}

/** Each fight has its own copy of an ability, but they all share its damage. */
const expectations = new WeakMap<object, Map<Profile, number>>();

function worthAgainst(ability: TerraAbility, { profile }: TerraFighter): number {
  if (!ability.damage) return 0;
  const known = expectations.get(ability.damage) ?? new Map<Profile, number>();
  if (!known.has(profile)) expectations.set(ability.damage, known.set(profile, expectedDamage(ability, profile)));
  return known.get(profile) ?? 0;
}

/** The target's own rolls, in the order in which a card asks for them. */
function defend(
  target: TerraFighter,
  ability: TerraAbility,
  attackRoll: AttackRoll | null,
  extraDice: number,
  dice: SeededDice,
): TargetDefense {
  const { profile, state } = target;
  const defense: TargetDefense = { armor: profile.armor, extraDice, override: null, scale: 1, adjust: 0 };
  const reaches = (): boolean =>
    hitResult(attackRoll, defense) !== "miss" && !(defense.save?.negates && hasSaved(defense));
  if (attackRoll?.kind === "attack" && reaches() && actionsLeft(state, "reaction") > 0) {
    defense.defence = rollCheck(dice, profile.defences[isEnergy(ability.damage?.type ?? "") ? "energy" : "physical"]);
    target.state = spendAction(state, "reaction").state;
  }
  const { save, ailment } = ability;
  const check = save && profile.saves[save.skill];
  if (check && reaches()) defense.save = { ...save, total: rollCheck(dice, check) };
  if (ailment && reaches()) defense.resist = rollCheck(dice, profile.resists[ailment.key]);
  return defense;
}

function attack(attacker: TerraFighter, ability: TerraAbility, targets: TerraFighter[], dice: SeededDice): void {
  const { roll, damage, ailment } = ability;
  const extraDice = targets.map(({ profile }) => extraDiceOn(profile, ability));
  const most = Math.max(...extraDice.map((extra) => Math.abs((roll?.net ?? 0) + extra)));
  const attackRoll = roll && { ...roll, dice: { ...throwDice(dice, { ...roll, net: most }), net: roll.net } };
  const parts = damage?.isMixed ? partsOfFormula(damage.formula, dice.thrown, damage.type) : undefined;
  const rolled = damage && !parts ? roundUp(dice.roll(damage.formula)) : 0;
  pay(attacker, ability);
  for (const [index, target] of targets.entries()) {
    const bodyFor = (type: string): Susceptibility => target.profile.susceptibilities[type as DamageType];
    const load = {
      damage: rolled,
      doused: false,
      severity: ailment?.severity ?? 0,
      ...(parts && { parts: parts.map((part) => ({ ...part, ...bodyFor(part.type) })) }),
    };
    const defense = defend(target, ability, attackRoll, extraDice[index] ?? 0, dice);
    const hit = resolveHit(attackRoll, defense, load, bodyFor(damage?.type ?? ""));
    if (!hit.lands) continue;
    target.state = takeDamage(target.state, hit.damage).state;
    if (ailment && !tactics.isDead(target)) target.state = changeAilment(target.state, ailment.key, hit.severity).state;
  }
}

/** Each returns whether it found something to do. */
function attackBest(fighter: TerraFighter, situation: Situation<TerraFighter>): boolean {
  const affordable = fighter.abilities.filter((one) => one.damage && canPay(fighter, one));
  const targets = affordable.length ? targetsOf(tactics, fighter, situation) : [];
  for (const [place, first] of targets.entries()) {
    const caught = ({ catches }: Ability): TerraFighter[] => targets.slice(place, place + catches);
    const best = bestOf(affordable, (one) => (worthAgainst(one, first) * caught(one).length) / one.actions);
    if (!best) continue;
    attack(fighter, best, caught(best), situation.dice);
    return true;
  }
  return false;
}

function helpFallen(fighter: TerraFighter, { friends, enemies, dice }: Situation<TerraFighter>): boolean {
  const patient = bestOf(friends, ({ state: { life } }) =>
    isDown(life) ? life.stage * (life.state === "dying" ? 10 : 1) : 0,
  );
  if (!patient) return false;
  const cure = bestOf(fighter.abilities, (one) => (one.healing && canPay(fighter, one) ? averageOf(one.healing) : 0));
  if (cure?.healing) {
    const works = !cure.roll || checkTotal(throwDice(dice, cure.roll)) >= cure.roll.base;
    const hp = Math.max(0, roundUp(dice.roll(cure.healing)));
    pay(fighter, cure);
    if (works) patient.state = heal(patient.state, { hp }).state;
    return true;
  }
  const isUrgent = patient.state.life.stage >= URGENT_STAGE || !enemies.length;
  if (!tactics.isDying(patient) || !isUrgent || majorsLeft(fighter) < 1) return false;
  fighter.state = spendAction(fighter.state, "major").state;
  if (rollCheck(dice, fighter.profile.firstAid) >= THRESHOLDS.average) patient.state = stabilize(patient.state).state;
  return true;
}

export const tactics: Tactics<TerraFighter> = {
  initiative: ({ profile }, dice) => [dice.die(20) + profile.initiative, ...profile.tieBreakers],
  stands: ({ state }) => canAct(state),
  isDead: ({ state }) => state.life.state === "dead",
  isDying: ({ state }) => state.life.state === "dying",
  health: ({ state }) => state.hp.value + state.vp.value,
  takeTurn(fighter, situation) {
    const { round, dice } = situation;
    fighter.state = { ...fighter.state, turn: { ...NEW_TURN, combat: "forecast", round } };
    if (tactics.isDying(fighter)) {
      const verdict = judge(rollCheck(dice, fighter.profile.death), deathThreshold(fighter.state.life));
      fighter.state = deathCheck(fighter.state, verdict).state;
    }
    while (canAct(fighter.state) && (helpFallen(fighter, situation) || attackBest(fighter, situation)));
    fighter.state = endTurn(fighter.state, round).state;
  },
};
