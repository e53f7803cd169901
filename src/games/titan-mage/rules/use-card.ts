/** What the card of an attack, a spell, a potion or a trap holds, and what its rows come to. */
import {
  indexesOf,
  type Inflicted,
  standingRows,
  type TargetRow,
  totalIn,
  type UseCard,
} from "../../../kernel/engine/index.ts";
import {
  type ActorRef,
  damageParts,
  type Face,
  LIMITS,
  refuse,
  roundUp,
  sum,
  type Text,
  totalOf,
} from "../../../kernel/rules/index.ts";
import type { Stat } from "./character.ts";
import { gearOf, type TitanCreature, type TitanWorld } from "./creature.ts";
import { critMultiplier, DISTRACTED_BONUS, type Hit, hitOf, type Mode, withTypedParts } from "./damage.ts";
import { effectsWith, rulesIn } from "./effects.ts";
import { hasFeature, type Reroll } from "./features.ts";
import type { Intent } from "./intents.ts";
import { activeRunes } from "./magic.ts";
import type { Condition, Lasting, State, TitanEffect } from "./state.ts";

export const SPECIALS = ["", "revive", "cleanse", "halveHp", "disarm", "reanimate"] as const;

/** A check with which a target avoids something, or takes half of its damage. */
export interface Save {
  stat: Stat;
  difficulty: number;
  halves: boolean;
}

/** One attack, or one throw of a spell's damage. */
export interface Attack {
  mode: Mode;
  dice: string;
  faces: Face[];
  flat: number;
  /** The d20s, the Presence that they must not exceed, and what each critical one multiplies by. */
  crit: { faces: number[]; presence: number; each: number } | null;
}

export interface Row extends TargetRow {
  /** A Mercenary with Distracted Strike has this target engaged. */
  distracted: boolean;
  /** The origin of an active rune of the target's, once for each hit of this card that it has paid for. */
  runes: string[];
  /** The one attack that is aimed at this target, where they do not all land on it. */
  attack?: number;
  /** MP that Magic Osmosis shares. Such a row gets nothing else. */
  mana?: number;
}

export interface UseData extends UseCard<Row> {
  /** Null for a trap. */
  who: ActorRef | null;
  /** Where it reaches several targets, but not any number. */
  mostTargets?: number | undefined;
  text: string;
  attacks: Attack[];
  /** The features that can still reroll something here. */
  rerolls: Reroll[];
  gate: { sides: number; face: number; passed: boolean } | null;
  healing: number | null;
  healsUser?: boolean;
  condition: { key: Condition; level: number } | null;
  save?: Save | undefined;
  inflicts: Inflicted<TitanEffect>[];
  special: (typeof SPECIALS)[number];
}

export const blankUse = (who: ActorRef | null, title: Text, rest: Partial<UseData> = {}): UseData => ({
  who,
  title,
  text: "",
  attacks: [],
  rows: [],
  rerolls: [],
  gate: null,
  healing: null,
  condition: null,
  special: "",
  inflicts: [],
  ...rest,
});

/** Several attacks all land on one target, or go one to each. */
export function requireReach(targets: number, attacks: number, most: number = LIMITS.targets): void {
  if (attacks > 1 && targets > 1 && targets !== attacks) refuse("TI.Refused.attacks", { count: attacks });
  if (targets > most) refuse(most === 1 ? "KERNEL.Refused.oneTarget" : "KERNEL.Refused.targets", { max: most });
}

export const aimedRows = ({ rows }: UseData): Row[] => standingRows(rows).filter(({ mana }) => !mana);

export const attacksOn = ({ attacks }: UseData, row: Row): Attack[] =>
  row.mana ? [] : attacks.filter((_, index) => (row.attack ?? index) === index);

/** An attack as it meets its target, against whom Distracted Strike may make it critical. */
export function hitAsAimed(useData: UseData, index: number): Hit {
  const attack = useData.attacks[index] ?? refuse("KERNEL.Refused.notACard");
  return hitFrom(
    attack,
    aimedRows(useData).some((row) => row.distracted && attacksOn(useData, row).includes(attack)),
  );
}

