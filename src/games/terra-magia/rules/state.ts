import type { Bearer, EffectRules } from "../../../kernel/engine/index.ts";
import {
  changed,
  clamp,
  headline,
  type I18nText,
  i18nText,
  movePool,
  type Outcome,
  type Pool,
  refuse,
  type TurnMoves,
} from "../../../kernel/rules/index.ts";
import type { Modifier } from "./modifiers.ts";
import type { Stat } from "./stats.ts";

export const POOLS = ["hp", "vp", "mp"] as const;
export const LIFE_STATES = ["alive", "dying", "stable", "borrowed", "dead"] as const;
export const AILMENTS = ["exhaustion", "bleeding", "fear"] as const;
export const QUALITIES = ["poor", "average", "premium"] as const;
export const DEATH_STEPS = ["due", "checked", "done"] as const;
/** The book has five death stages, and a rule can give up to this many. */
export const MOST_STAGES = 9;

export type PoolKey = (typeof POOLS)[number];
export type LifeState = (typeof LIFE_STATES)[number];
export type Ailment = (typeof AILMENTS)[number];
export type Quality = (typeof QUALITIES)[number];

export const STAGES = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type Stage = (typeof STAGES)[number];

/** How often they have dropped to 0 HP, and the day that this is counted for. A Full Rest clears the day. */
export interface Drops {
  drops: number;
  day: number | null;
}

/** At 0 HP and not dead. */
export interface Down extends Drops {
  state: "dying" | "stable" | "borrowed";
  stage: Stage;
  /** The deepest stage since they last had HP. */
  deepest: Stage;
  /** The rounds spent on borrowed vigor, and when that count last moved. */
  rounds: number;
  since: number | null;
}

/** Every state names every stored field, since an update merges and would leave the old values behind. */
export type Life =
  | (Drops & { state: "alive"; stage: 0; deepest: 0; rounds: 0; since: null })
  | Down
  | (Drops & { state: "dead"; stage: 0; deepest: number; rounds: number; since: number | null });

export const alive = ({ drops, day }: Drops): Life => ({
  state: "alive",
  stage: 0,
  deepest: 0,
  rounds: 0,
  since: null,
  drops,
  day,
});

export const stageAt = (stage: number): Stage => STAGES[clamp(stage, 1, MOST_STAGES) - 1] ?? MOST_STAGES;

/** The life state that some stored values stand for. */
export function lifeFrom(
  stored: Drops & Record<"stage" | "deepest" | "rounds", number> & Pick<Down, "since"> & { state: LifeState },
): Life {
  const { state, stage, deepest } = stored;
  if (state === "alive") return alive(stored);
  if (state === "dead") return { ...stored, state, stage: 0 };
  return { ...stored, state, stage: stageAt(stage), deepest: stageAt(Math.max(deepest, stage)) };
}

/** What has happened since the start of the character's latest turn. `moved` is in centimetres. */
export interface Turn extends TurnMoves {
  /** Empty outside combat. */
  combat: string;
  round: number;
  major: number;
  minor: number;
  reaction: number;
  /** The actions that triggers have given. */
  majorGained?: number;
  minorGained?: number;
  reactionGained?: number;
  /** Bleeding has moved a death stage. */
  bled: boolean;
  deathStep: (typeof DEATH_STEPS)[number];
  started: boolean;
  ended: boolean;
}

export interface TerraEffect extends EffectRules {
  modifiers: (Modifier & { from: number })[];
  check: { skill: string; threshold: number };
  /** The kind of ailment that it is, if a target may roll to resist it as one. */
  resisted: "" | "physical" | "mental";
}

export interface State extends Bearer<TerraEffect>, Record<PoolKey, Pool & { sacrificed: number; gained: number }> {
  level: number;
  xp: number;
  /** The levels that the GM has awarded, and that are still to be taken. */
  milestones: number;
  skills: Record<string, { rank: number }>;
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
  /** The actions that a boss has more of. */
  extraActions: Record<"major" | "minor" | "reaction", number>;
  /** The game clock. */
  now: number;
}

export type Result = Outcome<State>;

export const unchanged = (state: State, ...facts: Result["facts"]): Result => ({ state, facts });

export const poolName = (pool: PoolKey): I18nText => i18nText(`TM.Pool.${pool}`);

export const changePool = (state: State, pool: PoolKey, by: number): Result =>
  movePool(state, pool, by, poolName(pool));

/** Ends one sustained spell, or all of them. */
export const endSustained = (state: State, only?: string): Result => {
  const ended = state.sustained.filter(({ id }) => id === (only ?? id));
  const sustained = state.sustained.filter((one) => !ended.includes(one));
  return ended.length
    ? changed(state, { sustained }, ...ended.map(({ name }) => headline("TM.Fact.spellEnds", { name })))
    : unchanged(state);
};

export const isDown = (life: { state: LifeState }): life is Down => life.state !== "alive" && life.state !== "dead";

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
  if (!fitsPools || life.stage !== lifeFrom(life).stage)
    refuse("KERNEL.Refused.changedSince", { label: i18nText("TM.Actor.FIELDS.life.label") });
}
