/** The numbers of foes to order. They are ours: `npm run fit` finds the health that makes each role an even fight. */
import type { ModifierRow } from "../../../kernel/engine/index.ts";
import { atLevel, type Curve, gainAlong, healthGain, inPieces, type Role } from "../../../kernel/rules/index.ts";

export const HIGHEST_FOE = 20;

/** HP and VP together. */
// prettier-ignore
export const HEALTH: Record<Role, Curve> = {
  brute: [[1, 16], [3, 22], [6, 30], [10, 40], [20, 60]],
  archer: [[1, 12], [3, 22], [6, 30], [10, 40], [20, 60]],
  caster: [[1, 10], [3, 22], [6, 30], [10, 40], [20, 60]],
  swarm: [[1, 6], [3, 10], [6, 15], [10, 20], [20, 30]],
  boss: [[1, 100], [3, 130], [6, 180], [10, 240], [20, 360]],
};

/** Damage grows as a character's HP and VP do, and a little more. */
const DAMAGE: Curve = [
  [1, 1],
  [20, 4.4],
];

const HIT_AT_LEVEL_1: Record<Role, number> = { brute: 6.5, archer: 5.5, caster: 5.5, swarm: 3.5, boss: 7.5 };

export const healthAt = (role: Role, level: number): number => Math.round(atLevel(HEALTH[role], level));

/** The average of a role's usual hit. */
export const hitAt = (role: Role, level: number): number => HIT_AT_LEVEL_1[role] * atLevel(DAMAGE, level);

/** What each stat has gained since level 1. */
export const edgeAt = (level: number): number => Math.floor((level - 1) / 2);

/** `hit` is the average of the foe's best attack. */
export function levelModifiers(maximums: Record<string, number>, hit: number, from: number, to: number): ModifierRow[] {
  const { hp = 0, vp = 0, mp = 0 } = maximums;
  const gains = {
    hp: healthGain(HEALTH.brute, hp, from, to),
    vp: gainAlong(HEALTH.brute, vp, from, to),
    mp: gainAlong(DAMAGE, mp, from, to),
  };
  return [
    ...Object.entries(gains).flatMap(([pool, gain]) =>
      inPieces(gain).map((value) => ({ kind: "maximum", pool, value })),
    ),
    ...inPieces(gainAlong(DAMAGE, hit, from, to)).map((value) => ({ kind: "damage", value })),
    ...inPieces(edgeAt(to) - edgeAt(from)).map((value) => ({ kind: "bonus", value })),
  ];
}

/** At level 1 it is about a sixth of what a new character starts with. */
export const goldAt = (level: number): string => `4d6 × ${10 * level}`;
