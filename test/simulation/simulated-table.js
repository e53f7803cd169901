/** A table at which rounds of steps are played. It notes what each step did, for the promises to judge. */
import { Random } from "../table/support/random.js";
import { Table } from "../table/support/table.js";
import { answerDialog } from "./dialogs.js";
import { GENERATORS } from "./generators/index.js";
import { Snapshot } from "./snapshot.js";

/** The longest round that ends has about a third of this. */
const MOST_EVENTS = 6_000;
const UUID = /^(Actor|Item|Scene|ChatMessage|Combat|JournalEntry|Compendium)\.\S+$/;

/** A step keeps its documents as UUIDs, so that it can be played again. */
export const asPlain = (value) =>
  JSON.parse(
    JSON.stringify(value ?? null, function (key, inner) {
      return this[key]?.documentName ? this[key].uuid : inner;
    }),
  );

class Gone extends Error {}

async function withDocuments(value, fromUuid) {
  if (typeof value === "string" && UUID.test(value)) return (await fromUuid(value)) ?? Promise.reject(new Gone());
  if (value === null || typeof value !== "object" || value.asText) return value?.asText ?? value ?? undefined;
  const copy = Array.isArray(value) ? [] : {};
  for (const [key, inner] of Object.entries(value)) copy[key] = await withDocuments(inner, fromUuid);
  return copy;
}

/** A seat is a user's name, with a mark after it for their second tab. */
export const userOf = (seat) => seat.replace("'", "");
export const isPlayer = (seat) => seat.startsWith("player");

export class SimulatedTable extends Table {
  /** The tabs, by seat. */
  seats = new Map();
  snapshot;
  #written = new Map();
  /** The round that is being played. */
  #play;

  /** `options` has the `seed`, the `core` and the `lags` by seat. */
  static async open(world, seats, options) {
    const table = new SimulatedTable(world, options);
    table.options = options;
    table.clock.mostEvents = MOST_EVENTS;
    for (const seat of seats) table.sit(seat);
    await table.quiet();
    table.snapshot = Snapshot.of(table.server.world);
    table.#written.clear();
    return table;
  }

  /** A table in an earlier state of this one, with no lag. It has the players whom some steps need, and one tab for all the GMs. */
  async fork({ snapshot, seats, now }, steps) {
    const gms = seats.filter((seat) => !isPlayer(seat));
    const needsAll = steps.some(({ kind }) => GENERATORS.get(kind).seesPresence);
    const players = (needsAll ? seats : steps.map(({ seat }) => seat)).filter(isPlayer);
    const wanted = new Set([...gms.slice(0, 1), ...players]);
    const twin = await SimulatedTable.open(JSON.stringify(snapshot), wanted, {
      ...this.options,
      seed: `${this.options.seed} twin`,
      lags: {},
      now,
    });
    // A writer who takes over clears away what a forged field has left without a cause.
    twin.hasTidied = twin.snapshot.changesSince(snapshot).length > 0;
    for (const seat of gms) twin.seats.set(seat, twin.seats.get(gms[0]));
    return twin;
  }

  sit(seat) {
    this.seats.set(seat, this.open(userOf(seat), { lag: this.options.lags[seat] ?? 0 }));
  }

  get openSeats() {
    return [...this.seats].filter(([, tab]) => tab.isOpen).map(([seat]) => seat);
  }

  /** A GM's tab, if there is one. */
  get gm() {
    return this.seats.get(this.openSeats.find((seat) => !isPlayer(seat)));
  }

  /** Any tab, to read the world through. */
  get reader() {
    return this.gm ?? this.seats.get(this.openSeats[0]);
  }

  onWritten(field, ids) {
    this.#written.set(field, new Set([...(this.#written.get(field) ?? []), ...ids]));
  }

  /** Notes each job, and gives it dice and ids that do not depend on which tab writes or on what else is going on. */
  onSystemLoaded(page) {
    this.options.plant?.(page.globals);
    const { jobs } = page.globals.source("kernel/transactions/requests.ts");
    for (const [name, job] of jobs)
      jobs.set(name, async (inputs, requester, request) => {
        if (!this.#play) return job(inputs, requester, request);
        const { seed, requests } = this.#play;
        const [card, button] = name === "button" ? inputs.inputs : [];
        const asked = {
          name: card ? `${card.type}.${button}` : name,
          user: requester.user.isGM ? "gm" : requester.user.id,
        };
        const earlier = [...requests.values()].filter((one) => one.name === asked.name && one.user === asked.user);
        if (!requests.has(request)) requests.set(request, { ...asked, count: earlier.length });
        const entry = requests.get(request);
        const before = { ids: page.ids, dice: page.dice };
        const own = streams(seed, entry.name, entry.user, entry.count);
        Object.assign(page, own);
        try {
          const result = await job(inputs, requester, request);
          entry.isDone = true;
          return result;
        } finally {
          for (const key of ["ids", "dice"]) if (page[key] === own[key]) page[key] = before[key];
        }
      });
  }

  #wait(delay) {
    return new Promise((resolve) => this.clock.after(delay, resolve));
  }

