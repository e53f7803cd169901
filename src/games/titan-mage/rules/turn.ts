import { addedTo } from "../../../kernel/engine/index.ts";
import {
  changed,
  clamp,
  type Fact,
  headline,
  i18nText,
  inOrder,
  LIMITS,
  publicLine,
  recordOf,
} from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { effectsWith, endLasting } from "./effects.ts";
import { type Feature, hasFeature } from "./features.ts";
import { cleanse, die, endBriefConditions, loseHp, setCondition } from "./health.ts";
import { BRIEF_CONDITIONS, changePool, type Result, type State, type Turn } from "./state.ts";

export const ACTIONS = ["major", "minor"] as const;
export type Action = (typeof ACTIONS)[number];

export const NEW_TURN: Turn = {
  combat: "",
  round: 0,
  major: 0,
  minor: 0,
  used: [],
  moved: 0,
  moves: 0,
  history: [],
};

export const canAct = ({ life, conditions }: State): boolean => life.state === "up" && !conditions.paralyzed;

/** What is counted in a turn. "swap" is drawing or stowing something. */
type Counted = Feature | "swap";

export const timesUsed = ({ turn }: State, feature: Counted): number =>
  turn.used.filter((key) => key === feature).length;

export const markUsed = (state: State, feature: Counted, ...facts: Fact[]): Result =>
  changed(state, state.turn.combat ? { turn: { ...state.turn, used: [...state.turn.used, feature] } } : {}, ...facts);

export function actionsAllowed(state: State): Record<Action, number> {
  if (!canAct(state)) return { major: 0, minor: 0 };
  const { exhausted, chilled } = state.conditions;
  const usual = {
    major: exhausted ? 0 : 1 + timesUsed(state, "rapidStrike"),
    minor: chilled ? 0 : 1 + timesUsed(state, "flourishStrike"),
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

/** Rapid Strike and Flourish Strike each grant one more action, once a turn. */
export function grantAction(state: State, feature: "rapidStrike" | "flourishStrike"): Result {
  return state.turn.combat && hasFeature(state, feature) && !timesUsed(state, feature)
    ? markUsed(state, feature, publicLine(`TI.Fact.${feature}`))
    : changed(state, {});
}

/** For each feature, the later ones that each make it free once a turn. */
const FREED_BY: Partial<Record<Feature, Feature[]>> = {
  battleInsight: ["quickInsight", "battleInstincts"],
  engage: ["quickEngage"],
  minorShotCalling: ["battleCommander"],
  majorShotCalling: ["battleCommander"],
};

export function useFeature(state: State, feature: Feature | "", action: Action | ""): Result {
  if (!feature) return spendAction(state, action);
  const freeUses = FREED_BY[feature]?.filter((key) => hasFeature(state, key)).length ?? 0;
  const isFree = timesUsed(state, feature) < freeUses || (feature === "enchant" && hasFeature(state, "greaterEnchant"));
  return inOrder(
    state,
    (next) => spendAction(next, isFree ? "" : action),
    (next) => (freeUses ? markUsed(next, feature) : changed(next, {})),
  );
}

function sufferPoison(state: State): Result {
  const { poisoned } = state.conditions;
  if (!poisoned || state.life.state === "dead") return changed(state, {});
  const feeds = hasFeature(state, "venomGut");
  const told = (next: State): Result =>
    changed(next, {}, publicLine(feeds ? "TI.Fact.venomGut" : "TI.Fact.poison", { amount: poisoned }));
  return inOrder(
    state,
    told,
    (next) => (feeds ? changePool(next, "hp", poisoned) : loseHp(next, poisoned)),
    (next) => setCondition(next, "poisoned", poisoned - 1),
  );
}

export const isLingering = ({ isFoe, life, hp }: State): boolean => isFoe && life.state === "up" && !hp.value;

export const endTurn = (state: State): Result =>
  inOrder(state, isLingering(state) ? die : sufferPoison, (next) =>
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
