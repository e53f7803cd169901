/** What is used in Titan Mage, and what its user chooses. */
import {
  type Consequence,
  type HEALS,
  type Inflicted,
  type Means,
  type OwnUse,
  type RolledUse,
  triggersIn,
  type UseTypes,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, type Dice, memoized, type Reason, type Scope, totalOf } from "../../../kernel/rules/index.ts";
import type { Boon } from "./boon.ts";
import type { Stat } from "./character.ts";
import { scopeOf, type TitanCreature, type TitanWorld } from "./creature.ts";
import type { Mode } from "./damage.ts";
import type { Feature } from "./features.ts";
import { joined, readFormula, type Split } from "./formula.ts";
import type { Casting, GATES, Spell } from "./magic.ts";
import type { Condition, TitanEffect } from "./state.ts";
import type { Action } from "./turn.ts";
import type { Attack, Save, SPECIALS, UseData } from "./use-card.ts";

/** What using a spell, a potion, a feature or a piece of gear does. */
export interface Usage {
  action: Action | "";
  self: boolean;
  mostTargets: number | null;
  gate: keyof typeof GATES | "";
  damage: string;
  damageKind: Mode;
  hits: number;
  healing: string;
  heals: (typeof HEALS)[number];
  condition: Condition | "";
  conditionLevel: number;
  untilNextTurn: boolean;
  conditionTurns: string;
  save: Omit<Save, "stat"> & { stat: Stat | "" };
  summons: string;
  special: (typeof SPECIALS)[number];
  boon: Boon;
}

export interface TitanMeans extends Means, Usage {
  hasArea: boolean;
  /** A class feature's key, which the rules know it by. */
  key: Feature | "";
  isConsumable: boolean;
  /** `inUse` is the name of the effect that one paid use of a rune gives. */
  spell: (Spell & { variable: boolean; surroundings: string; inUse: string }) | null;
  /** A weapon attack's. With no weapon in hand, its `damage` is empty. */
  weapon: { hands: number; range: number } | null;
  /** What the user's raised shield would do, for a feature that shares it. */
  shield: Inflicted<TitanEffect> | null;
}

export interface AttackOptions {
  offhand: boolean;
  /** A feature or a spell has granted it, so it takes no action. */
  free: boolean;
  /** The ids of the active runes to pay for. */
  runes: string[];
  /** Null leaves it to whether a Mercenary with Distracted Strike has the target engaged. */
  distracted: boolean | null;
}

export interface UseChoices extends Casting {
  /** The caster's word that a sourcery's surroundings are there. */
  surroundings: boolean;
  /** Who gets the MP that Magic Osmosis shares. */
  friend?: ActorRef | undefined;
}

export const USUAL_CHOICES: AttackOptions & UseChoices = {
  offhand: false,
  free: false,
  runes: [],
  distracted: null,
  surroundings: false,
  extraMp: 0,
  extraSouls: 0,
  recast: false,
  imprint: false,
  chain: false,
};

export interface TitanUse extends UseTypes {
  creature: TitanCreature;
  means: TitanMeans;
  choices: typeof USUAL_CHOICES;
  rolled: Pick<UseData, "gate" | "attacks" | "healing">;
  card: UseData;
}

export const isRune = ({ spell }: TitanMeans): boolean => spell?.magic === "runecast";

/** What its own triggers do to its target. */
export const deedsOnTarget = ({ sources }: TitanMeans): Consequence[] =>
  (["uses", "hits"] as const)
    .flatMap((on) => triggersIn(sources, on))
    .flatMap(({ trigger }) => trigger.then.filter(({ to }) => to === "other"));

function helpsByRule(means: TitanMeans): boolean {
  const deeds = deedsOnTarget(means);
  return deeds.length > 0 && deeds.every((row) => row.do === "heal" || row.do === "action");
}

/** Whether it is meant for a friend, so that the foe who is still targeted does not get it. */
export const isHelpful = (means: TitanMeans): boolean =>
  !means.self &&
  !isHarmful(means) &&
  !isRune(means) &&
  Boolean(
    means.healing || means.special === "cleanse" || means.boon.lasts || means.key === "dualGuard" || helpsByRule(means),
  );

/** How many it can be aimed at. A bomb may catch several, but one potion or kit helps one. */
export function reachOf({
  isConsumable,
  damage,
  condition,
  hasArea,
  special,
  key,
  mostTargets,
}: TitanMeans): number | undefined {
  const isDose = isConsumable && !damage && !condition && !hasArea;
  return isDose || ["revive", "reanimate"].includes(special) || ["engage", "dualGuard"].includes(key)
    ? 1
    : (mostTargets ?? undefined);
}

/** A fight works the same few formulas out for the same stats over and over. */
const splits = memoized<Scope, Map<string, Split>>(() => new Map());

const NO_STATS: Scope = {};

/** A formula with its user's stats worked in. With no user, a stat counts as 0. */
export function splitFor(user: TitanCreature | null, formula: string, extra = 0): Split {
  const scope = user ? scopeOf(user) : NO_STATS;
  const key = `${extra} ${formula}`;
  const split = splits(scope).get(key) ?? readFormula(formula, { ...scope, extra, extraMp: extra });
  splits(scope).set(key, split);
  return split;
}

export const throwAttack = (dice: Dice, split: Split & { reasons: Reason[] }, mode: Mode): Attack => ({
  ...(split.reasons.length > 0 && { reasons: split.reasons }),
  dice: split.dice,
  flat: split.flat,
  mode,
  faces: split.dice ? dice.roll(joined(split), { kind: "amount" }) : [],
  crit: null,
});

/** The steps that differ between a weapon attack and anything else that someone uses. */
export interface OwnSteps {
  aim(use: OwnUse<TitanUse>): TitanCreature[];
  pay(world: TitanWorld, use: OwnUse<TitanUse>): void;
  roll(dice: Dice, use: OwnUse<TitanUse>): TitanUse["rolled"];
  card(world: TitanWorld, use: OwnUse<TitanUse> & RolledUse<TitanUse>): UseData;
}

export const isHarmful = ({ damage, condition }: Pick<TitanMeans, "damage" | "condition">): boolean =>
  Boolean(damage || condition);

/** Rolls a formula that a rule turns out to need. */
export function rolledTotal(dice: Dice, { dice: terms, flat }: Split): number {
  return Math.max(
    0,
    terms ? totalOf(terms, dice.roll(joined({ dice: terms, flat }), { kind: "amount" })) + flat : flat,
  );
}
