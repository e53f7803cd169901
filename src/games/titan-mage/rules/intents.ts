import { type EffectIntent, ruleMaker, type UndoPolicy } from "../../../kernel/engine/index.ts";
import type { Rule } from "../../../kernel/rules/index.ts";
import { part } from "./character.ts";
import { type Gear, gearOf, guardOf, type TitanCreature } from "./creature.ts";
import { type Hit, hitOf, type Mode } from "./damage.ts";
import { recover } from "./downtime.ts";
import { applyEffectRule } from "./effects.ts";
import { addCondition, cleanse, heal, setCondition, setHp, setLife, takeHit, woundIsDue } from "./health.ts";
import { changePool, type Condition, CONDITIONS, type Result, type State, verify } from "./state.ts";
import { endFight, endTurn, NEW_TURN } from "./turn.ts";

/** What an action means to do to someone's health. An undo works these again on the health that would have been. */
export type Intent =
  | EffectIntent
  | { kind: "hit"; hit: Hit; gear: Gear; isAttack: boolean; isCopy?: boolean; spares?: boolean }
  | { kind: "heal"; hp?: number; mp?: number }
  | { kind: "mana"; by: number }
  | { kind: "set"; pool: "hp" | "mp"; value: number }
  | { kind: "condition"; condition: Condition; level: number }
  | { kind: "life"; life: State["life"]["state"] }
  | { kind: "endTurn"; spares?: boolean }
  | { kind: "cleanse" | "halveHp" | "endFight" | "recover" };

function applyIntent(state: State, intent: Intent): Result {
  switch (intent.kind) {
    case "hit":
      return takeHit(state, intent.hit, guardOf(state, intent.gear), intent.isAttack, intent.spares);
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
      return endTurn(state, intent.spares);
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
    default:
      return applyEffectRule(state, intent);
  }
}

export const ruleFor = ruleMaker(applyIntent);

/** Damage of one kind that comes from no attack. */
export const plainHit = (target: TitanCreature, kind: Mode, amount: number): Rule<State> =>
  ruleFor({ kind: "hit", hit: hitOf(kind, amount, 0), gear: gearOf(target), isAttack: false });

/** The hit that an intent is, if it is an attack's. */
export function attackIn(intent: object | undefined): Hit | undefined {
  const own = intent as Intent | undefined;
  return own?.kind === "hit" && own.isAttack ? own.hit : undefined;
}

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  whole: ["effects.*", "life", "level", "stats"],
  fleeting: ["turn", "casts"],
  pools: ["hp", "mp"],
  health: ["life", "effects", "spirited", ...CONDITIONS.map((key) => `conditions.${key}`)],
  replay: (state, intent, now) => applyIntent({ ...state, now, turn: NEW_TURN }, intent),
  move: (state, { hp = 0, mp = 0 }) =>
    changePool(hp ? setHp(state, Math.max(0, state.hp.value + hp)).state : state, "mp", mp).state,
  consequence: (before, after, intent) =>
    woundIsDue(before, after, Boolean(attackIn(intent)))
      ? "wound"
      : before.life.state !== "dead" && after.life.state === "dead"
        ? "death"
        : "",
  verify,
};
