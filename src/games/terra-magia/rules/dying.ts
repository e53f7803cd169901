import { bareState, type Bearer } from "../../../kernel/engine/index.ts";
import {
  changed,
  clamp,
  DAY,
  headline,
  i18nText,
  inOrder,
  publicLine,
  refuse,
  ROUND_SECONDS,
} from "../../../kernel/rules/index.ts";
import { faintIfSpent } from "./ailments.ts";
import { ruled, ruledFacts } from "./book.ts";
import type { Verdict } from "./check.ts";
import {
  alive,
  changePool,
  type Down,
  type Drops,
  endSustained,
  isDown,
  type Life,
  type LifeState,
  type Result,
  stageAt,
  type State,
  unchanged,
} from "./state.ts";

export const ALIVE = alive({ drops: 0, day: null });

const withLife = (state: State, life: Life, ...facts: Result["facts"]): Result => changed(state, { life }, ...facts);

const downOf = ({ life }: State): Down => (isDown(life) ? life : refuse("TM.Refused.notDying"));

/** The life state of someone who has just dropped to 0 HP. */
const justDropped = (state: State): Down => ({
  state: "dying",
  stage: 1,
  deepest: 1,
  rounds: 0,
  since: null,
  drops: dropsToday(state) + 1,
  day: today(state),
});

const today = ({ now }: State): number => Math.floor(now / DAY);

/** At 0 HP the count waits for HP to return before it restarts. */
const dropsToday = (state: State): number =>
  isDown(state.life) || state.life.day === today(state) ? state.life.drops : 0;

/** Each further drop in a day raises it a tier, twice at most. */
export const deathThreshold = ({ drops }: Drops, state: Bearer = bareState()): number =>
  ruled(state, "deathThreshold") + ruled(state, "deathThresholdStep") * clamp(drops - 1, 0, 2);

const empty = (pool: "hp" | "vp") => (state: State) => changePool(state, pool, -state[pool].value);

export const die = (state: State): Result =>
  inOrder(state, empty("hp"), empty("vp"), endSustained, (next) =>
    withLife(next, { ...next.life, state: "dead", stage: 0, since: next.now }, headline("TM.Fact.dies")),
  );

/** Checks begin on the turn after the drop. */
const awaitNextTurn = (state: State): Result => unchanged({ ...state, turn: { ...state.turn, deathStep: "done" } });

/** HP has just reached 0. */
export function drop(state: State): Result {
  if (!state.deathStages) return die(state);
  const life = justDropped(state);
  return inOrder(
    state,
    empty("vp"),
    (next) => withLife(next, life, headline("TM.Fact.drops", { threshold: deathThreshold(life, state) })),
    endSustained,
    awaitNextTurn,
  );
}

export function nextStage(state: State): Result {
  const life = downOf(state);
  if (life.stage >= ruled(state, "deathStages")) return die(state);
  const stage = stageAt(life.stage + 1);
  const deepest = stageAt(Math.max(life.deepest, stage));
  return withLife(
    state,
    { ...life, stage, deepest },
    headline("TM.Fact.stage", { from: life.stage, to: stage }),
    ...ruledFacts(state, "deathStages"),
  );
}

/** Damage to the stable starts the process over, and counts as another drop. */
export function startOver(state: State): Result {
  const life: Life = { ...downOf(state), state: "dying", stage: 1, drops: state.life.drops + 1 };
  return inOrder(
    state,
    (next) => withLife(next, life, headline("TM.Fact.startsOver", { threshold: deathThreshold(life, state) })),
    awaitNextTurn,
  );
}

/** Brings the life state into line with the pools: HP ends dying, and VP lends vigor for as long as it lasts. */
export function followPools(state: State): Result {
  const { life, hp, vp } = state;
  if (life.state === "alive") return hp.value ? faintIfSpent(state) : drop(state);
  if (life.state === "dead") return unchanged(state);
  if (hp.value) return withLife(state, alive(life), headline("TM.Fact.rises"));
  if (life.state === "dying" && vp.value) {
    return withLife(
      state,
      { ...life, state: "borrowed", since: state.now },
      headline("TM.Fact.borrows", { rounds: ruled(state, "borrowedRounds") - life.rounds }),
    );
  }
  if (life.state === "borrowed" && !vp.value) {
    return inOrder(
      state,
      (next) => withLife(next, { ...life, state: "dying" }, headline("TM.Fact.collapses")),
      endSustained,
      awaitNextTurn,
    );
  }
  return faintIfSpent(state);
}

