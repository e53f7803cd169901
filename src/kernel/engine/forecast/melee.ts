/** How far apart a forecast's fighters are, for the rules that ask. Whoever attacks in melee stays beside their target. */
import type { Footprint } from "../../rules/index.ts";

/** Between two enemies who are not in a melee. */
export const ACROSS_THE_FIELD = 6;

export class Melee<One extends { isParty: boolean; place: Footprint }> {
  readonly #targets = new Map<One, One>();

  engage(attacker: One, target: One): void {
    this.#targets.set(attacker, target);
  }

  part(a: One, b: One): void {
    if (this.#targets.get(a) === b) this.#targets.delete(a);
    if (this.#targets.get(b) === a) this.#targets.delete(b);
  }

  /** Two who attack one enemy stand side by side, and other friends stand as they do in their line. */
  distance(a: One, b: One): number {
    const first = this.#targets.get(a);
    const second = this.#targets.get(b);
    if (a.isParty !== b.isParty) return first === b || second === a ? 1 : ACROSS_THE_FIELD;
    return first && first === second ? 1 : Math.max(1, Math.abs(a.place.y - b.place.y));
  }
}
