/** A row of the benchmark is [what, measured, budget, whether it holds]. */
export const ms = (time) => `${time.toFixed(2)} ms`;

export const growth = (what, [small, large], most) => [
  what,
  `${ms(small)} → ${ms(large)}, ×${(large / small).toFixed(1)}`,
  `×${most}`,
  large / small <= most,
];
