/** Plays one fight to its end, by the engine and with seeded dice. */
import { catchRefusal, type Dice, Refusal, ROUND_SECONDS, SeededDice, stepsAlong, sum } from "../../rules/index.ts";
import { applyRows, catchInArea, isToApply, makeUse, throwUse } from "../applying.ts";
import type { Entrant, Fighter, OtherAction, Tactics } from "../tactics/fighter.ts";
import type { Place } from "../tactics/ground.ts";
import type { ChosenUse } from "../tactics/outlook.ts";
import { FighterTurn, type Stage } from "../tactics/turn.ts";
import { type Way, waysOn } from "../tactics/ways.ts";
import { type Moment, stepOf } from "../time.ts";
import { endWhatRanOut, passTurn, phasesOf, type TurnStep } from "../turns.ts";
import type { UseTypes } from "../use.ts";
import { healthOf, isDead } from "../world.ts";
import { type Arrival, atTime, type LastingArea, MemoryWorld, type TurnSlot } from "./memory-world.ts";
import type { FightReport, FightResult, Part } from "./results.ts";
import { battlefieldOf, type FightSetup } from "./setup.ts";

/** A fight is a stalemate once it has lasted this long, or once nothing has happened for so many rounds. */
export const MOST_ROUNDS = 50;
const QUIET_ROUNDS = 3;

const lineOf = (index: number): string => String(index).padStart(3, "0");

export class ForecastFight<Game extends UseTypes> {
  readonly world: MemoryWorld<Game>;
  readonly party: Fighter<Game>[];
  readonly foes: Fighter<Game>[];
  readonly #tactics: Tactics<Game>;
  readonly #stage: Stage<Game>;
  /** Those who ran in their last turn, and those who have got away. */
  readonly #running = new Set<Fighter<Game>>();
  readonly #fled = new Set<Fighter<Game>>();
  /** Whom each lasting area has caught in this turn. */
  readonly #caught = new Map<LastingArea<Game>, Fighter<Game>[]>();
  /** The kind of those whose turn it is. */
  #kind = "";
  /** The last round in which anything happened, and everyone's health as a round last ended. */
  #lastBusy = 1;
  #health = 0;
  readonly #dropped = new Set<Fighter<Game>>();
  #outcome: Pick<FightResult, "win" | "allDown" | "rounds"> | undefined;

  /** `whim` decides initiative and who stands where on open ground, and `dice` all that the rules roll. */
  constructor(setup: FightSetup<Game>, dice: Dice, whim: SeededDice) {
    const { tactics } = setup;
    const field = battlefieldOf(setup, whim);
    const world = new MemoryWorld(setup, field.ground, dice);
    const firstOfKind = new Map<string, { roll: number; line: string }>();
    const side = (entrants: Entrant<Game>[], places: Place[], isParty: boolean): Fighter<Game>[] =>
      places.flatMap((place, index) => {
        const entrant = entrants[index];
        if (!entrant) return [];
        const own = lineOf(world.fighters.size);
        const kind = (!isParty && entrant.kind) || own;
        const first = firstOfKind.get(kind) ?? { roll: tactics.initiative(entrant.creature, whim), line: own };
        firstOfKind.set(kind, first);
        const rank = { initiative: [first.roll, ...entrant.tieBreakers], line: first.line + own };
        return world.enter(entrant, isParty, place, rank);
      });
    this.#tactics = tactics;
    this.world = world;
    this.party = side(setup.party, field.party, true);
    this.foes = side(setup.foes, field.foes, false);
    this.#stage = this.#stageOf(world);
  }

