/** The numbers of foes to order. They are ours: `npm run fit` finds the health that makes each role an even fight. */
import type { ModifierRow } from "../../../kernel/engine/index.ts";
import { atLevel, type Curve, gainAlong, healthGain, inPieces, type Role } from "../../../kernel/rules/index.ts";

export const HIGHEST_FOE = 20;

/** HP and VP together. The archer's and the caster's are smoothed at levels 6 to 20, so that they never fall. */
// prettier-ignore
export const HEALTH: Record<Role, Curve> = {
  brute: [[1, 12], [6, 62], [10, 75], [20, 96]],
  archer: [[1, 11], [6, 31], [10, 32], [20, 34]],
  caster: [[1, 10], [6, 24], [10, 26], [20, 50]],
  swarm: [[1, 5], [6, 23], [10, 28], [20, 38]],
  boss: [[1, 86], [6, 393], [10, 529], [20, 877]],
};

/** Damage grows quickly while a party's gear and stats do, and slowly once they have reached their best. */
// prettier-ignore
const DAMAGE: Curve = [[1, 1], [6, 2.92], [10, 3.46], [20, 4.08]];

const HIT_AT_LEVEL_1: Record<Role, number> = { brute: 5.5, archer: 4.9, caster: 3.6, swarm: 3.6, boss: 6.2 };

export const healthAt = (role: Role, level: number): number => Math.round(atLevel(HEALTH[role], level));

/** The average of a role's usual hit. */
export const hitAt = (role: Role, level: number): number => HIT_AT_LEVEL_1[role] * atLevel(DAMAGE, level);

/** What each stat has gained since level 1. */
export const edgeAt = (level: number): number => Math.floor((level - 1) / 3);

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
