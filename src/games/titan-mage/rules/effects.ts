/** What Titan Mage's rules read of effects, and how an item's fields become one. */
import {
  applyEffectIntent,
  BLANK_EFFECT,
  type Creature,
  type EffectIntent,
  type EffectItem,
  effectsOf,
  endEffects,
  type Inflicted,
  madeEffect,
  modifiersOf,
  storedEffects,
} from "../../../kernel/engine/index.ts";
import { changed, clamp, isOneOf, LIMITS, recordOf, type Scope } from "../../../kernel/rules/index.ts";
import { DIFFICULTIES } from "./character.ts";
import { joined, readFormula } from "./formula.ts";
import {
  BRIEF_CONDITIONS,
  type Condition,
  type Lasting,
  type LASTS,
  type Result,
  type State,
  type TitanEffect,
  type TRICKS,
} from "./state.ts";

export const BLANK_TITAN_EFFECT: TitanEffect = {
  ...BLANK_EFFECT,
  check: { stat: "", difficulty: DIFFICULTIES.tough },
  origin: "",
  endsOn: "",
  rune: null,
  upkeep: 0,
  weapon: "",
  thorns: "",
  poison: 0,
  trick: "",
  block: null,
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

/** An active rune counts only when it is paid for. */
export const standingEffects = (state: State): Lasting[] => effectsWith(state, ({ rune }) => rune === null);

/** What an effect adds to checks or to damage, as terms of a formula. */
export const addedBy = (effect: Lasting, kind: "check" | "damage"): string[] =>
  modifiersOf(effect).flatMap((row) =>
    row.kind === kind && (row.formula || row.value) ? row.formula || String(row.value) : [],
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

/** What an item's fields say of the effect that it gives. Each text is a formula. */
export interface Boon extends Record<"defense" | "resistance" | "speed" | "upkeep", string> {
  lasts: (typeof LASTS)[number];
  turns: number;
  hours: number;
  damage: string;
  /** In place of `damage`, from Presence 10. */
  strongDamage: string;
  weapon: string;
  check: string;
  mana: string;
  thorns: string;
  poison: number;
  trick: (typeof TRICKS)[number];
}

const STRONG_PRESENCE = 10;

export function lengthOfBoon({
  lasts,
  turns,
  hours,
}: Pick<Boon, "lasts" | "turns" | "hours">): Pick<TitanEffect, "duration" | "endsOn"> {
  if (lasts === "turn" || lasts === "turns")
    return { duration: { value: lasts === "turn" ? 1 : turns, unit: "turns" }, endsOn: "" };
  const endsOn = lasts === "use" || lasts === "spell" ? lasts : "";
  if (hours) return { duration: { value: hours, unit: "hours" }, endsOn: lasts === "combat" ? "fight" : endsOn };
  return { duration: { value: 1, unit: lasts === "combat" ? "fight" : "none" }, endsOn };
}

/** What the effect does, with the user's stats worked in. */
export function rulesOfBoon(boon: Boon, scope: Scope): Partial<TitanEffect> {
  const number = (text: string): number => readFormula(text, scope).flat;
  const formula = (text: string): string => text && joined(readFormula(text, scope));
  const damage = ((scope.presence ?? 0) >= STRONG_PRESENCE && boon.strongDamage) || boon.damage;
  const rows = [
    ...(["defense", "resistance", "speed"] as const).map((kind) => ({
      kind,
      value: clamp(number(boon[kind]), -LIMITS.stat, LIMITS.stat),
      formula: "",
    })),
    { kind: "check" as const, value: 0, formula: formula(boon.check) },
    { kind: "damage" as const, value: 0, formula: formula(damage) },
  ];
  return {
    ...lengthOfBoon(boon),
    modifiers: rows
      .filter((row) => row.value || (row.formula && row.formula !== "0"))
      .map((row) => ({ ...row, from: 1 })),
    ticks: boon.mana ? [{ when: "start", kind: "mp", formula: formula(boon.mana), from: 1 }] : [],
    upkeep: Math.max(0, number(boon.upkeep)),
    weapon: formula(boon.weapon),
    thorns: formula(boon.thorns),
    poison: boon.poison,
    trick: boon.trick,
  };
}