  #stageOf(world: MemoryWorld<Game>): Stage<Game> {
    return {
      tactics: this.#tactics,
      world,
      ground: world.ground,
      bystanders: [],
      hazards: [],
      attention: new Map(),
      round: () => world.fight.round,
      fighters: () => world.fighters.values(),
      isDecided: () => this.#outcome !== undefined,
      goesOn: (fighter) => world.fighters.has(fighter.id) && !isDead(world, fighter) && !this.#isOver(),
      canPay: (fighter, option) => !world.refusalOf(fighter, option),
      walk: (fighter, way) => {
        this.walk(fighter, way);
        this.#lastBusy = world.fight.round;
        this.#followUp();
      },
      use: (fighter, chosen) => {
        const isAllowed = this.use(fighter, chosen);
        if (isAllowed && chosen.option.role === "attack") this.#lastBusy = world.fight.round;
        this.#followUp();
        return isAllowed;
      },
      perform: (fighter, action) => {
        this.perform(fighter, action);
        this.#followUp();
      },
    };
  }

  play(): FightReport {
    const turns = this.turns();
    for (;;) {
      const { done, value } = turns.next();
      if (done) return value;
    }
  }

  /** Stops after each turn. The dying are played on once the foes are down, until they are safe or dead. */
  *turns(): Generator<undefined, FightReport> {
    const { world, party } = this;
    const { fight } = world;
    this.start();
    for (fight.turn = 0; !this.#isOver() && fight.round <= Math.min(MOST_ROUNDS, this.#lastBusy + QUIET_ROUNDS);) {
      const slot = fight.order[fight.turn];
      if (!slot) break;
      this.startTurn(slot);
      this.#act(slot.fighter);
      if (!this.#isOver()) this.endTurn(slot);
      yield;
    }
    const allDown = this.#outcome?.allDown ?? false;
    const anyDead = allDown || party.some((one) => isDead(world, one));
    const { win = false, rounds = this.#lastBusy } = this.#outcome ?? {};
    const stalemate = !this.#outcome;
    const partOf = (one: Fighter<Game>): Part => ({
      harm: world.harm.get(one.id) ?? 0,
      dropped: this.#dropped.has(one) || !this.#tactics.stands(one),
    });
    const parts = { party: party.map(partOf), foes: this.foes.map(partOf) };
    const anyDown = this.#dropped.size > 0;
    return { win, anyDown, allDown, anyDead, anyFled: this.#fled.size > 0, stalemate, rounds, ...parts };
  }

  protected start(): void {
    const { world } = this;
    world.refreshAuras();
    for (const self of new Set(world.fight.order.map(({ fighter }) => fighter)))
      world.chain.raise({ on: "fightStarts", self });
    this.#health = this.#totalHealth();
  }

  #totalHealth(): number {
    return sum(this.world.bearers().map((one) => healthOf(this.world.rules, one)));
  }

  /** Carries out what triggers have left to do: the areas that someone was pushed into, and granted attacks. */
  #followUp(): void {
    this.#meetArrivals();
    this.#makeGrantedAttacks();
  }

  #meetArrivals(): void {
    for (let next; (next = this.world.arrivals.shift());) this.#meetAreas(next);
  }

  /** A granted attack is made with the weapon that has the rule, or else with the first. */
  #makeGrantedAttacks(): void {
    const { world } = this;
    for (let next; (next = world.granted.shift());) {
      const { who, other, item, chain } = next;
      const [user, target] = [who, other].map((one) => world.find(one?.uuid ?? ""));
      const weapons =
        user?.entrant.options.filter(({ means, role }) => role === "attack" && means.using.includes("weapon")) ?? [];
      const option = weapons.find(({ means }) => means.id === item) ?? weapons[0];
      if (user && target && option) this.use(user, { option, targets: [target] }, chain);
    }
  }

  /** Notes who has fallen, and the outcome if this decides it. */
  #judge(): void {
    const tactics = this.#tactics;
    const { party, foes } = this;
    const stands = (one: Fighter<Game>): boolean => tactics.stands(one) && !this.#fled.has(one);
    for (const member of party) if (!stands(member)) this.#dropped.add(member);
    for (const side of this.#outcome ? [] : [party, foes])
      for (const fighter of side) {
        if (side.some(stands)) break;
        const action = tactics.lastStand?.(fighter);
        if (action) this.perform(fighter, action);
      }
    if (!party.some(stands) || !foes.some(stands))
      this.#outcome ??= { win: party.some(stands), allDown: foes.some(stands), rounds: this.world.fight.round };
  }

  #isOver(): boolean {
    this.#judge();
    return (
      this.#outcome !== undefined && (this.#outcome.allDown || !this.party.some((one) => this.#tactics.isDying(one)))
    );
  }

  /** Where a slot stands among its fighter's own turns. */
  #turnOf(slot: TurnSlot<Game>, isEnd: boolean): TurnStep {
    const { order, round } = this.world.fight;
    const own = order.filter(({ who }) => who === slot.who);
    return { round: (round - 1) * own.length + own.indexOf(slot) + 1, isEnd, isExtra: own.indexOf(slot) > 0 };
  }

  #pass(slot: TurnSlot<Game>, turn: TurnStep): void {
    const { world } = this;
    const { fight } = world;
    world.refreshAuras();
    const moment = { round: fight.round, step: stepOf(fight.turn, turn.isEnd) };
    for (const phase of phasesOf(moment, turn)) {
      const isThere = world.fighters.has(slot.who);
      if (phase.kind === "expiry") endWhatRanOut(world, world.fighters.values(), phase.reached);
      else if (isThere && phase.kind === "areas")
        this.#meetAreas({ fighter: slot.fighter, steps: [slot.fighter.place] }, phase.reached);
      else if (isThere) passTurn(world, slot.fighter, turn);
    }
    fight.reached = moment;
    this.#followUp();
  }

  protected startTurn(slot: TurnSlot<Game>): void {
    const turn = this.#turnOf(slot, false);
    const id = { combat: this.world.fight.id, round: turn.round };
    const { kind } = slot.fighter.entrant;
    if (!kind || kind !== this.#kind || !this.world.fight.turn) this.#stage.attention.clear();
    this.#kind = kind;
    this.#caught.clear();
    slot.fighter.state = this.#tactics.inTurn(slot.fighter.state, id, true);
    this.#pass(slot, turn);
  }

  protected endTurn(slot: TurnSlot<Game>): void {
    const { world } = this;
    const { fight } = world;
    if (fight.order.includes(slot)) this.#pass(slot, this.#turnOf(slot, true));
    if (fight.order.includes(slot)) fight.turn++;
    if (fight.turn < fight.order.length) return;
    this.#judge();
    this.#noteQuiet();
    fight.turn = 0;
    fight.round++;
    world.now += ROUND_SECONDS;
    for (const fighter of world.fighters.values()) fighter.state = atTime(fighter.state, world.now);
  }

  /** A round in which nobody walks or attacks still counts if anyone is dying, is hurt or healed, or waits for an ability. */
  #noteQuiet(): void {
    const { world } = this;
    const health = this.#totalHealth();
    const isWaiting = (one: Fighter<Game>): boolean =>
      this.#tactics.isDying(one) || (this.#tactics.stands(one) && one.items.some(({ recharge }) => recharge?.wait));
    if (this.#lastBusy < world.fight.round && (health !== this.#health || world.bearers().some(isWaiting)))
      this.#lastBusy = world.fight.round;
    this.#health = health;
  }

  /** A foe has got away once it ends a second turn in a row out of danger. */
  #act(fighter: Fighter<Game>): void {
    if (!this.#stage.goesOn(fighter)) return;
    const turn = new FighterTurn(this.#stage, fighter);
    turn.take();
    if (this.#outcome ?? !turn.isClear) this.#running.delete(fighter);
    else if (this.#running.has(fighter)) this.leave(fighter);
    else this.#running.add(fighter);
  }

  protected leave(fighter: Fighter<Game>): void {
    this.#fled.add(fighter);
    this.#lastBusy = this.world.fight.round;
    this.world.remove(fighter.id);
  }

  /** As at the table: the areas on the way catch it, those whose reach it leaves answer, and it pays. */
  protected walk(fighter: Fighter<Game>, way: Way): void {
    const { world } = this;
    const { ground } = world;
    const from = fighter.place;
    const watchers = world.listeners(fighter, "foeLeavesReach").filter(({ isParty }) => isParty !== fighter.isParty);
    const path = watchers.length + world.areas.length ? [from, ...waysOn(ground).bendsOf(way)] : [];
    const steps = stepsAlong(path.map(({ footprint }) => footprint)).map((point) =>
      ground.placeOf({ ...from.footprint, ...point }),
    );
    fighter.place = way.to;
    world.refreshAuras();
    const cards = this.#cardsOfAreas({ fighter, from, steps });
    for (const self of watchers) {
      const spans = [from, ...steps].map((place) => self.place.to(place));
      const distances = spans.map(({ isWalled, distance }) => (isWalled ? Infinity : distance));
      world.chain.raise({ on: "foeLeavesReach", self, other: fighter, steps: distances });
    }
    this.#tactics.walk(world, fighter, way.length);
    for (const card of cards) this.#settle(card);
  }

  protected perform(fighter: Fighter<Game>, action: OtherAction<Game["creature"]>): void {
    this.#tactics.perform(this.world, fighter, action);
  }

  /** Everyone who lives and stands in an area, whether its user knows of them or not. */
  caughtBy(user: Fighter<Game>, { targets, aim }: ChosenUse<Game>): Fighter<Game>[] {
    if (!aim) return targets;
    const isSpared = (one: Fighter<Game>): boolean => isDead(this.world, one) || (aim.area.sparesUser && one === user);
    return this.world.bearers().filter((one) => !isSpared(one) && aim.catches(one.place));
  }

  /** Whether the rules allowed it. What they refuse changes nothing. */
  protected use(user: Fighter<Game>, chosen: ChosenUse<Game>, chain?: string[]): boolean {
    const { world } = this;
    const { steps } = this.#tactics;
    const { state, items } = user;
    const { option, aim } = chosen;
    const targets = this.caughtBy(user, chosen);
    const request = {
      users: [{ user, means: option.means }],
      targets,
      area: aim?.area,
      choices: option.choices,
      chain,
    };
    world.refreshAuras();
    const card = catchRefusal(() =>
      makeUse(world, steps, request, (use) => throwUse(world.rules, steps, world.dice, use)),
    );
    if (card instanceof Refusal) {
      Object.assign(user, { state, items });
      return false;
    }
    this.#meetArrivals();
    if (aim && card.area?.lasts) world.areas = [...world.lastingAreas(), { card, aim, user: user.id }];
    this.#settle(card);
    return true;
  }

  /** An area catches whoever comes into it or starts a turn there, once in a turn. */
  #cardsOfAreas({ fighter, from, steps }: Arrival<Game>, reached?: Moment): Game["card"][] {
    const { world } = this;
    const cards: Game["card"][] = [];
    for (const source of world.areas.length ? world.lastingAreas(reached) : []) {
      const { aim, user } = source;
      const caught = this.#caught.get(source) ?? [];
      const isSpared =
        isDead(world, fighter) || caught.includes(fighter) || (aim.area.sparesUser && user === fighter.id);
      if (isSpared || (from && aim.catches(from)) || !steps.some(aim.catches)) continue;
      this.#caught.set(source, [...caught, fighter]);
      const card = catchInArea(world, this.#tactics.steps, source.card, fighter);
      if (card) cards.push(card);
    }
    return cards;
  }

  #meetAreas(arrival: Arrival<Game>, reached?: Moment): void {
    for (const card of this.#cardsOfAreas(arrival, reached)) this.#settle(card);
  }

  #settle(card: Game["card"]): void {
    for (const [index, row] of card.rows.entries()) {
      const target = this.world.find(row.who.uuid);
      if (target && !row.applied) this.applyRow(card, index, this.#tactics.defence?.(target, card, row));
    }
  }

  protected applyRow(start: Game["card"], index: number, defence: string | undefined): void {
    const { world } = this;
    const tactics = this.#tactics;
    const open = start.rows[index];
    const row = open && defence ? tactics.defend?.(world, start, open, defence) : open;
    const card = row && row !== open ? { ...start, rows: start.rows.with(index, row) } : start;
    if (row && isToApply(tactics.steps, card, row)) applyRows(world, tactics.steps, card, [index]);
  }
}

/** Each fight has dice of its own, so that one can be played again by itself. */
export const seededFight = <Game extends UseTypes>(setup: FightSetup<Game>, seed: number): ForecastFight<Game> =>
  new ForecastFight(setup, new SeededDice(seed), new SeededDice(~seed));
