import { setImmediate } from "node:timers/promises";

/** A table that is still busy after this long never will be quiet. */
const BUSY_LIMIT_MS = 600_000;

/** Virtual time. Timers and messages wait here, and run one at a time in an order that no real clock affects. */
export class Clock {
  now = 0;
  /** The next to run is last. */
  #events = [];
  #running;

  /** Returns the event, which `cancel` takes. Events of one moment run in the order in which they were set. */
  at(time, work) {
    const event = { time, work };
    this.#events.splice(this.#events.findLastIndex((other) => other.time > time) + 1, 0, event);
    return event;
  }

  after(delay, work) {
    return this.at(this.now + delay, work);
  }

  cancel(event) {
    const index = this.#events.indexOf(event);
    if (index >= 0) this.#events.splice(index, 1);
  }

  /** Runs everything that waits, and all that follows from it. */
  quiet() {
    return (this.#running ??= this.#run());
  }

  async #run() {
    const limit = this.now + BUSY_LIMIT_MS;
    try {
      // Each turn of Node's own loop lets every promise run as far as it can.
      for (await setImmediate(); this.#events.length; await setImmediate()) {
        const { time, work } = this.#events.pop();
        if (time > limit) throw new Error("The table never becomes quiet.");
        this.now = time;
        work();
      }
    } finally {
      this.#running = undefined;
    }
  }
}
