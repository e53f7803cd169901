export const LIMITS = {
  dice: 100,
  faces: 1_000,
  formula: 200,
  total: 1_000_000_000,
  stat: 99,
  pool: 9_999,
  money: 1_000_000_000,
  actions: 12,
  area: 1_000,
  targets: 100,
  rows: 5_000,
  fighters: 50,
  fights: 10_000,
  /** Of each kind on one item, the conditions or the outcomes of one rule, and the triggers that fire in one chain. */
  rules: 20,
  ruleParts: 6,
  chain: 20,
} as const;

export const ROUND_SECONDS = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
