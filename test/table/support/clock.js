import { setImmediate } from "node:timers/promises";

export class NeverQuiet extends Error {}

/** Virtual time. Timers and messages wait here, and run one at a time in an order that no real clock affects. */
export class Clock {
  now = 0;
  /** A table that is still busy after so many events in a row never will be quiet. */
  mostEvents = 50_000;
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
    let left = this.mostEvents;
    try {
      // Each turn of Node's own loop lets every promise run as far as it can.
      for (await setImmediate(); this.#events.length; await setImmediate()) {
        const { time, work } = this.#events.pop();
        if (!left--) throw new NeverQuiet("The table never becomes quiet.");
        this.now = time;
        work();
      }
    } finally {
      this.#running = undefined;
    }
  }
}
