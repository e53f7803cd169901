import { type Rule, type UndoPolicy, valueAt } from "../../../kernel/rules/index.ts";
import { part } from "./character.ts";
import type { Guard, Hit } from "./damage.ts";
import { recover } from "./downtime.ts";
import { addCondition, cleanse, hasDied, heal, setCondition, setHp, setLife, takeHit, woundIsDue } from "./health.ts";
import {
  changePool,
  type Condition,
  CONDITIONS,
  LEVELLED,
  type Result,
  type State,
  type Turn,
  verify,
} from "./state.ts";
import { endFight, endTurn, NEW_TURN } from "./turn.ts";

/** What an action means to do to someone's health. An undo works these again on the health that would have been. */
export type Intent =
  /** The guard leaves out Spirited Defense, which earlier hits decide. */
  | { kind: "hit"; hit: Hit; guard: Guard; isAttack: boolean }
  | { kind: "heal"; hp?: number; mp?: number }
  | { kind: "mana"; by: number }
  | { kind: "set"; pool: "hp" | "mp"; value: number }
  | { kind: "condition"; condition: Condition; level: number }
  | { kind: "life"; life: State["life"]["state"] }
  | { kind: "endTurn"; turn: Turn }
  | { kind: "cleanse" | "halveHp" | "endFight" | "recover" };

function applyIntent(state: State, intent: Intent): Result {
  switch (intent.kind) {
    case "hit":
      return takeHit(
        state,
        intent.hit,
        { ...intent.guard, resistance: intent.guard.resistance + state.spirited },
        intent.isAttack,
      );
    case "heal":
      return heal(state, intent);
    case "mana":
      return changePool(state, "mp", intent.by);
    case "set":
      return intent.pool === "hp" ? setHp(state, intent.value) : changePool(state, "mp", intent.value - state.mp.value);
    case "condition":
      return (intent.level ? addCondition : setCondition)(state, intent.condition, intent.level);
    case "life":
      return setLife(state, intent.life);
    case "endTurn":
      return endTurn({ ...state, turn: intent.turn });
    case "cleanse":
      return cleanse(
        state,
        CONDITIONS.filter((key) => key !== "fallen" && key !== "grappled"),
      );
    case "halveHp":
      return setHp(state, part(state.hp.max, 2));
    case "endFight":
      return endFight(state);
    case "recover":
      return recover(state);
  }
}

/** The rule for an intent, which a transaction records along with what it changes. */
export const ruleFor = (intent: Intent): Rule<State> =>
  Object.assign((state: State) => applyIntent(state, intent), { intent });

export const isAttack = (intent: object | undefined): boolean => valueAt(intent, "isAttack") === true;

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  whole: ["life", "level", "stats"],
  fleeting: ["turn", "casts"],
  pools: ["hp", "mp"],
  health: ["life", "enGuardeUsed", "spirited", ...LEVELLED.map((key) => `conditions.${key}`)],
  replay: (state, intent, now) => applyIntent({ ...state, now, turn: NEW_TURN }, intent).state,
  move: (state, { hp = 0, mp = 0 }) =>
    changePool(hp ? setHp(state, Math.max(0, state.hp.value + hp)).state : state, "mp", mp).state,
  consequence: (before, after, intent) =>
    woundIsDue(before, after, isAttack(intent)) ? "wound" : hasDied(before, after) ? "death" : "",
  verify,
};
