/** What a use's formulas went by, in the games whose formulas name stats and the level. */

/** The key of a `formula` reading: those of some names that the formulas use. */
export const namesInFormulas = (names: readonly string[], formulas: readonly unknown[]): string =>
  names.filter((name) => formulas.join().toLowerCase().includes(name)).join();

export const readNames = (
  { stats, level }: { stats: Record<string, unknown>; level: number },
  key: string,
): unknown[] => key.split(",").map((name) => (Object.hasOwn(stats, name) ? stats[name] : level));
