/** Makes up a history as it plays it. Each choice comes from the seed and from the world so far, and from nothing else. */
import { Random } from "../table/support/random.js";
import { Chooser, NoChoice } from "./chooser.js";
import { GENERATORS } from "./generators/index.js";
import { Judge } from "./judge.js";
import { asPlain, isPlayer } from "./simulated-table.js";

const GAMES = ["terraMagia", "titanMage", "terraMagia", "magitech", "terraMagia", "titanMage", "terrin", "titanMage"];
export const ACTIONS_IN_A_HISTORY = 200;
const OTHER_GMS = ["gm2", "gm'", "assistant"];

/** The shares of rounds that are more than one user's one step. */
const SHARES = {
  untried: 0.35,
  overlap: 0.035,
  twice: 0.02,
  closing: 0.025,
  leaving: 0.008,
  returning: 0.1,
  turns: 0.012,
  turnsAlone: 0.4,
};

export function planFor(seed) {
  const random = new Random(seed, "plan");
  const seats = ["gm", "player1", "player2", ...(random.chance(0.35) ? [random.pick(OTHER_GMS)] : [])];
  const lags = Object.fromEntries([...seats, ...OTHER_GMS].map((seat) => [seat, random.pick([0, 5, 40, 150])]));
  return {
    seed,
    gameId: GAMES[seed % GAMES.length],
    core: random.pick([13, 14]),
    seats,
    lags,
    showsAllies: random.chance(0.7),
  };
}

class Author {
  /** How often each button has been pressed. */
  pressed = new Map();
  /** The kinds of step that have been carried out. */
  tried = new Set();
  #focus = [];
  #turnsLeft = 0;

  constructor({ seed, gameId, seats }, table) {
    const random = (this.random = new Random(seed, "history"));
    Object.assign(this, { table, seats });
    // Each history is heavy in some kinds of action and light in others, which reaches more than an even mix.
    this.generators = [...GENERATORS.values()]
      .filter(({ games, weight }) => weight && (games?.includes(gameId) ?? true))
      .map((generator) => ({
        generator,
        weight: generator.weight * (generator.weight > 9 ? 1 : random.pick([0.1, 1, 1, 3])),
      }));
  }