export type RuneKind = "defense" | "resistance";

export const isSoftenedBy = (hit: Hit, kind: RuneKind): boolean => hit[kind === "defense" ? "physical" : "magic"] > 0;

export function hitFrom({ mode, dice, faces, flat, crit }: Attack, distracted = false): Hit {
  const multiplier = crit
    ? critMultiplier(crit.faces, crit.presence + (distracted ? DISTRACTED_BONUS : 0), crit.each)
    : 1;
  if (!dice.includes("[")) return hitOf(mode, dice ? totalOf(dice, faces) : 0, flat, multiplier);
  const parts = damageParts(dice, faces, "");
  return withTypedParts(hitOf(mode, roundUp(parts.find(({ type }) => !type)?.amount ?? 0), flat, multiplier), parts);
}

export const rowFor = ({ who }: TitanCreature, rest: Partial<Row> = {}): Row => ({
  who,
  applied: false,
  distracted: false,
  runes: [],
  ...rest,
});

/** Whether a Mercenary with Distracted Strike, other than the attacker, has the target engaged. */
export function isDistracted(world: TitanWorld, attacker: string, target: TitanCreature): boolean {
  for (const ally of world
    .bearers()
    .filter(({ id, state }) => id !== attacker && hasFeature(state, "distractedStrike")))
    for (const { key } of effectsWith(ally.state, ({ engaged }) => engaged === target.id)) {
      world.record.relyOn(ally, { of: "effect", key });
      return true;
    }
  return false;
}

/** The rows to add for more targets. */
export function rowsFor(world: TitanWorld, useData: UseData, targets: TitanCreature[]): Row[] {
  const { who, attacks, mostTargets } = useData;
  const taken = aimedRows(useData);
  requireReach(taken.length + targets.length, attacks.length, mostTargets);
  const isDealt = attacks.length > 1 && taken.length + targets.length > 1;
  const free = indexesOf(attacks, (attack) => !taken.some((row) => attacksOn(useData, row).includes(attack)));
  if (isDealt && free.length < targets.length) refuse("TI.Refused.attacks", { count: attacks.length });
  return targets.map((target, index) =>
    rowFor(target, {
      distracted: who !== null && isDistracted(world, who.uuid, target),
      ...(isDealt && { attack: free[index] }),
    }),
  );
}

export const hasEffect = ({ gate, attacks, healing, condition, special, inflicts }: UseData): boolean =>
  gate?.passed !== false && Boolean(attacks.length || healing !== null || condition || special || inflicts.length);

/** The blessing that stops what a card does to its bearer, if they have one. */
export const negationOf = ({ attacks, condition, save }: UseData, state: State): Lasting | undefined =>
  attacks.length || (condition ?? save) ? effectsWith(state, ({ trick }) => trick === "negate")[0] : undefined;

export const paymentsFor = ({ runes }: Row, rune: Lasting): number =>
  runes.filter((paid) => paid === rulesIn(rune).origin).length;

/** The hits that a row's target takes. A blessing stops the first, and a rune softens one for each payment. */
export function hitsOn(useData: UseData, row: Row, target: TitanCreature): (Intent & { kind: "hit" })[] {
  const gear = gearOf(target);
  const hits = attacksOn(useData, row)
    .slice(negationOf(useData, target.state) ? 1 : 0)
    .map((attack) => hitFrom(attack, row.distracted));
  return hits.map((hit, index) => {
    const withRunes = (kind: RuneKind): number => {
      const earlier = hits.slice(0, index).filter((one) => isSoftenedBy(one, kind)).length;
      const paid = activeRunes(target.state).filter((rune) => paymentsFor(row, rune) > earlier);
      return gear[kind] + sum(paid.map((rune) => totalIn(rune, kind)));
    };
    const met = row.runes.length
      ? { ...gear, defense: withRunes("defense"), resistance: withRunes("resistance") }
      : gear;
    return { kind: "hit", hit, gear: met, isAttack: Boolean(useData.who) };
  });
}