  /** What the user has in view, targeted and selected as they act, and their roll mode. */
  #takeStance(
    { globals: { game, canvas, bench, fromUuidSync } },
    { scene, targets = [], selected = [], mode = "public" } = {},
  ) {
    void ((scene && fromUuidSync(scene)) || game.scenes.active)?.view();
    const inView = (uuids) => uuids.map((uuid) => fromUuidSync(uuid)).filter((token) => token?.object);
    bench.target(...inView(targets));
    canvas.tokens.releaseAll();
    for (const token of inView(selected)) token.object.control({ releaseOthers: false });
    const isV13 = game.release.generation < 14;
    void game.settings.set("core", isV13 ? "rollMode" : "messageMode", isV13 ? `${mode}roll` : mode);
  }

  /** A dialog whose action was refused is given up, by the step that answered it. */
  async #answerDialogs(tab, latest) {
    const { page } = tab;
    const answered = (page.answered ??= new Map());
    const pauses = new Random(latest.step.seed, "pauses");
    const waits = ({ id, view }) => view.wasRefused || !answered.has(id);
    for (let dialog; page.isOpen && (dialog = tab.globals.bench.dialogs().find(waits));) {
      const result = answered.get(dialog.id) ?? latest;
      const { step } = result;
      answered.set(dialog.id, result);
      const isConfirmed = await answerDialog(dialog, step, {
        progress: result,
        pause: () => this.#wait(pauses.pick([0, 20, 300])),
        onShown: ({ title, view }) => result.dialogs.push({ title, view }),
        beforeConfirm: (index) => (page.dice = new Random(step.seed, "dice", index)),
      });
      result.gaveUp ||= !isConfirmed;
    }
  }

  async #act(tab, result) {
    const { step } = result;
    const { page, globals } = tab;
    try {
      const args = await withDocuments(step.args, globals.fromUuid);
      this.#takeStance(tab, step.stance);
      Object.assign(page, streams(step.seed));
      page.onDialog = () =>
        this.clock.after(0, () => this.#answerDialogs(tab, result).catch((error) => page.report(error.stack)));
      result.value = await GENERATORS.get(step.kind).act(
        { ...globals, api: globals.game.system.api, tab, table: this },
        args,
      );
      if (page.isOpen) result.outcome = "done";
    } catch (error) {
      if (page.isOpen) result.outcome = error instanceof Gone ? "gone" : error.text ? "refused" : "crashed";
      result.error = error;
    }
    result.endedAt = this.clock.now;
  }

  #start(step) {
    const tab = this.seats.get(step.seat);
    const result = { step, dialogs: [], confirms: 0, endedAt: Infinity };
    if (GENERATORS.get(step.kind).needsNoTab) {
      GENERATORS.get(step.kind).act({ table: this }, step.args);
      return { ...result, outcome: "done" };
    }
    if (!tab?.isOpen) return { ...result, outcome: "gone" };
    Object.assign(result, { tab, page: tab.page });
    this.clock.after(step.delay ?? 0, () => result.page.isOpen && this.#act(tab, result));
    return result;
  }

  /** A tab that is to close does so as its next message is about to leave, and is opened again a while later. */
  #arm({ seat, after, kind, crashes, awayMs }) {
    const tab = this.seats.get(seat);
    if (!tab?.isOpen) return;
    tab.beforeSending = (sending) => {
      if (sending !== kind || after-- > 0) return;
      tab.close({ crashes });
      this.#play.closed.push(seat);
      this.clock.after(awayMs, () => tab.open());
    };
  }

  /** Plays a round's steps at once, or with `inOrder` those steps one after another, until all is quiet. */
  async play(round, inOrder) {
    const before = { snapshot: this.snapshot, seats: this.openSeats, now: this.clock.now };
    const play = (this.#play = { seed: round.seed, requests: new Map(), closed: [] });
    const results = [];
    const tabs = [...this.seats.values()];
    for (const tab of tabs) tab.notices.length = tab.sent.length = 0;
    if (!inOrder) for (const closing of round.closings ?? []) this.#arm(closing);
    for (const step of inOrder ?? round.steps) {
      results.push(this.#start(step));
      if (inOrder) await this.quiet();
    }
    await this.quiet();
    for (const tab of tabs) tab.beforeSending = undefined;
    for (const result of results) {
      result.outcome ??= result.page.isOpen ? "stuck" : "closed";
      result.warning = result.tab?.notices.find(({ type }) => type === "warn")?.text;
    }
    const after = (this.snapshot = this.snapshot.later(this.server.world, this.#written));
    this.#written = new Map();
    this.#play = undefined;
    const jobs = [...play.requests.values()].filter(({ isDone }) => isDone);
    return {
      round,
      results,
      jobs,
      closed: play.closed,
      before,
      after,
      changes: after.changesSince(before.snapshot),
      cards: after.cardsSince(before.snapshot),
    };
  }
}

const streams = (...seeds) => ({ ids: new Random(...seeds, "ids"), dice: new Random(...seeds, "dice") });
