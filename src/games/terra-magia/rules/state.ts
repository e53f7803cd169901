import { movePool, type Pool } from "../../../kernel/rules/pools.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, type Outcome, phrase, type Phrase } from "../../../kernel/rules/text.ts";
import type { Stat } from "./stats.ts";

export const POOLS = ["hp", "vp", "mp"] as const;
export const LIFE_STATES = ["alive", "dying", "stable", "borrowed", "dead"] as const;
export const AILMENTS = ["exhaustion", "bleeding", "fear"] as const;
export const QUALITIES = ["poor", "average", "premium"] as const;
export const DEATH_STEPS = ["due", "checked", "done"] as const;
export const LAST_STAGE = 5;

export type PoolKey = (typeof POOLS)[number];
export type LifeState = (typeof LIFE_STATES)[number];
export type Ailment = (typeof AILMENTS)[number];
export type Quality = (typeof QUALITIES)[number];

export interface Life {
  state: LifeState;
  stage: number;
  /** The deepest stage since they last had HP. */
  deepest: number;
  drops: number;
  /** The day that the drops are counted for. Null after a Full Rest. */
  day: number | null;
  /** Rounds spent on borrowed vigor. */
  rounds: number;
  /** When they died, or when the count of borrowed vigor last moved. */
  since: number | null;
}

/** What has happened since the start of the character's latest turn. */
export interface Turn {
  /** Empty outside combat. */
  combat: string;
  round: number;
  major: number;
  minor: number;
  reaction: number;
  /** Bleeding has moved a death stage. */
  bled: boolean;
  deathStep: (typeof DEATH_STEPS)[number];
  started: boolean;
  ended: boolean;
}

export interface State extends Record<PoolKey, Pool & { sacrificed: number }> {
  life: Life;
  turn: Turn;
  ailments: Record<Ailment, number>;
  materials: Record<Quality, number>;
  stats: Record<Stat, { value: number }>;
  gold: number;
  tokens: number;
  age: number;
  sleptAt: number | null;
  /** The days without sleep since then that have already given Exhaustion. */
  sleeplessDays: number;
  /** The d20 of each revival. */
  revivals: number[];
  sustained: { id: string; name: string }[];
  deathStages: boolean;
  /** The game clock. */
  now: number;
}

export type Result = Outcome<State>;

export const unchanged = (state: State, ...facts: Result["facts"]): Result => ({ state, facts });

export const poolName = (pool: PoolKey): Phrase => phrase(`TM.Pool.${pool}`);

export const changePool = (state: State, pool: PoolKey, by: number): Result =>
  movePool(state, pool, by, poolName(pool));

export const endSustained = (state: State): Result => ({
  state: { ...state, sustained: [] },
  facts: state.sustained.map(({ name }) => news("TM.Fact.spellEnds", { name })),
});

export const isDown = ({ state }: Life): boolean => state !== "alive" && state !== "dead";

/** Refuses a state that no sequence of rules can reach. */
export function verify(state: State): void {
  const stray = POOLS.find((pool) => state[pool].value < 0 || state[pool].value > state[pool].max);
  if (stray)
    refuse("KERNEL.Refused.range", {
      label: poolName(stray),
      value: state[stray].value,
      min: 0,
      max: state[stray].max,
    });
  const { life, hp, vp } = state;
  const fitsPools =
    (life.state === "alive") === hp.value > 0 &&
    (life.state === "dying" || life.state === "dead" ? vp.value === 0 : life.state !== "borrowed" || vp.value > 0);
  const fitsStage = isDown(life) ? life.stage >= 1 && life.stage <= LAST_STAGE : life.stage === 0;
  if (!fitsPools || !fitsStage) refuse("KERNEL.Refused.changedSince", { label: phrase("TM.Field.life.label") });
}
