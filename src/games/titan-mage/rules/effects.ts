/** What Titan Mage's rules read of effects. */
import {
  applyEffectIntent,
  BLANK_EFFECT,
  type Counted,
  type Creature,
  type EffectIntent,
  type EffectItem,
  effectsOf,
  endEffects,
  type Inflicted,
  madeEffect,
  NO_RULES,
  rowsIn,
  storedEffects,
} from "../../../kernel/engine/index.ts";
import { changed, isOneOf, recordOf } from "../../../kernel/rules/index.ts";
import { DIFFICULTIES } from "./character.ts";
import {
  BRIEF_CONDITIONS,
  type Condition,
  type Lasting,
  type Modifier,
  type Result,
  type State,
  type TitanEffect,
} from "./state.ts";

export const BLANK_TITAN_EFFECT: TitanEffect = {
  ...BLANK_EFFECT,
  check: { stat: "", difficulty: DIFFICULTIES.tough },
  origin: "",
  endsOn: "",
  rune: null,
  perUse: [],
  upkeep: 0,
  turnMp: 0,
  weapon: "",
  negates: false,
  block: null,
  bound: [],
  engaged: "",
  condition: "",
};

export const EFFECT_KIND = { effectType: "titanEffect", blankEffect: BLANK_TITAN_EFFECT };

export const titanEffect = (
  look: Pick<EffectItem, "name" | "img">,
  rules: Partial<TitanEffect>,
): Inflicted<TitanEffect> => madeEffect<Creature<State>>(EFFECT_KIND, look, rules);

export const rulesIn = ({ item }: Lasting): TitanEffect => item.system;

export const effectsWith = (state: State, has: (rules: TitanEffect) => unknown): Lasting[] =>
  effectsOf(state).filter((effect) => has(rulesIn(effect)));

/** What one paid use of an active rune adds. */
export const runeRows = (rune: Lasting, kind: Modifier["kind"]): Counted<Modifier>[] =>
  rowsIn(
    [{ ...NO_RULES, key: rune.key, name: rune.item.name, modifiers: rulesIn(rune).perUse }],
    (row) => row.kind === kind,
  );

const heldConditions = (state: State): Condition[] =>
  storedEffects(state).flatMap((effect) => rulesIn(effect).condition || []);

/** A condition ends with the last effect that held it. */
export function releasing(before: State, { state, facts }: Result): Result {
  const released =
    state.effects === before.effects
      ? []
      : heldConditions(before).filter((key) => !heldConditions(state).includes(key));
  return released.length
    ? changed(state, { conditions: { ...state.conditions, ...recordOf(released, () => 0) } }, ...facts)
    : { state, facts };
}

export const endLasting = (state: State, isOver: (rules: TitanEffect) => unknown): Result =>
  releasing(
    state,
    endEffects(state, (effect) => isOver(rulesIn(effect))),
  );

/** Nobody blocks with two shields at once, engages two enemies with one feature, or has two forms of one spell. */
function isReplacedBy(given: Lasting, held: Lasting): boolean {
  const is = rulesIn(given);
  const was = rulesIn(held);
  if (is.block && was.block) return true;
  const isSameThing = Boolean(is.origin) && is.origin === was.origin && !is.condition && !was.condition;
  return isSameThing && (given.key !== held.key || Boolean(is.engaged));
}

export function applyEffectRule(state: State, intent: EffectIntent): Result {
  const cleared =
    intent.kind === "giveEffect"
      ? endEffects(state, (held) => isReplacedBy(intent.effect as Lasting, held)).state
      : state;
  return releasing(state, applyEffectIntent(cleared, intent));
}

/** Whether they have a condition that nothing is going to end. */
export const hasForGood = (state: State, condition: Condition): boolean =>
  state.conditions[condition] > 0 &&
  !isOneOf(BRIEF_CONDITIONS, condition) &&
  !heldConditions(state).includes(condition);
