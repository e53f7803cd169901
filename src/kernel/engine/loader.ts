/** The engine never waits. Where it needs what takes time, such as a compendium's item, its caller fetches that and runs it again. */
import { Refusal } from "../rules/index.ts";

class NotLoaded extends Error {
  readonly load: () => Promise<unknown>;

  constructor(key: string, load: () => Promise<unknown>) {
    super(`${key} was asked for outside a loader's run`);
    this.load = load;
  }
}

export class Loader {
  readonly #loaded = new Map<string, { value: unknown } | Refusal>();

  /** The value under a key. The first time, it stops the run so that the value can be loaded. */
  get<Value>(key: string, load: () => Promise<Value>): Value {
    const known = this.#loaded.get(key);
    if (known instanceof Refusal) throw known;
    if (known) return known.value as Value;
    throw new NotLoaded(key, async () => {
      try {
        this.#loaded.set(key, { value: await load() });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#loaded.set(key, error);
      }
    });
  }

  /** Runs some work until it has all that it needs. `reset` takes back what an unfinished run did. */
  async run<Result>(work: () => Result, reset?: () => void): Promise<Result> {
    for (;;)
      try {
        return work();
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        reset?.();
        await error.load();
      }
  }
}