  #stance(c) {
    const or = (choose) => {
      try {
        return choose();
      } catch (error) {
        if (error instanceof NoChoice) return undefined;
        throw error;
      }
    };
    return {
      targets: or(() => c.maybe(() => c.targets(c.number(2)), 0.7)),
      selected: or(() => c.maybe(() => c.several(() => c.token(({ isOwner }) => isOwner), 2), 0.35)),
      mode: c.maybe(c.one(["gm", "blind", "self"]), 0.08),
      scene: c.isGM ? c.maybe(c.one(c.game.scenes.contents), 0.04) : undefined,
    };
  }

  /** One step of one of some seats, from the generators that pass a test. Nothing, if none of them has a choice. */
  #step(seats, test = () => true, isCurious = false) {
    const { random } = this;
    for (let tries = 0; tries < 40; tries++) {
      const seat = random.pick(seats);
      const fitting = this.generators.filter(
        ({ generator }) => test(generator) && (isPlayer(seat) ? !generator.isGMs : !generator.isMischief),
      );
      const { generator } = random.weighted(fitting, ({ weight }) => weight) ?? {};
      const c = new Chooser(this.table.seats.get(seat), random, {
        focus: this.#focus,
        pressed: this.pressed,
        isCurious,
      });
      try {
        if (generator)
          return {
            seat,
            kind: generator.kind,
            args: asPlain(generator.choose(c)),
            stance: asPlain(this.#stance(c)),
            seed: random.word(),
            delay: random.pick([0, 0, 10, 60]),
          };
      } catch (error) {
        if (!(error instanceof NoChoice)) throw error;
      }
    }
    return undefined;
  }

  /** What is seldom possible would hardly ever be drawn, so a share of the steps is what has not been done yet. */
  #single(seats) {
    const anyone = [...seats, ...seats.filter((seat) => seat === "gm")];
    const isUntried = ({ kind }) => kind === "press" || !this.tried.has(kind);
    return (this.random.chance(SHARES.untried) && this.#step(anyone, isUntried, true)) || this.#step(anyone);
  }

  #overlap(seats) {
    const { random } = this;
    const [first, ...others] = random.shuffled(seats).slice(0, random.between(2, 3));
    const one = this.#step([first], ({ isFoundrys }) => !isFoundrys || random.chance(0.3));
    this.#focus = [...this.#focus, ...actorsIn(one)];
    const isAlike = random.chance(0.5);
    return [
      one,
      ...others.map(
        (seat) =>
          (isAlike && this.#step([seat], ({ kind }) => kind === one?.kind)) ||
          this.#step([seat], ({ isFoundrys }) => !isFoundrys),
      ),
    ];
  }

  /** A double click, or two users who do the same thing. */
  #twice(seats) {
    const { random } = this;
    const step = this.#step(
      seats,
      (generator) =>
        !generator.isFoundrys &&
        (generator.isClick || generator.isShared) &&
        (generator.weight < 9 || random.chance(0.2)),
    );
    if (!step) return [];
    const { isClick, isShared } = GENERATORS.get(step.kind);
    const other =
      isShared?.(step.args) &&
      (!isClick || random.chance(0.7)) &&
      random.pick(seats.filter((seat) => seat !== step.seat && !isPlayer(seat)));
    return other || isClick
      ? [
          step,
          {
            ...structuredClone(step),
            seat: other || step.seat,
            seed: random.word(),
            delay: step.delay + (other ? 0 : 1),
          },
        ]
      : [step];
  }

  #closings(steps, seats) {
    const { random } = this;
    const victims = random.some(
      [...seats.filter((seat) => !isPlayer(seat)), ...seats.filter((seat) => !isPlayer(seat)), steps[0].seat],
      2,
    );
    return [...new Set(victims)].map((seat) => ({
      seat,
      kind: isPlayer(seat) && this.table.gm ? "emit" : "write",
      after: random.below(isPlayer(seat) ? 2 : 4),
      crashes: random.chance(0.3),
      awayMs: random.pick([50, 2_000, 20_000]),
    }));
  }

  nextRound() {
    const { random, table } = this;
    const seats = table.openSeats;
    const round = (steps, rest) => ({ seed: random.word(), steps: steps.filter(Boolean), ...rest });
    const absent = this.seats.filter((seat) => !seats.includes(seat));
    if (random.chance(0.15)) this.#focus = [];
    if (absent.length && random.chance(SHARES.returning))
      return round([{ kind: "arrive", seat: absent[0], args: { seat: absent[0] } }]);
    // A GM who leaves on a player's turn misses what follows it.
    const isPlayersTurn = table.reader?.globals.game.combat?.combatant?.hasPlayerOwner;
    if (!absent.length && random.chance(SHARES.leaving * (isPlayersTurn ? 3 : 0.7))) {
      const leaving = [
        ...seats.filter((seat, index) => !isPlayer(seat) && (!index || random.chance(0.8))),
        ...(random.chance(0.3) ? ["player2"] : []),
      ];
      return round([{ kind: "leave", seat: leaving[0], args: { seats: leaving, crashes: random.chance(0.3) } }]);
    }
    if (random.chance(SHARES.turns)) this.#turnsLeft = random.between(10, 30);
    if (this.#turnsLeft > 0 && this.#turnsLeft-- && random.chance(0.85))
      return round([this.#step(seats, ({ kind }) => ["nextTurn", "beginFight", "setUpFight"].includes(kind))]);

    const isTwice = random.chance(SHARES.twice);
    if (!table.gm && random.chance(SHARES.turnsAlone))
      return round([this.#step(seats, ({ kind }) => kind === "nextTurn")]);
    // With no GM, players meet only where they act at once.
    const overlaps = seats.length > 1 && random.chance(table.gm ? SHARES.overlap : 0.15);
    const steps = (isTwice ? this.#twice(seats) : overlaps ? this.#overlap(seats) : [this.#single(seats)]).filter(
      Boolean,
    );
    const closes = steps.length > 0 && random.chance(SHARES.closing * steps.length);
    return round(steps, {
      ...(isTwice && steps.length > 1 && { isOnce: true }),
      ...(closes && { closings: this.#closings(steps, seats) }),
    });
  }

  note({ jobs, changes }) {
    for (const { name } of jobs) this.pressed.set(name, (this.pressed.get(name) ?? 0) + 1);
    if (changes.length)
      this.#focus = [...new Set([...changes.flatMap(({ actor }) => actor ?? []), ...this.#focus])].slice(0, 3);
  }
}

const actorsIn = (step) => JSON.stringify(step?.args ?? "").match(/(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+/g) ?? [];

/** Plays the history of a seed until it has its number of actions or breaks a promise. `plant(globals)` may put a fault into each tab. */
export async function playHistory(seed, { actions = ACTIONS_IN_A_HISTORY, plant, ...options } = {}) {
  const plan = { ...planFor(seed), plant };
  const judge = await Judge.begin(plan, options);
  const author = new Author(plan, judge.table);
  const history = { plan, rounds: [], actions: 0, outcomes: {}, played: {} };
  const count = (tally, name) => (tally[name] = (tally[name] ?? 0) + 1);
  while (history.actions < actions && !judge.failure) {
    const round = author.nextRound();
    if (!round.steps.length) continue;
    history.rounds.push(round);
    const played = await judge.play(round);
    author.note(played);
    for (const { name } of played.jobs) count(history.played, name);
    for (const { step, outcome, warning, gaveUp } of played.results.filter(
      (result) => !GENERATORS.get(result.step.kind).needsNoTab,
    )) {
      const isDone = outcome === "done" && !warning && !gaveUp;
      history.actions++;
      count(history.outcomes, outcome === "done" && !isDone ? "refused" : outcome);
      if (isDone) {
        count(history.played, `generator ${step.kind}`);
        author.tried.add(step.kind);
      }
      // Some buttons ask the writer for nothing.
      const card = step.args?.button && played.before.snapshot.lists.messages.get(step.args.card.split(".")[1]);
      if (
        card &&
        outcome === "done" &&
        !warning &&
        !played.jobs.some(({ name }) => name === `${card.type}.${step.args.button}`)
      ) {
        count(history.played, `pressed ${card.type}.${step.args.button}`);
        author.note({ jobs: [{ name: `${card.type}.${step.args.button}` }], changes: [] });
      }
    }
    if (played.closed.length) count(history.outcomes, "tabs closed");
  }
  return { ...history, failure: judge.failure, table: judge.table };
}
