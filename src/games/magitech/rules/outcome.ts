/** A roll as its card keeps it, and how it fares against each target. */
import {
  actsOnHits,
  type Inflicted,
  madeAt,
  type Rider,
  ridersOn,
  type TargetRow,
  totalOfRiders,
  type UseCard,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, type Face, type Reason, refuse } from "../../../kernel/rules/index.ts";
import { ruledOn } from "./book.ts";
import { type MagitechEffect, POOL_KINDS } from "./character.ts";
import type { MagitechMeans } from "./means.ts";
import { damageOf, judge, type RolledPool, shifted, successesOf } from "./pool.ts";
import { givesEdge, totalOfKind } from "./riders.ts";

export interface Row extends TargetRow {
  defense: number | null;
  armor: number;
  /** The target has an ability that nullifies the attacker's Edge. */
  nullifies: boolean;
  /** The target's rules that are counted in those three. */
  guards?: Reason[];
  waived: boolean;
  avoided: boolean;
}

export interface RollData extends RolledPool, UseCard<Row>, Pick<MagitechMeans, "damage" | "defense" | "effects"> {
  who: ActorRef;
  reasons: Reason[];
  skill: string;
  favor: number;
  shortfall: number;
  /** It has been ruled to have no Edge, whatever would give it one against a target. */
  nullified?: boolean;
  /** The DT that was named, which stands in place of any target's defense, and what modifiers add to either. */
  difficulty: number | null;
  shift: number;

  inflicts: Inflicted<MagitechEffect>[];
  /** The id of the effect that it was rolled to end. */
  shakesOff?: string;
  /** The UUID of the actor that a success summons. */
  summons?: string;
  /** It is a check, and its roller has a trigger for failing one. */
  answersFailure?: boolean;
}

export const ridersOfRoll = (data: RollData): Rider[] => madeAt(data, 0).riders ?? [];

/** The riders that change the roll against one target. */
export const poolRidersOn = (data: RollData, row?: Row): Rider[] =>
  row ? POOL_KINDS.flatMap((kind) => ridersOn(ridersOfRoll(data), kind, row)) : [];

/** The pool against one target. Fewer dice come off its end, after more dice have joined it. */
export function poolAgainst(data: RollData, row?: Row): RolledPool {
  const riders = poolRidersOn(data, row);
  const thrown = [...data.faces, ...riders.flatMap(({ faces }) => faces.map(({ result }) => result))];
  const size = data.faces.length - data.shortfall + totalOfKind(riders, "dice");
  return {
    ...data,
    faces: thrown.slice(0, Math.max(0, size)),
    edge: data.edge || (givesEdge(riders) && !data.nullified),
  };
}

const poolFaces = ({ kind, faces }: Rider): Face[] => (kind === "dice" ? faces : []);

/** How many dice a reroll throws: the pool's, and those against one target. */
export const diceThrown = (data: RollData): number => data.faces.length + ridersOfRoll(data).flatMap(poolFaces).length;

export function withNewFaces(data: RollData, thrown: readonly number[]): RollData {
  const left = [...thrown];
  const next = (): number => left.shift() ?? refuse("KERNEL.Refused.unknownRequest");
  const again = (rider: Rider): Rider =>
    rider.kind === "dice" ? { ...rider, faces: rider.faces.map((face) => ({ ...face, result: next() })) } : rider;
  return {
    ...data,
    faces: data.faces.map(next),
    made: data.made?.map((made) => (made.riders ? { ...made, riders: made.riders.map(again) } : made)),
  };
}

export interface RollOutcome {
  successes: number;
  difficulty: number;
  passed: boolean;
  extra: number;
  /** The extra successes of a pass, or how many a failure fell short by. */
  degrees: number;
}

/** How a roll fares, alone or against one target. Null where it has no DT. */
export function outcomeOf(data: RollData, row?: Row): RollOutcome | null {
  const base = data.difficulty ?? row?.defense ?? null;
  if (base === null) return null;
  const pool = poolAgainst(data, row);
  const successes = successesOf({ ...pool, edge: pool.edge && !row?.nullifies });
  const difficulty = shifted(base, data.shift + totalOfKind(poolRidersOn(data, row), "difficulty"));
  return { successes, difficulty, ...judge(successes, difficulty), degrees: Math.abs(successes - difficulty) };
}

export const hits = (data: RollData, row: Row): boolean => !row.avoided && Boolean(outcomeOf(data, row)?.passed);

export const damageRidersOn = (data: RollData, row?: Row): Rider[] =>
  ridersOn(ridersOfRoll(data), "damage", row, outcomeOf(data, row)?.extra);

export const meetsArmor = (data: RollData, row: Row): boolean => !row.waived && !ruledOn(data, "ignoresArmor");

/** The parts of a hit's damage, and what they come to. With no row, there is no Armor. */
export function damageOn(data: RollData, row?: Row): Record<"base" | "extra" | "armor" | "damage", number> {
  const base = (data.damage ?? 0) + totalOfRiders(damageRidersOn(data, row));
  const extra = (outcomeOf(data, row)?.extra ?? 0) * ruledOn(data, "extraDamage");
  const armor = row && meetsArmor(data, row) ? row.armor : 0;
  return { base, extra, armor, damage: damageOf(base, extra, armor, ruledOn(data, "leastDamage")) };
}

export const isAttack = ({ damage, defense }: Pick<RollData, "damage" | "defense">): boolean =>
  damage !== null || defense !== "";

/** Whether it does anything to targets, by itself or by its item's triggers. Any other roll is a check. */
export const isAimed = (data: RollData, sources = madeAt(data, 0).sources ?? []): boolean =>
  isAttack(data) || data.inflicts.length > 0 || actsOnHits(sources);

/** Whether anything follows from the roll's own result. */
export const hasConsequences = ({ shakesOff, summons, answersFailure }: RollData): boolean =>
  [shakesOff, summons, answersFailure].some(Boolean);
