/** The page gets its turn this often, so that it keeps drawing. */
const SLICE_MILLISECONDS = 14;

/** Cuts long work into slices. */
export class Pacer {
  #until = performance.now() + SLICE_MILLISECONDS;

  get isDue(): boolean {
    return performance.now() >= this.#until;
  }

  async pause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.#until = performance.now() + SLICE_MILLISECONDS;
  }
}