export const getUp = (state: State): Result => inOrder(state, (next) => changePool(next, "hp", 1), followPools);

export function requireDying({ life }: State): void {
  if (life.state !== "dying") refuse("TM.Refused.notDying");
}

/** A death check is asked for. Outside combat that starts a new turn. */
export function callForCheck(state: State): Result {
  const { turn } = state;
  requireDying(state);
  return changed(state, { turn: { ...turn, started: true, deathStep: turn.combat ? turn.deathStep : "due" } });
}

/** Outside combat each check is a new turn, unless it answers a call that has been answered already. */
export function beginDeathCheck(state: State, wasCalledFor = false): Result {
  requireDying(state);
  if ((state.turn.combat || wasCalledFor) && state.turn.deathStep !== "due") refuse("TM.Refused.checkNotDue");
  return unchanged({ ...state, turn: { ...state.turn, deathStep: "checked" } });
}

export function deathCheck(state: State, { success, degrees }: Verdict): Result {
  requireDying(state);
  if (!success) return nextStage(state);
  return degrees >= ruled(state, "degreesToRise")
    ? getUp(state)
    : unchanged(state, publicLine("TM.Fact.holds", { stage: state.life.stage }));
}

export function beginWillUp(state: State): Result {
  requireDying(state);
  if (state.turn.deathStep !== "checked") refuse("TM.Refused.willUpNotDue");
  return awaitNextTurn(state);
}

export function willUp(state: State, { success }: Verdict): Result {
  requireDying(state);
  return success ? getUp(state) : nextStage(state);
}

export const stabilize = (state: State): Result =>
  withLife(state, { ...downOf(state), state: "stable" }, publicLine("TM.Fact.stable"));

export function countBorrowedRound(state: State): Result {
  if (state.life.state !== "borrowed") return unchanged(state);
  const rounds = state.life.rounds + 1;
  const counted = (next: State): Result =>
    withLife(
      next,
      { ...downOf(next), rounds, since: next.now },
      publicLine("TM.Fact.borrowedRound", { rounds, of: ruled(state, "borrowedRounds") }),
    );
  return inOrder(state, counted, rounds < ruled(state, "borrowedRounds") ? unchanged : die);
}

/** The moment at which borrowed vigor runs out, if no turns count it. */
export const vigorEndsAt = (state: State): number =>
  (state.life.since ?? 0) + (ruled(state, "borrowedRounds") - state.life.rounds) * ROUND_SECONDS;

/** Puts the character in a state, and moves HP and VP as far as that needs. */
export function setLife(state: State, wanted: LifeState, stage: number = state.life.stage): Result {
  if (wanted === "dead") return state.life.state === "dead" ? unchanged(state) : die(state);
  const told = publicLine("TM.Fact.setLife", { state: i18nText(`TM.Life.${wanted}`) });
  const atLeastOne = (pool: "hp" | "vp") => (next: State) => changePool(next, pool, next[pool].value ? 0 : 1);
  if (wanted === "alive") return inOrder(state, atLeastOne("hp"), (next) => withLife(next, alive(next.life), told));
  if (wanted === "borrowed" && !state.vp.max) refuse("TM.Refused.noVp");

  const to = stageAt(Math.min(stage, ruled(state, "deathStages")));
  const down = isDown(state.life) ? state.life : justDropped(state);
  const life: Down = {
    ...down,
    state: wanted,
    stage: to,
    deepest: stageAt(Math.max(down.deepest, to)),
    since: state.now,
  };
  const vigor = { dying: empty("vp"), stable: unchanged, borrowed: atLeastOne("vp") }[wanted];
  const stageFact = publicLine(state.life.stage ? "TM.Fact.stage" : "TM.Fact.atStage", { from: state.life.stage, to });
  return inOrder(
    state,
    empty("hp"),
    vigor,
    (next) => withLife(next, life, told, ...(to === state.life.stage ? [] : [stageFact])),
    wanted === "borrowed" ? unchanged : endSustained,
  );
}
