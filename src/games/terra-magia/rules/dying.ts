import { DAY, ROUND_SECONDS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, news, phrase } from "../../../kernel/rules/text.ts";
import { clamp } from "../../../kernel/rules/values.ts";
import { faintIfSpent } from "./ailments.ts";
import { THRESHOLDS, type Verdict } from "./check.ts";
import {
  changePool,
  endSustained,
  isDown,
  LAST_STAGE,
  type Life,
  type LifeState,
  type Result,
  type State,
  unchanged,
} from "./state.ts";

export const BORROWED_ROUNDS = 10;
const DEGREES_TO_RISE = 10;

export const ALIVE: Life = { state: "alive", stage: 0, deepest: 0, drops: 0, day: null, rounds: 0, since: null };

const withLife = (state: State, life: Partial<Life>, ...facts: Result["facts"]): Result => ({
  state: { ...state, life: { ...state.life, ...life } },
  facts,
});

const today = ({ now }: State): number => Math.floor(now / DAY);

/** At 0 HP the count waits for HP to return before it restarts. */
const dropsToday = (state: State): number =>
  isDown(state.life) || state.life.day === today(state) ? state.life.drops : 0;

export function deathThreshold({ drops }: Life): number {
  return drops >= 3 ? THRESHOLDS.extreme : drops === 2 ? THRESHOLDS.hard : THRESHOLDS.average;
}

const empty = (pool: "hp" | "vp") => (state: State) => changePool(state, pool, -state[pool].value);

export const die = (state: State): Result =>
  inOrder(state, empty("hp"), empty("vp"), endSustained, (next) =>
    withLife(next, { state: "dead", stage: 0, since: next.now }, news("TM.Fact.dies")),
  );

/** Checks begin on the turn after the drop. */
const awaitNextTurn = (state: State): Result => unchanged({ ...state, turn: { ...state.turn, deathStep: "done" } });

/** HP has just reached 0. */
export function drop(state: State): Result {
  if (!state.deathStages) return die(state);
  const life: Life = {
    ...ALIVE,
    state: "dying",
    stage: 1,
    deepest: 1,
    drops: dropsToday(state) + 1,
    day: today(state),
  };
  return inOrder(
    state,
    empty("vp"),
    (next) => withLife(next, life, news("TM.Fact.drops", { threshold: deathThreshold(life) })),
    endSustained,
    awaitNextTurn,
  );
}

export function nextStage(state: State): Result {
  const { stage, deepest } = state.life;
  if (stage === LAST_STAGE) return die(state);
  return withLife(
    state,
    { stage: stage + 1, deepest: Math.max(deepest, stage + 1) },
    news("TM.Fact.stage", { from: stage, to: stage + 1 }),
  );
}

/** Damage to the stable starts the process over, and counts as another drop. */
export function startOver(state: State): Result {
  const life: Life = { ...state.life, state: "dying", stage: 1, drops: state.life.drops + 1 };
  return inOrder(
    state,
    (next) => withLife(next, life, news("TM.Fact.startsOver", { threshold: deathThreshold(life) })),
    awaitNextTurn,
  );
}

/** Brings the life state into line with the pools: HP ends dying, and VP lends vigor for as long as it lasts. */
export function followPools(state: State): Result {
  const { life, hp, vp } = state;
  if (life.state === "alive") return hp.value ? faintIfSpent(state) : drop(state);
  if (life.state === "dead") return unchanged(state);
  if (hp.value) return withLife(state, { ...ALIVE, drops: life.drops, day: life.day }, news("TM.Fact.rises"));
  if (life.state === "dying" && vp.value) {
    return withLife(
      state,
      { state: "borrowed", since: state.now },
      news("TM.Fact.borrows", { rounds: BORROWED_ROUNDS - life.rounds }),
    );
  }
  if (life.state === "borrowed" && !vp.value) {
    return inOrder(
      state,
      (next) => withLife(next, { state: "dying" }, news("TM.Fact.collapses")),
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

/** Outside combat each check is a new turn, unless it answers a call that has been answered already. */
export function beginDeathCheck(state: State, wasCalledFor = false): Result {
  requireDying(state);
  if ((state.turn.combat || wasCalledFor) && state.turn.deathStep !== "due") refuse("TM.Refused.checkNotDue");
  return unchanged({ ...state, turn: { ...state.turn, deathStep: "checked" } });
}

export function deathCheck(state: State, { success, degrees }: Verdict): Result {
  requireDying(state);
  if (!success) return nextStage(state);
  return degrees >= DEGREES_TO_RISE
    ? getUp(state)
    : unchanged(state, news("TM.Fact.holds", { stage: state.life.stage }));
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

export const stabilize = (state: State): Result => withLife(state, { state: "stable" }, news("TM.Fact.stable"));

export function countBorrowedRound(state: State): Result {
  if (state.life.state !== "borrowed") return unchanged(state);
  const rounds = state.life.rounds + 1;
  const counted = (next: State): Result =>
    withLife(next, { rounds, since: next.now }, news("TM.Fact.borrowedRound", { rounds, of: BORROWED_ROUNDS }));
  return inOrder(state, counted, rounds < BORROWED_ROUNDS ? unchanged : die);
}

/** The moment at which borrowed vigor runs out, if no turns count it. */
export const vigorEndsAt = ({ since, rounds }: Life): number =>
  (since ?? 0) + (BORROWED_ROUNDS - rounds) * ROUND_SECONDS;

/** The GM's word: puts the character in a state, and moves HP and VP as far as that needs. */
export function setLife(state: State, wanted: LifeState, stage = state.life.stage): Result {
  if (wanted === "dead") return state.life.state === "dead" ? unchanged(state) : die(state);
  const told = news("TM.Fact.setLife", { state: phrase(`TM.Life.${wanted}`) });
  const atLeastOne = (pool: "hp" | "vp") => (next: State) => changePool(next, pool, next[pool].value ? 0 : 1);
  if (wanted === "alive")
    return inOrder(state, atLeastOne("hp"), (next) =>
      withLife(next, { ...ALIVE, drops: next.life.drops, day: next.life.day }, told),
    );
  if (wanted === "borrowed" && !state.vp.max) refuse("TM.Refused.noVp");

  const to = clamp(stage, 1, LAST_STAGE);
  const fresh = isDown(state.life) ? {} : { ...ALIVE, drops: dropsToday(state) + 1, day: today(state) };
  const life = {
    ...fresh,
    state: wanted,
    stage: to,
    deepest: Math.max(isDown(state.life) ? state.life.deepest : 0, to),
    since: state.now,
  };
  const vigor = { dying: empty("vp"), stable: unchanged, borrowed: atLeastOne("vp") }[wanted];
  const stageFact = news(state.life.stage ? "TM.Fact.stage" : "TM.Fact.atStage", { from: state.life.stage, to });
  return inOrder(
    state,
    empty("hp"),
    vigor,
    (next) => withLife(next, life, told, ...(to === state.life.stage ? [] : [stageFact])),
    wanted === "borrowed" ? unchanged : endSustained,
  );
}
