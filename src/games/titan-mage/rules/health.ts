import { exceptionIn } from "../../../kernel/engine/index.ts";
import {
  changed,
  type Fact,
  headline,
  type I18nText,
  i18nText,
  inOrder,
  isOneOf,
  LIMITS,
  publicLine,
  refuse,
} from "../../../kernel/rules/index.ts";
import { BOOK, isOn, ruled, ruledFacts } from "./book.ts";
import { part } from "./character.ts";
import { type Guard, type Hit, lossFrom } from "./damage.ts";
import { endLasting } from "./effects.ts";
import {
  amountText,
  BRIEF_CONDITIONS,
  changePool,
  type Condition,
  LEVELLED,
  type Result,
  type State,
} from "./state.ts";

/** In the order of the d6. */
export const WOUNDS = ["lucky", "head", "scars", "arm", "leg", "death"] as const;
export type Wound = (typeof WOUNDS)[number];

export const conditionName = (condition: Condition): I18nText => i18nText(`TI.Condition.${condition}`);

export const die = (state: State): Result =>
  changed(state, { hp: { ...state.hp, value: 0 }, life: { state: "dead" } }, headline("TI.Fact.dies"));

export const woundKills = (wound: Wound | "", held: readonly (Wound | "")[]): boolean =>
  wound === "death" || (wound !== "" && wound !== "lucky" && held.includes(wound));

/** A wound comes with being incapacitated, and with each attack after that. */
export const woundIsDue = (before: State, after: State, wasAttack: boolean): boolean =>
  after.life.state === "incapacitated" && (before.life.state === "up" || wasAttack);

/** HP has been brought to 0. A foe who lingers keeps going until its turn ends. */
function goDown(state: State): Result {
  if (!state.isFoe) return changed(state, { life: { state: "incapacitated" } }, headline("TI.Fact.incapacitated"));
  return isOn(state, "lingers")
    ? changed(state, {}, headline("TI.Fact.lingers"), ...ruledFacts(state, "lingers"))
    : die(state);
}

/** With `spares`, a rule has kept them up, at 1 HP. */
export function loseHp(state: State, amount: number, spares = false): Result {
  if (amount < 1 || state.life.state !== "up") return changed(state, {});
  if (amount < state.hp.value) return changePool(state, "hp", -amount);
  if (spares) return changePool(state, "hp", 1 - state.hp.value);
  return inOrder(state, (next) => changePool(next, "hp", -amount), goDown);
}

/** Bleed adds to every attack. Resistance from HP lost to magic lasts until the next physical or magic damage. */
export function takeHit(state: State, hit: Hit, guard: Guard, isAttack: boolean, spares = false): Result {
  if (state.life.state === "dead") return changed(state, {}, publicLine("TI.Fact.alreadyDead"));
  const { total, magic } = lossFrom(hit, guard);
  const bleed = isAttack ? state.conditions.bleed : 0;
  const kept = magic && part(Math.min(magic, state.hp.value) * ruled(state, "spiritedPercent"), 100);
  const spirited = hit.physical || hit.magic ? kept : state.spirited;
  const facts: Fact[] = [
    { key: "TI.Fact.takes", data: { amount: total + bleed }, amount: total + bleed },
    ...(bleed ? [i18nText("TI.Fact.bleeds", { amount: bleed })] : []),
  ];
  if (spirited && spirited !== state.spirited) {
    const { name: rule = i18nText("KERNEL.Rule.table") } = exceptionIn(BOOK, state, "spiritedPercent");
    facts.push(i18nText("KERNEL.Rule.line", { rule, line: amountText("resistance", spirited) }));
  }
  return inOrder(
    state,
    (next) => changed(next, { spirited }, ...facts),
    (next) => loseHp(next, total + bleed, spares),
  );
}

export function setCondition(state: State, condition: Condition, to: number): Result {
  if (state.conditions[condition] === to) return changed(state, {});
  const key = !to ? "TI.Fact.ends" : isOneOf(LEVELLED, condition) ? "TI.Fact.conditionAt" : "TI.Fact.condition";
  // What held the condition ends with it, and needs no line of its own.
  const released = to ? state : endLasting(state, (rules) => rules.condition === condition).state;
  const conditions = { ...released.conditions, [condition]: to };
  return changed(
    released,
    { conditions },
    (to ? headline : publicLine)(key, { name: conditionName(condition), level: to }),
  );
}

/** Poison adds up, and Bleed keeps the higher. */
export function addCondition(state: State, condition: Condition, level: number): Result {
  const held = state.conditions[condition];
  const to =
    condition === "poisoned" ? Math.min(LIMITS.stat, held + level) : condition === "bleed" ? Math.max(held, level) : 1;
  return to === held
    ? changed(state, {}, publicLine("TI.Fact.noWorse", { name: conditionName(condition) }))
    : setCondition(state, condition, to);
}

export const cleanse = (state: State, conditions: readonly Condition[]): Result =>
  inOrder(state, ...conditions.map((condition) => (next: State) => setCondition(next, condition, 0)));

/** They are over once the fight is, or hours have passed. */
export const endBriefConditions = (state: State): Result => cleanse(state, BRIEF_CONDITIONS);

/** Any healing ends Bleed and Poison, and still heals in full. */
export function heal(state: State, { hp = 0, mp = 0 }): Result {
  if (state.life.state !== "up")
    return changed(state, {}, publicLine(state.life.state === "dead" ? "TI.Fact.alreadyDead" : "TI.Fact.cannotHeal"));
  return inOrder(
    state,
    (next) => changePool(next, "hp", hp),
    (next) => changePool(next, "mp", mp),
    (next) => cleanse(next, hp > 0 ? LEVELLED : []),
  );
}

export function revive(state: State): Result {
  if (state.life.state !== "incapacitated") refuse("TI.Refused.notIncapacitated");
  return inOrder(
    state,
    (next) => changed(next, { life: { state: "up" } }, headline("TI.Fact.up"), ...ruledFacts(next, "reviveHp")),
    (next) => heal(next, { hp: ruled(next, "reviveHp") }),
  );
}

/** HP set to a plain value. That overrules being incapacitated, and leaves the dead as they are. */
export function setHp(state: State, value: number): Result {
  if (state.life.state === "dead") return changed(state, {}, publicLine("TI.Fact.alreadyDead"));
  if (value < state.hp.value) return loseHp(state, state.hp.value - value);
  const rises = value > 0 && state.life.state !== "up";
  return inOrder(
    state,
    (next) => changePool(next, "hp", value - next.hp.value),
    (next) => (rises ? changed(next, { life: { state: "up" } }, headline("TI.Fact.up")) : changed(next, {})),
  );
}

/** The GM's word. */
export function setLife(state: State, wanted: State["life"]["state"]): Result {
  if (wanted === "dead") return die(state);
  const value = wanted === "up" ? Math.max(1, state.hp.value) : 0;
  return changed(
    state,
    { life: { state: wanted }, hp: { ...state.hp, value } },
    publicLine(wanted === "up" ? "TI.Fact.up" : "TI.Fact.incapacitated"),
  );
}
