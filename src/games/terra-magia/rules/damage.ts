import {
  clamp,
  commaList,
  type DamagePart,
  type Fact,
  i18nText,
  inOrder,
  LIMITS,
  present,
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
  /** In place of the book's halves and its double. */
  percents?: Partial<Record<"glancingPercent" | "savePercent" | "resistPercent" | "weakPercent", number>> | undefined;
}

const NO_FACTORS = { by: 1, reasons: [] };

/** What each circumstance does to damage by the book. */
const FACTORS = { glancing: 0.5, saved: 0.5, doused: 0.5, resist: 0.5, weak: 2, immune: 0 };

function factorsOf({ glancing, saved, doused, resist, weak, immune, scale = 1, percents = {} }: Circumstances): {
  by: number;
  reasons: Fact[];
} {
  if (!(glancing || saved || doused || resist || weak || immune) && scale === 1) return NO_FACTORS;
  const factor = (key: keyof typeof FACTORS, percent = 100 * FACTORS[key]): { by: number; reason: Fact } => ({
    by: percent / 100,
    reason:
      percent === 100 * FACTORS[key] ? i18nText(`TM.Factor.${key}`) : i18nText(`TM.Factor.Percent.${key}`, { percent }),
  });
  const factors = present([
    glancing && factor("glancing", percents.glancingPercent),
    saved && factor("saved", percents.savePercent),
    doused && factor("doused"),
    resist && !immune && factor("resist", percents.resistPercent),
    weak && !immune && factor("weak", percents.weakPercent),
    immune && factor("immune"),
    scale !== 1 && { by: scale, reason: i18nText(scale < 1 ? "TM.Factor.halved" : "TM.Factor.doubled") },
  ]);
  return { by: factors.reduce((product, { by }) => product * by, 1), reasons: factors.map(({ reason }) => reason) };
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
  const each = parts.map((part) => ({ ...part, ...factorsOf({ ...part, percents: given.percents }) }));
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
export function takeDamage(
  state: State,
  amount: number,
  { direct = false, movesStage = true, spares = false } = {},
): Result {
  if (amount < 1) return unchanged(state, i18nText("TM.Fact.noDamage"));
  if (state.life.state === "dead") return unchanged(state, publicLine("TM.Fact.alreadyDead"));
  const absorbed = direct ? 0 : Math.min(amount, state.vp.value);
  const worsen = !isDown(state.life) || !movesStage ? unchanged : state.life.state === "stable" ? startOver : nextStage;
  return inOrder(
    state,
    (next) => changePool(next, "vp", -absorbed),
    (next) =>
      changePool(next, "hp", Math.max(absorbed - amount, spares && next.hp.value ? 1 - next.hp.value : -Infinity)),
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
