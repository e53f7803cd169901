import fc from "fast-check";
import { Refusal, tried } from "../../src/kernel/rules/refusal.ts";

fc.configureGlobal({ seed: 2026 });

export { fc };

/** The last word of the language key of the refusal that stops the work, or undefined if none does. */
export function refusalOf(work) {
  const result = tried(work);
  return result instanceof Refusal ? result.text.key.split(".").at(-1) : undefined;
}

/** The state after some rules, one after another. */
export const after = (state, ...rules) => rules.reduce((current, rule) => rule(current).state, state);
