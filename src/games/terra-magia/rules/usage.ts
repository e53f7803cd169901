/** What using something does, and the dice that it will roll. The dialog and the roll both read this. */
import {
  type Bearer,
  type HEALS,
  type Inflicts,
  inflictsAny,
  type Means,
  totalOfRows,
} from "../../../kernel/engine/index.ts";
import { memoized, picked, sum, type Vocabulary } from "../../../kernel/rules/index.ts";
import type { AttackData } from "./attack-card.ts";
import { modifiersOn, type TerraCreature } from "./creature.ts";
import { DAMAGE_TYPES, type DamageType } from "./damage-types.ts";
import { type Attacking, attackUses, diceAgainst, type Properties, PROPERTY_FIELDS } from "./matchup.ts";
import { hinders, type Influence, type Modifier, type Occasion, totalOn } from "./modifiers.ts";
import { type Check, type Choices, NO_CHOICES, type Plan, planCheck, requireFewDice } from "./plan.ts";
import type { Ailment, PoolKey } from "./state.ts";
import { type Stat, STATS } from "./stats.ts";
import type { Action } from "./turn.ts";

export interface Usage extends Properties {
  action: Action | "";
  actions: number;
  mp: number;
  /** The most extra MP that it takes, where its formulas use any. */
  mostExtraMp: number | null;
  toll: Ailment | "";
  tollSeverity: number;
  roll: "" | "check" | "attack";
  threshold: number;
  stat: Stat;
  skill: string;
  ap: number;
  damage: string;
  damageType: DamageType | "";
  ailment: Ailment | "";
  severity: number;
  inflicts: Inflicts[];
  saveSkill: string;
  saveThreshold: number;
  saveEffect: "half" | "none";
  healing: string;
  healingPool: PoolKey;
  heals: (typeof HEALS)[number];
  cures: boolean;
  grants: Modifier[];
  summons: string;
  rounds: number;
  sustained: boolean;
}

export interface TerraMeans extends Means, Usage {
  type: string;
  twoHanded: boolean;
  hasArea: boolean;
  /** The table's threshold for an attack, before armor. */
  base: number;
  /** The table's exceptions, for when nobody holds it. */
  table: Bearer["table"];
  /** What it adds to its attack when nobody holds it. */
  bonus: number;
  /** Its damage goes past VP. */
  direct: boolean;
}

export interface AttackChoices extends Choices {
  /** The threshold before armor, where the GM sets one for this roll. */
  threshold: number | null;
  /** What meets a fire attack. */
  air: boolean;
  water: boolean;
  /** The ids of the targets on whose blind side the attacker stands. */
  blindSides?: string[];
  /** In place of a trap's own. */
  bonus?: number;
  extraMp?: number;
}

export const PLAIN: AttackChoices = { ...NO_CHOICES, threshold: null, air: false, water: false };

export const POOL_NAMES: Vocabulary = { names: [...STATS, "level"], dice: false };

export const DICE_NAMES: Vocabulary = {
  names: [...POOL_NAMES.names, "degrees", "extraMp"],
  dice: true,
  late: ["degrees"],
};

export const DAMAGE_NAMES: Vocabulary = { ...DICE_NAMES, types: DAMAGE_TYPES };

export const propertiesOf = memoized((usage: Usage): Properties => picked(usage, PROPERTY_FIELDS));

export const attackingWith = (means: TerraMeans, user: TerraCreature | null): Attacking => ({
  sources: means.sources,
  using: means.using,
  user,
  ...propertiesOf(means),
});

export function checkOf(
  means: TerraMeans,
  { advantage, disadvantage, switched, boost, threshold }: AttackChoices,
): Check {
  const isAttack = means.roll === "attack";
  const { stat, skill } = means;
  const uses = isAttack ? attackUses(means) : [];
  return {
    advantage,
    disadvantage,
    switched,
    boost,
    stat,
    skill,
    uses,
    threshold: threshold ?? (isAttack ? means.base : means.threshold),
  };
}

/** What a target's own state does to an attack on it. Its switches are told from other targets' by its id. */
export function openings(
  means: TerraMeans,
  target: TerraCreature,
  user: TerraCreature | null,
  { switched, blindSides }: AttackChoices,
): Influence[] {
  if (means.roll !== "attack") return [];
  const prefix = `${target.id}:`;
  const own = Object.entries(switched).flatMap(([key, on]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), on] as const] : [],
  );
  const all = { ...(blindSides?.includes(target.id) && { eye: true }), ...switched, ...Object.fromEntries(own) };
  return diceAgainst(attackingWith(means, user), target, means, all).map((row) => ({ ...row, key: prefix + row.key }));
}

export interface AttackPlan extends Plan {
  penetration: number;
  /** For each target, the dice that it alone adds. */
  extraDice: number[];
  occasion: Occasion;
  /** The dice that a single target adds to the roll itself. */
  openings: number;
}

/** A trap has only its bonus. */
const planAlone = ({ bonus }: TerraMeans, { threshold, extras = [] }: Check, choices: AttackChoices): Plan => ({
  title: "",
  bonus: choices.bonus ?? bonus,
  net: sum(extras.map(({ value }) => value)),
  threshold,
  shift: 0,
  reasons: [],
  rows: [],
});

export function planAttack(
  user: TerraCreature | null,
  means: TerraMeans,
  targets: readonly TerraCreature[],
  choices: AttackChoices,
): AttackPlan {
  const rows = targets.map((target) => openings(means, target, user, choices));
  // Against one target its openings are part of the roll. Against several, spare d4s lie beside it.
  const extras = rows.length === 1 ? rows.flat().filter(({ on }) => on) : [];
  const check = Object.assign(checkOf(means, choices), { extras });
  const plan = user ? planCheck(user, check, means) : planAlone(means, check, choices);
  const extraDice = rows.map((own) => (rows.length === 1 ? 0 : totalOn(own, "incoming")));
  for (const extra of extraDice) requireFewDice(plan.net + extra);
  return Object.assign(plan, {
    extraDice,
    occasion: { stat: check.stat, skill: check.skill, uses: check.uses },
    openings: totalOn(extras, "incoming"),
    penetration: Math.max(0, means.ap + (user ? totalOfRows(modifiersOn(user, ["penetration"], means)) : 0)),
  });
}

/** Whether it is something done to others, so that with no target it is not aimed at its user. */
export const isHarmful = (usage: Usage): boolean =>
  Boolean(usage.damage || usage.roll === "attack" || usage.saveSkill || (usage.ailment && usage.severity > 0)) ||
  (!usage.healing && (usage.grants.length ? usage.grants.every(hinders) : inflictsAny(usage.inflicts)));

export const doesAnything = (usage: Usage): boolean =>
  Boolean(
    usage.damage || usage.healing || usage.ailment || usage.cures || usage.grants.length || inflictsAny(usage.inflicts),
  );

export const dealsFire = (usage: Usage): boolean => usage.damageType === "fire" || /\[ ?fire ?\]/i.test(usage.damage);

export const saveOf = ({ saveSkill, saveThreshold, saveEffect }: Usage): AttackData["save"] =>
  saveSkill ? { skill: saveSkill, threshold: saveThreshold, negates: saveEffect === "none" } : null;

/** A grenade catches all around it, but one dose helps one patient. */
export const helpsOneTarget = (means: TerraMeans): boolean =>
  means.type === "gear" && doesAnything(means) && !isHarmful(means) && !means.hasArea;
