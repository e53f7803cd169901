/** What the card of an attack, a spell, a potion or a trap holds, and what its rows come to. */
import {
  indexesOf,
  type Inflicted,
  madeAt,
  type Rider,
  ridersOn,
  standingRows,
  storedEffects,
  type TargetRow,
  totalOfRiders,
  totalOfRows,
  type UseCard,
} from "../../../kernel/engine/index.ts";
import {
  type ActorRef,
  byType,
  damageParts,
  type Face,
  LIMITS,
  present,
  type Reason,
  refuse,
  roundUp,
  sum,
  type Text,
  totalOf,
} from "../../../kernel/rules/index.ts";
import { isOn } from "./book.ts";
import type { Stat } from "./character.ts";
import { type Facing, gearOf, type GuardKind, type TitanCreature, type TitanWorld } from "./creature.ts";
import { critMultiplier, DISTRACTED_BONUS, type Hit, hitOf, type Mode, withTypedParts } from "./damage.ts";
import { effectsWith, rulesIn, runeRows } from "./effects.ts";
import type { Reroll } from "./features.ts";
import { readFormula } from "./formula.ts";
import type { Intent } from "./intents.ts";
import { activeRunes } from "./magic.ts";
import type { Condition, Lasting, State, TitanEffect } from "./state.ts";

export const SPECIALS = ["", "revive", "cleanse", "halveHp", "disarm", "reanimate", "pull", "bind"] as const;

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
  piercing?: number;
  /** The items that have changed it. */
  reasons?: Reason[];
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
  /** Who made each attack, where several share the card. */
  users?: ActorRef[] | undefined;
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

/** Which of the card's users a row is from. */
export const partOf = ({ users }: UseData, { attack = 0 }: Pick<Row, "attack">): number => (users ? attack : 0);

export const userOn = (useData: UseData, row: Pick<Row, "attack">): ActorRef | null =>
  useData.users?.[partOf(useData, row)] ?? useData.who;

/** One card for several attacks with a weapon of one kind, each of which has one throw and one target. */
export const joinedCards = ([first = refuse("KERNEL.Refused.nothingChosen"), ...rest]: UseData[]): UseData =>
  rest.length
    ? {
        ...first,
        single: false,
        rerolls: [],
        users: [first, ...rest].flatMap(({ who }) => who ?? []),
        attacks: [first, ...rest].flatMap(({ attacks }) => attacks),
        rows: [first, ...rest].flatMap(({ rows }, attack) => rows.map((row) => ({ ...row, attack }))),
      }
    : first;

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

export const isSoftenedBy = (hit: Hit, kind: GuardKind): boolean => hit[kind === "defense" ? "physical" : "magic"] > 0;

const multiplierOf = ({ crit }: Attack, distracted: boolean): number =>
  crit ? critMultiplier(crit.faces, crit.presence + (distracted ? DISTRACTED_BONUS : 0), crit.each) : 1;

/** A rider's dice count as the attack's own do, and so does what it adds to them. */
function hitFrom(attack: Attack, distracted: boolean, riders: readonly Rider[] = []): Hit {
  const { mode, dice, faces, flat, piercing } = attack;
  const multiplier = multiplierOf(attack, distracted);
  // Nearly every attack has one kind of dice, and a forecast reads it many times.
  if (!riders.length && !piercing && !dice.includes("["))
    return hitOf(mode, dice ? totalOf(dice, faces) : 0, flat, multiplier);
  const thrown = [attack, ...riders.map((rider) => ({ ...readFormula(rider.formula), faces: rider.faces }))];
  const parts = byType(thrown.flatMap((one) => (one.dice ? damageParts(one.dice, one.faces, "") : [])));
  const untyped = roundUp(parts.find(({ type }) => !type)?.amount ?? 0);
  const hit = hitOf(mode, untyped, sum(thrown.map((one) => one.flat)), multiplier);
  return { ...withTypedParts(hit, parts), ...(piercing && { piercing }) };
}

export const isCriticalOn = (useData: UseData, row: Row): boolean =>
  attacksOn(useData, row).some((attack) => multiplierOf(attack, row.distracted) > 1);

/** The riders of some kinds that count on a row. */
export const ridersOnRow = (useData: UseData, row: Row, ...kinds: string[]): Rider[] =>
  row.riders ? kinds.flatMap((kind) => ridersOn(madeAt(useData, partOf(useData, row)).riders ?? [], kind, row)) : [];

/** What each of a row's attacks comes to, before its target's guard. */
export const hitsAimedAt = (useData: UseData, row: Row): Hit[] =>
  attacksOn(useData, row).map((attack) => {
    const kinds = multiplierOf(attack, row.distracted) > 1 ? ["damage", "critical"] : ["damage"];
    return hitFrom(attack, row.distracted, ridersOnRow(useData, row, ...kinds));
  });

export const healingOn = (useData: UseData, row: Row): number | null =>
  useData.healing === null ? null : Math.max(0, useData.healing + totalOfRiders(ridersOnRow(useData, row, "healing")));

/** The words for a row's attack that its item alone does not give. */
export function usingOn(useData: UseData, row: Row): string[] {
  const isOffhand = attacksOn(useData, row).some(({ mode }) => mode === "offhand");
  return present([isOffhand && "offhand", isCriticalOn(useData, row) && "critical"]);
}

/** The attack as its target's rules see it. */
export const facingOn = (useData: UseData, row: Row, other: TitanCreature | undefined): Facing => ({
  other,
  using: [...madeAt(useData, partOf(useData, row)).using, ...usingOn(useData, row)],
});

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
    .filter(({ id, state }) => id !== attacker && storedEffects(state).length && isOn(state, "distracts")))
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
  attacks.length || (condition ?? save) ? effectsWith(state, ({ negates }) => negates)[0] : undefined;

export const paymentsFor = ({ runes }: Row, rune: Lasting): number =>
  runes.filter((paid) => paid === rulesIn(rune).origin).length;

/** The hits that a row's target takes. A blessing stops the first, and a rune softens one for each payment. */
export function hitsOn(
  useData: UseData,
  row: Row,
  target: TitanCreature,
  attacker?: TitanCreature,
): (Intent & { kind: "hit" })[] {
  const gear = gearOf(target, facingOn(useData, row, attacker));
  const hits = hitsAimedAt(useData, row).slice(negationOf(useData, target.state) ? 1 : 0);
  return hits.map((hit, index) => {
    const withRunes = (kind: GuardKind): number => {
      const earlier = hits.slice(0, index).filter((one) => isSoftenedBy(one, kind)).length;
      const paid = activeRunes(target.state).filter((rune) => paymentsFor(row, rune) > earlier);
      return gear[kind] + totalOfRows(paid.flatMap((rune) => runeRows(rune, kind)));
    };
    const met = row.runes.length
      ? { ...gear, defense: withRunes("defense"), resistance: withRunes("resistance") }
      : gear;
    return { kind: "hit", hit, gear: met, isAttack: Boolean(useData.who) };
  });
}
