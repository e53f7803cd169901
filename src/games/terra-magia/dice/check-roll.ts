import { judge, type Verdict } from "../rules/check.ts";

/** d20 + stat + Nd4. Its options hold the threshold, so that it comes back whole on every client. */
export class CheckRoll extends foundry.dice.Roll {
  get threshold(): number | null {
    const { threshold } = this.options as { threshold?: number | null };
    return threshold ?? null;
  }

  get #verdict(): Verdict | null {
    return this.threshold === null || this.total === undefined ? null : judge(this.total, this.threshold);
  }

  /** Null where there is no threshold. */
  get success(): boolean | null {
    return this.#verdict?.success ?? null;
  }

  /** The distance from the threshold, of success or of failure. */
  get degrees(): number | null {
    return this.#verdict?.degrees ?? null;
  }
}
