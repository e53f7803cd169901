import { Server } from "../../../sandbox/server/server.js";
import { Clock } from "./clock.js";
import { Tab } from "./tab.js";
import { newStorage } from "./window.js";

const WRITE_MS = 2;

/** A server and its tabs in one process. All that happens at it is a pure function of its world and its seed. */
export class Table {
  clock = new Clock();
  tabs = [];
  /** What any tab has written to its console. */
  errors = [];
  /** The page that holds each lock, and how many pages have been opened. */
  locks = new Map();
  opened = 0;
  #storages = new Map();

  /**
   * `world` is JSON, or data that is copied. `now` is where the clock starts, for a world that has been played in.
   * `templates` reads and compiles the system's templates in a way of its own.
   */
  constructor(world, { seed = 1, core = 14, now = 0, templates } = {}) {
    Object.assign(this, { seed, core, templates });
    this.clock.now = now;
    this.server = new Server({
      load: () => JSON.parse(typeof world === "string" ? world : JSON.stringify(world)),
      save: (_world, field, ids) => this.onWritten?.(field, ids),
      delay: () => new Promise((resolve) => this.clock.after(WRITE_MS, resolve)),
      whenClosed: (lock, leave) => {
        const page = this.locks.get(lock);
        page.leave = leave;
        if (!page.isOpen) page.disconnect();
      },
    });
  }

  /** Each user has a browser of their own, whose tabs share their storage. */
  storageOf(page) {
    if (!this.#storages.has(page.user)) this.#storages.set(page.user, newStorage());
    const storage = this.#storages.get(page.user);
    const setItem = (key, value) => {
      storage.setItem(key, value);
      for (const { page: other } of this.tabs.filter((tab) => tab.user === page.user && tab.page !== page))
        for (const { type, listener } of other.listeners)
          if (type === "storage") this.clock.after(0, () => other.isOpen && listener({ key }));
    };
    return { ...storage, setItem };
  }

  /** Opens a tab, which loads as the clock runs. */
  open(user, options) {
    const tab = new Tab(this, user, options);
    this.tabs.push(tab);
    return tab.open();
  }

  async join(user, options) {
    const tab = this.open(user, options);
    await this.quiet();
    return tab;
  }

  quiet() {
    return this.clock.quiet();
  }

  /** A copy of the world as the server holds it. */
  dump() {
    return JSON.parse(JSON.stringify(this.server.world));
  }
}
