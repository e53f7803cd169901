import { readSetup } from "./files.js";
import { Random } from "./random.js";
import { newScope } from "./scope.js";
import { windowFor } from "./window.js";

/** One user's tab: the real system on the sandbox's core, with a connection that can lag, fail and close. */
export class Tab {
  isOpen = false;
  /** Foundry's notifications, each a `type` and a `text`. */
  notices = [];
  /** Every message that it has sent. */
  sent = [];
  /** Called before each message leaves. It may throw, as a lost connection would, or close the tab. */
  beforeSending;
  #scope;

  /** `lag` is the longest that a message takes, in milliseconds. */
  constructor(table, user, { lag = 0, core = table.core, canvas = "on" } = {}) {
    Object.assign(this, { table, user, lag, search: `?${new URLSearchParams({ user, core, canvas })}` });
  }

  /** Starts to load. The table's clock must run for it to finish. */
  open() {
    const { table } = this;
    const seed = [table.seed, this.user, table.opened++];
    // A tab that has been closed may still finish a promise, so each load has a page of its own to be cut off with.
    const page = (this.page = {
      ...{ table, user: this.user, isOpen: true, listeners: [], notices: this.notices },
      ...{ ids: new Random(...seed, "ids"), dice: new Random(...seed, "dice") },
      report: (text) => page.isOpen && table.errors.push(`${this.user}: ${text}`),
      reload: () => page.isOpen && (this.close(), this.open()),
    });
    this.#connect(page, new Random(...seed, "lag"));
    const scope = (this.#scope = newScope(windowFor(page, this.search)));
    page.globals = scope.globals;
    this.isOpen = true;
    scope
      .core()
      .start(page, readSetup(), scope.system)
      .catch((error) => page.report(error.stack));
    return this;
  }

  /** Messages keep their order each way. What has left the tab arrives, even if the tab closes. */
  #connect(page, random) {
    const { clock, server } = this.table;
    const inOrder =
      (last = 0) =>
      (work) =>
        clock.at((last = Math.max(last, clock.now + random.fraction() * this.lag)), work);
    const [up, down] = [inOrder(), inOrder()];
    const serverSide = { postMessage: (data) => down(() => page.isOpen && page.port.onmessage({ data })) };
    page.port = {
      postMessage: (text) => {
        const [, kind] = /"kind":"(\w+)"/.exec(text);
        if (page.isOpen) this.beforeSending?.(kind, text);
        if (!page.isOpen) return;
        this.sent.push(kind);
        up(() => server.receive(serverSide, text));
      },
    };
    page.disconnect = () => up(() => page.leave?.());
  }

  /** A tab that `crashes` has no time to say that it is closing. */
  close({ crashes = false } = {}) {
    const { page } = this;
    if (!crashes) for (const { type, listener } of page.listeners) if (type === "pagehide") listener({});
    page.isOpen = this.isOpen = false;
    this.beforeSending = undefined;
    page.disconnect();
  }

  /** Lets so many more messages of a kind out, "write" or "emit", and closes as the next is about to leave. */
  closeAfter(count, kind = "write", options = {}) {
    this.beforeSending = (sending) => sending === kind && count-- === 0 && this.close(options);
  }

  /** Makes the writes throw whose numbers, from 1, `fails` picks. */
  failWrites(fails) {
    let count = 0;
    this.beforeSending = (kind) => {
      if (kind === "write" && fails(++count)) throw new Error("The write failed.");
    };
  }

  /** `game`, `bench`, `source` and the rest. */
  get globals() {
    return this.#scope.globals;
  }

  /** A copy of a function that sees this tab's globals, and nothing of the file that it was written in. */
  adopt(work) {
    const code = String(work);
    const isMethod = /^(async )?(?!async\b|function\b)\w+\(/.test(code);
    return this.#scope.evaluate(isMethod ? `Object.values({ ${code} })[0]` : `(${code})`);
  }

  /** Runs a function in the tab, and then the table until it is quiet. If the tab closes first, the result is undefined. */
  async run(work, input) {
    const { page } = this;
    let outcome;
    (async () => this.adopt(work)(input))().then(
      (value) => (outcome = { value }),
      (error) => (outcome = { error }),
    );
    await this.table.quiet();
    if (!outcome && page.isOpen) throw new Error(`The table is quiet, and ${this.user} still waits for ${work}`);
    if (outcome?.error) throw outcome.error;
    return outcome?.value;
  }

  /** Starts a function that waits for a dialog, and runs the table until it is quiet. A refusal shows as a notice. */
  async start(work, input) {
    void this.globals.source("kernel/utils/localization.ts").notifyOnError(() => this.adopt(work)(input));
    await this.table.quiet();
  }

  get dialog() {
    return this.globals.bench.dialogs().at(-1);
  }

  /** Fills the newest dialog's fields by their labels. An option is chosen by its label too. */
  async fill(answers) {
    for (const [label, value] of Object.entries(answers)) {
      const { inputs } = this.dialog.view;
      const input = inputs.find((one) => one.label === label && !["heading", "note"].includes(one.kind));
      if (!input) throw new Error(`There is no field "${label}" among ${inputs.map((one) => one.label).join(", ")}.`);
      const option = input.options?.find((one) => one.label === value);
      if (input.options && !option) throw new Error(`"${label}" has no option "${value}".`);
      const typed = typeof value === "boolean" ? value : String(value);
      await this.dialog.answer(input.name, input.kind === "card" ? input.value : (option?.value ?? typed));
    }
  }

  async confirm() {
    const { dialog } = this;
    if (dialog.view.problem) throw new Error(`"${dialog.title}" cannot be confirmed: ${dialog.view.problem}`);
    await dialog.confirm();
    await this.table.quiet();
  }

  /** The text of the newest notification. */
  get notice() {
    return this.notices.at(-1)?.text;
  }

  /** Loads the next dice, written as "d20:9 d4:3,1". */
  dice(text) {
    this.globals.bench.dice(text);
  }

  async reload() {
    if (this.isOpen) this.close();
    this.open();
    await this.table.quiet();
    return this;
  }
}
