/** The numbers of foes to order. They are ours: `npm run fit` finds the HP that make each role an even fight. */
import type { ModifierRow } from "../../../kernel/engine/index.ts";
import {
  atLevel,
  type Curve,
  diceFor,
  gainAlong,
  healthGain,
  inPieces,
  type Role,
} from "../../../kernel/rules/index.ts";

// prettier-ignore
export const HEALTH: Record<Role, Curve> = {
  brute: [[1, 8], [6, 28], [11, 32], [16, 51]],
  archer: [[1, 6], [6, 27], [11, 32], [16, 42]],
  caster: [[1, 5], [6, 24], [11, 34], [16, 46]],
  swarm: [[1, 3], [6, 9], [11, 12], [16, 22]],
  boss: [[1, 32], [6, 110], [11, 164], [16, 239]],
};

/** Damage grows a little less than a character's HP do, so that a foe's own HP can grow too. */
// prettier-ignore
const DAMAGE: Curve = [[1, 1], [6, 4.33], [16, 8.33]];

const HIT_AT_LEVEL_1: Record<Role, number> = { brute: 1.5, archer: 1.2, caster: 1.2, swarm: 0.66, boss: 2.1 };

export const healthAt = (role: Role, level: number): number => Math.round(atLevel(HEALTH[role], level));

/** The average of a role's usual hit. */
export const hitAt = (role: Role, level: number): number => HIT_AT_LEVEL_1[role] * atLevel(DAMAGE, level);

/** Dice pass any defense, so a hit is nearly all dice. The smallest hits are tilde rolls, as the book's foes have. */
export function damageOf(hit: number): string {
  if (hit < 1.4) return hit < 1 ? "~(2d3)" : "~(2d4)";
  return diceFor(hit, [3, 4, 6].findLast((sides) => sides + 1 <= 2 * hit) ?? 2);
}

/** What each stat has gained since level 1. A character gains two points a level, over four stats. */
export const edgeAt = (level: number): number => Math.floor((level - 1) / 2);

/** `hit` is the average of the foe's best attack. */
export function levelModifiers(maximums: Record<string, number>, hit: number, from: number, to: number): ModifierRow[] {
  const { hp = 0, mp = 0 } = maximums;
  const gains = { hp: healthGain(HEALTH.brute, hp, from, to), mp: gainAlong(DAMAGE, mp, from, to) };
  const onAnyAttack = [{ of: "self", test: "using", value: "attack" }] as const;
  return [
    ...Object.entries(gains).flatMap(([pool, gain]) =>
      inPieces(gain).map((value) => ({ kind: "maximum", pool, value })),
    ),
    ...inPieces(gainAlong(DAMAGE, hit, from, to)).map((value) => ({ kind: "damage", value, if: [...onAnyAttack] })),
  ];
}

/** About eight such fights pay for a party's training for its next level. */
export const shellsAt = (level: number): string => `4d6 × ${Math.max(10, 5 * Math.round(0.7 * level ** 1.75))}`;
