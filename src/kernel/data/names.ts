import { i18nText, readWords } from "../rules/index.ts";
import type { Patch } from "../utils/index.ts";

export const readName = (raw: unknown): string => readWords(raw, i18nText("KERNEL.name"));

/** A token that still has the actor's name follows it. */
export function namePatch(actor: Actor, raw: unknown): Patch {
  const follows = !actor.isToken && actor.prototypeToken.name === actor.name;
  return { name: readName(raw), ...(follows && { "prototypeToken.name": readName(raw) }) };
}
