import fc from "fast-check";
import { changesBetween } from "../../src/kernel/rules/changes.ts";
import { poolsOf, replay } from "../../src/kernel/engine/history.ts";
import { SeededDice } from "../../src/kernel/rules/dice.ts";
import { catchRefusal, Refusal } from "../../src/kernel/rules/refusal.ts";

fc.configureGlobal({ seed: 2026 });

export { fc };

/** The last word of the language key of the refusal that stops the work, or undefined if none does. */
export function refusalOf(work) {
  const result = catchRefusal(work);
  return result instanceof Refusal ? result.text.key.split(".").at(-1) : undefined;
}

/** A fight's dice, and those that decide its initiative and whom its foes attack. */
export const seeded = (seed = 1) => [new SeededDice(seed), new SeededDice(~seed)];

/** Something for a fighter to use. `item` is what they carry for it, where anything is counted. */
export const optionOf = (means, choices, { item, ...rest }) => ({
  means,
  choices,
  ...{ role: "attack", isForSelf: false, range: Infinity, area: null, targets: 1, healing: 0 },
  item: item && {
    id: means.id,
    name: means.name,
    type: means.type,
    quantity: null,
    recharge: null,
    sources: [],
    ...item,
  },
  ...rest,
});

/** The state after some rules, one after another. */
export const after = (state, ...rules) => rules.reduce((current, rule) => rule(current).state, state);

/** What a transaction records of one rule, and the state after it. */
export function recorded(state, rule, policy) {
  const next = rule(state).state;
  const meant = rule.intent && { intent: rule.intent, pools: poolsOf(state, policy) };
  return { state: next, event: { changes: changesBetween(state, next, policy), ...meant, time: 0, isUndone: false } };
}

/** Plays rules in order and then undoes those at some places, as `replay` reports it. */
export function undoing(start, rules, places, policy) {
  const events = [];
  const present = rules.reduce((before, rule, place) => {
    const { state, event } = recorded(before, rule, policy);
    events.push({ ...event, isUndone: places.includes(place), hadConsequence: rule.hadConsequence });
    return state;
  }, start);
  return replay(present, events.slice(Math.min(...places)), policy);
}

/** What an entrant has besides its creature and its options. With no manner it plays as one of the party. */
export const asFighter = ({ manner = null, kind = "", size = 1 }) => ({
  tieBreakers: [],
  manner,
  kind,
  size: { width: size, height: size },
});

export const asFoe = (entrant) => ({ ...entrant, manner: entrant.manner ?? "" });
