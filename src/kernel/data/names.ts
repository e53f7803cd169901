import { i18nText, readWords } from "../rules/index.ts";
import type { Patch } from "../utils/index.ts";

export const readName = (raw: unknown): string => readWords(raw, i18nText("KERNEL.name"));

/** A token that still has the actor's name follows it. */
export function namePatch(actor: Actor, raw: unknown): Patch {
  const follows = !actor.isToken && actor.prototypeToken.name === actor.name;
  return { name: readName(raw), ...(follows && { "prototypeToken.name": readName(raw) }) };
}

/** A token that still has the document's picture follows it. */
export function portraitPatch(document: Actor | Item, img: string): Patch {
  const follows =
    document instanceof Actor && !document.isToken && document.prototypeToken.texture.src === document.img;
  return follows ? { img, "prototypeToken.texture.src": img } : { img };
}
