/** The page gets its turn this often, so that it keeps drawing. */
const SLICE_MILLISECONDS = 14;

/** Cuts long work into slices. */
export class Pacer {
  /** It is due from the start, so that whatever asked for the work is drawn first. */
  #until = 0;

  get isDue(): boolean {
    return performance.now() >= this.#until;
  }

  /** A timer waits 4 ms, and a whole second in a tab that is not in view, so a browser's scheduler is used where it has one. */
  async pause(): Promise<void> {
    const { scheduler } = globalThis as { scheduler?: { postTask(task: () => void): Promise<void> } };
    await (scheduler?.postTask(() => undefined) ?? new Promise((resolve) => setTimeout(resolve)));
    this.#until = performance.now() + SLICE_MILLISECONDS;
  }
}
