import { addedTo } from "../../../kernel/engine/index.ts";
import {
  changed,
  clamp,
  headline,
  i18nText,
  inOrder,
  LIMITS,
  publicLine,
  recordOf,
} from "../../../kernel/rules/index.ts";
import { BOOK, type ExceptionName, EXCEPTIONS, isOn, ruled, ruledFacts } from "./book.ts";
import { effectsWith, endLasting } from "./effects.ts";
import type { Feature } from "./features.ts";
import { cleanse, die, endBriefConditions, loseHp, setCondition } from "./health.ts";
import { BRIEF_CONDITIONS, changePool, type Result, type State, type Turn } from "./state.ts";

export const ACTIONS = ["major", "minor"] as const;
export type Action = (typeof ACTIONS)[number];

export const NEW_TURN: Turn = {
  combat: "",
  round: 0,
  major: 0,
  minor: 0,
  majorGained: 0,
  minorGained: 0,
  used: [],
  moved: 0,
  moves: 0,
  history: [],
};

export const canAct = ({ life, conditions }: State): boolean => life.state === "up" && !conditions.paralyzed;

/** What is counted in a turn. "swap" is drawing or stowing something. */
type Tallied = Feature | "spellChain" | "swap";

export const timesUsed = ({ turn }: State, feature: Tallied): number =>
  turn.used.filter((key) => key === feature).length;

export const markUsed = (state: State, feature: Tallied): Result =>
  changed(state, state.turn.combat ? { turn: { ...state.turn, used: [...state.turn.used, feature] } } : {});

export function actionsAllowed(state: State): Record<Action, number> {
  if (!canAct(state)) return { major: 0, minor: 0 };
  const { exhausted, chilled } = state.conditions;
  const usual = {
    major: exhausted ? 0 : 1 + (state.turn.majorGained ?? 0),
    minor: chilled ? 0 : 1 + (state.turn.minorGained ?? 0),
  };
  return recordOf(ACTIONS, (action) =>
    clamp(usual[action] + state.extraActions[action] + addedTo(BOOK, { state }, action), 0, LIMITS.actions),
  );
}

/** The major action can be traded for a second minor. */
export function payerOf(state: State, action: Action): Action | undefined {
  const allowed = actionsAllowed(state);
  return ACTIONS.slice(0, ACTIONS.indexOf(action) + 1).findLast((one) => state.turn[one] < allowed[one]);
}

/** Running out never blocks, and nothing is counted outside combat. */
export function spendAction(state: State, action: Action | ""): Result {
  if (!action || !state.turn.combat) return changed(state, {});
  const payer = payerOf(state, action);
  const name = i18nText(`TI.Action.${payer ?? action}`);
  return payer
    ? changed(
        state,
        { turn: { ...state.turn, [payer]: state.turn[payer] + 1 } },
        i18nText("KERNEL.Turn.spends", { name }),
      )
    : changed(state, {}, i18nText("KERNEL.Turn.overspends", { name }));
}

/** More actions, which last until their next turn starts. */
export function gainActions(state: State, action: Action, count: number): Result {
  const key = `${action}Gained` as const;
  return changed(state, { turn: { ...state.turn, [key]: Math.min(LIMITS.actions, (state.turn[key] ?? 0) + count) } });
}

/** The exception that makes each of these features free: so many times a turn, or with a switch always. */
const FREED_BY: Partial<Record<Feature, ExceptionName>> = {
  battleInsight: "freeInsights",
  engage: "freeEngages",
  minorShotCalling: "freeShotCalls",
  majorShotCalling: "freeShotCalls",
  enchant: "freeEnchants",
};

export function useFeature(state: State, feature: Feature | "", action: Action | ""): Result {
  const rule = feature && FREED_BY[feature];
  const isFree = rule && ruled(state, rule) > (EXCEPTIONS[rule].isSwitch ? 0 : timesUsed(state, feature));
  if (!isFree || !state.turn.combat) return spendAction(state, action);
  return inOrder(
    state,
    (next) => changed(next, {}, ...ruledFacts(next, rule)),
    (next) => markUsed(next, feature),
  );
}

function sufferPoison(state: State, spares: boolean): Result {
  const { poisoned: amount } = state.conditions;
  if (!amount || state.life.state === "dead") return changed(state, {});
  const feeds = isOn(state, "poisonHeals");
  const told = feeds
    ? [publicLine("TI.Fact.venomGut", { amount }), ...ruledFacts(state, "poisonHeals")]
    : [{ ...publicLine("TI.Fact.poison", { amount }), amount }];
  return inOrder(
    state,
    (next) => changed(next, {}, ...told),
    (next) => (feeds ? changePool(next, "hp", amount) : loseHp(next, amount, spares)),
    (next) => setCondition(next, "poisoned", amount - 1),
  );
}

export const isLingering = ({ isFoe, life, hp }: State): boolean => isFoe && life.state === "up" && !hp.value;

function stopLingering(state: State, spares: boolean): Result {
  return spares ? changePool(state, "hp", 1) : die(state);
}

/** With `spares`, a rule has kept them up through it. */
export const endTurn = (state: State, spares = false): Result =>
  inOrder(
    state,
    (next) => (isLingering(next) ? stopLingering : sufferPoison)(next, spares),
    (next) =>
      cleanse(
        next,
        BRIEF_CONDITIONS.filter((key) => !effectsWith(next, ({ condition }) => condition === key).length),
      ),
  );

/** The incapacitated get up at 0 HP, and what was cast for the fight ends with it. */
export function endFight(state: State): Result {
  const getUp = (next: State): Result =>
    next.life.state === "incapacitated"
      ? changed(next, { life: { state: "up" } }, headline("TI.Fact.up"))
      : changed(next, {});
  const respite = { ...state.respite, foughtSince: state.respite.day !== null };
  return inOrder(
    { ...state, respite },
    isLingering(state) ? die : getUp,
    (next) => endLasting(next, ({ endsOn }) => endsOn === "fight"),
    endBriefConditions,
  );
}
