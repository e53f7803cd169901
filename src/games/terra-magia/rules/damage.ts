import {
  clamp,
  commaList,
  type DamagePart,
  type Fact,
  i18nText,
  inOrder,
  LIMITS,
  publicLine,
  roundUp,
  signed,
  sum,
} from "../../../kernel/rules/index.ts";
import { damageTypeName, type Susceptibility } from "./damage-types.ts";
import { followPools, nextStage, startOver } from "./dying.ts";
import { changePool, isDown, type PoolKey, POOLS, type Result, type State, unchanged } from "./state.ts";

export interface Circumstances extends Partial<Susceptibility> {
  glancing?: boolean;
  saved?: boolean;
  /** Water on fire. */
  doused?: boolean;
  /** The GM's own halving or doubling, and what they add afterwards. */
  scale?: number;
  adjust?: number;
}

const NO_FACTORS = { by: 1, reasons: [] };

function factorsOf({ glancing, saved, doused, resist, weak, immune, scale = 1 }: Circumstances): {
  by: number;
  reasons: Fact[];
} {
  if (!(glancing || saved || doused || resist || weak || immune) && scale === 1) return NO_FACTORS;
  const factors = Object.entries({
    glancing: glancing ? 0.5 : 1,
    saved: saved ? 0.5 : 1,
    doused: doused ? 0.5 : 1,
    resist: resist && !immune ? 0.5 : 1,
    weak: weak && !immune ? 2 : 1,
    immune: immune ? 0 : 1,
    [scale < 1 ? "halved" : "doubled"]: scale,
  }).filter(([, factor]) => factor !== 1);
  return {
    by: factors.reduce((product, [, factor]) => product * factor, 1),
    reasons: factors.map(([key]) => i18nText(`TM.Factor.${key}`)),
  };
}

/** Every factor applies to the exact number, which is rounded up once. */
export function damageDealt(rolled: number, given: Circumstances): { amount: number; facts: Fact[] } {
  const { adjust = 0 } = given;
  const { by, reasons } = factorsOf(given);
  const amount = clamp(roundUp(by * Math.max(0, rolled)) + adjust, 0, LIMITS.pool);
  const facts = adjust ? [...reasons, i18nText("TM.Factor.adjusted", { by: signed(adjust) })] : reasons;
  return { amount, facts: facts.length ? [...facts, i18nText("TM.Factor.result", { from: rolled, to: amount })] : [] };
}

/** One type's part of a hit, with what bears on that type alone. */
export type TypedDamage = DamagePart & Pick<Circumstances, keyof Susceptibility | "doused">;

/** Each type is resisted apart. Together they are one hit, which is rounded once. */
export function mixedDamageDealt(
  parts: readonly TypedDamage[],
  given: Circumstances,
): { amount: number; facts: Fact[] } {
  const each = parts.map((part) => ({ ...part, ...factorsOf(part) }));
  const { amount, facts } = damageDealt(sum(each.map((part) => part.amount * part.by)), given);
  const lines = each.map(({ type, amount: from, by, reasons }) =>
    i18nText(reasons.length ? "TM.Factor.changedPart" : "TM.Factor.part", {
      type: damageTypeName(type),
      from,
      to: from * by,
      reasons: commaList(reasons),
    }),
  );
  return { amount, facts: [...lines, ...facts] };
}

/** VP takes the hit first, unless it is direct. Anyone already down moves a stage, and the hit that drops moves none. */
export function takeDamage(state: State, amount: number, { direct = false, movesStage = true } = {}): Result {
  if (amount < 1) return unchanged(state, i18nText("TM.Fact.noDamage"));
  if (state.life.state === "dead") return unchanged(state, publicLine("TM.Fact.alreadyDead"));
  const absorbed = direct ? 0 : Math.min(amount, state.vp.value);
  const worsen = !isDown(state.life) || !movesStage ? unchanged : state.life.state === "stable" ? startOver : nextStage;
  return inOrder(
    state,
    (next) => changePool(next, "vp", -absorbed),
    (next) => changePool(next, "hp", absorbed - amount),
    worsen,
    followPools,
  );
}

export function heal(state: State, amounts: Partial<Record<PoolKey, number>>): Result {
  if (state.life.state === "dead") return unchanged(state, publicLine("TM.Fact.deadUnhealed"));
  const healed = inOrder(
    state,
    ...POOLS.map((pool) => (next: State) => changePool(next, pool, amounts[pool] ?? 0)),
    followPools,
  );
  return healed.facts.length ? healed : unchanged(state, i18nText("TM.Fact.nothingToHeal"));
}

/** Pools set to plain values, as typing a number or a module's update does. That is no hit, so no stage moves. */
export function setPools(state: State, values: Partial<Record<PoolKey, number>>): Result {
  return heal(
    state,
    Object.fromEntries(POOLS.map((pool) => [pool, (values[pool] ?? state[pool].value) - state[pool].value])),
  );
}
