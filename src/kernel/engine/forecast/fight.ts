/** Plays one fight to its end, by the engine and with seeded dice. */
import { catchRefusal, type Dice, recordOf, Refusal, ROUND_SECONDS, SeededDice, sum } from "../../rules/index.ts";
import { applyRows, catchInArea, isToApply, makeUse, throwUse } from "../applying.ts";
import { type Moment, stepOf } from "../time.ts";
import { endWhatRanOut, passTurn, phasesOf, type TurnStep } from "../turns.ts";
import type { UseTypes } from "../use.ts";
import { isDead } from "../world.ts";
import { chooseNext, type ChosenUse, ROUNDS_OF_SUPPORT } from "./choosing.ts";
import type { Entrant, Fighter, FightSetup, Option, OtherAction, Tactics } from "./fighter.ts";
import { isCaughtBy, placeInLine } from "./ground.ts";
import { atTime, MemoryWorld, type TurnSlot } from "./memory-world.ts";

/** A fight that lasts this long counts as one that the party did not win. */
export const MOST_ROUNDS = 50;

export interface FightResult {
  win: boolean;
  anyDown: boolean;
  /** A rout: the whole party is down, with foes standing over them. */
  allDown: boolean;
  /** Those who fall in a rout are at their foes' mercy, and count as dead. */
  anyDead: boolean;
  rounds: number;
}

const SUPPORT = ["summon", "help", "hinder"];

export class ForecastFight<Game extends UseTypes> {
  readonly world: MemoryWorld<Game>;
  readonly party: Fighter<Game>[];
  readonly foes: Fighter<Game>[];
  readonly #tactics: Tactics<Game>;
  readonly #whim: SeededDice;
  /** The support that each fighter has given. */
  readonly #given = new Map<Fighter<Game>, Option<Game>[]>();
  #anyDown = false;
  #outcome: Pick<FightResult, "win" | "allDown" | "rounds"> | undefined;

  /** `whim` decides initiative and whom foes attack, and `dice` all that the rules roll. */
  constructor(setup: FightSetup<Game>, dice: Dice, whim: SeededDice) {
    const { tactics } = setup;
    this.#tactics = tactics;
    this.#whim = whim;
    this.world = new MemoryWorld(setup, dice);
    const side = (entrants: Entrant<Game>[], isParty: boolean): Fighter<Game>[] =>
      entrants.map((entrant, index) => {
        const initiative = [tactics.initiative(entrant.creature, whim), ...entrant.tieBreakers];
        const line = String(this.world.fighters.size).padStart(3, "0");
        return this.world.enter(entrant, isParty, placeInLine(isParty, index), { initiative, line });
      });
    this.party = side(setup.party, true);
    this.foes = side(setup.foes, false);
  }

  /** The dying are played on once the foes are down, until they are safe or dead. */
  play(): FightResult {
    const { world, party } = this;
    const { fight } = world;
    this.start();
    for (fight.turn = 0; !this.#isOver() && fight.round <= MOST_ROUNDS;) {
      const slot = fight.order[fight.turn];
      if (!slot) break;
      this.startTurn(slot);
      this.#act(slot.fighter);
      if (!this.#isOver()) this.endTurn(slot);
    }
    const allDown = this.#outcome?.allDown ?? false;
    const anyDead = allDown || party.some((one) => isDead(world, one));
    return { win: false, rounds: MOST_ROUNDS, ...this.#outcome, anyDown: this.#anyDown, allDown, anyDead };
  }

  protected start(): void {
    const { world } = this;
    world.refreshAuras();
    for (const self of new Set(world.fight.order.map(({ fighter }) => fighter)))
      world.chain.raise({ on: "fightStarts", self });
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
    const stands = (one: Fighter<Game>): boolean => tactics.stands(one);
    this.#anyDown ||= !party.every(stands);
    for (const side of this.#outcome ? [] : [party, foes])
      for (const fighter of side) {
        const action = !side.some(stands) && tactics.lastStand?.(fighter);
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
      else if (isThere && phase.kind === "areas") this.#meetAreas(slot.fighter, phase.reached);
      else if (isThere) passTurn(world, slot.fighter, turn);
    }
    fight.reached = moment;
    this.#makeGrantedAttacks();
  }

  protected startTurn(slot: TurnSlot<Game>): void {
    const turn = this.#turnOf(slot, false);
    const id = { combat: this.world.fight.id, round: turn.round };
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
    fight.turn = 0;
    fight.round++;
    world.now += ROUND_SECONDS;
    for (const fighter of world.fighters.values()) fighter.state = atTime(fighter.state, world.now);
  }

  #act(fighter: Fighter<Game>): void {
    const { world } = this;
    const tactics = this.#tactics;
    const given = this.#given.get(fighter) ?? [];
    let left = fighter.entrant.options;
    let maySupport = world.fight.round <= ROUNDS_OF_SUPPORT;
    while (world.fighters.has(fighter.id) && !isDead(world, fighter) && !this.#isOver()) {
      const living = world.bearers().filter((one) => !isDead(world, one));
      const options = left.filter((option) => tactics.hasActionFor(fighter, option));
      const next = chooseNext(tactics, fighter, {
        friends: living.filter(({ isParty }) => isParty === fighter.isParty),
        enemies: this.#outcome ? [] : living.filter(({ isParty }) => isParty !== fighter.isParty),
        options,
        support: maySupport ? options.filter((one) => SUPPORT.includes(one.role) && !given.includes(one)) : [],
        whim: this.#whim,
      });
      if (!next) return;
      if (!("option" in next)) this.perform(fighter, next);
      else if (!this.use(fighter, next)) left = left.filter((option) => option !== next.option);
      else if (SUPPORT.includes(next.option.role)) {
        this.#given.set(fighter, [...given, next.option]);
        maySupport = false;
      }
      this.#makeGrantedAttacks();
    }
  }

  protected perform(fighter: Fighter<Game>, action: OtherAction<Game["creature"]>): void {
    this.#tactics.perform(this.world, fighter, action);
  }

  /** Whether the rules allowed it. What they refuse changes nothing. */
  protected use(user: Fighter<Game>, { option, targets, area }: ChosenUse<Game>, chain?: string[]): boolean {
    const { world } = this;
    const { steps } = this.#tactics;
    const { state, items } = user;
    const request = { users: [{ user, means: option.means }], targets, area, choices: option.choices, chain };
    if (targets[0] && option.means.using.includes("melee")) world.melee.engage(user, targets[0]);
    world.refreshAuras();
    const card = catchRefusal(() =>
      makeUse(world, steps, request, (use) => throwUse(world.rules, steps, world.dice, use)),
    );
    if (card instanceof Refusal) {
      Object.assign(user, { state, items });
      return false;
    }
    for (const summoned of world.arrivals.splice(0)) this.#meetAreas(summoned);
    if (card.area?.lasts) world.areas = [...world.lastingAreas(), card];
    this.#settle(card);
    return true;
  }

  #meetAreas(fighter: Fighter<Game>, reached?: Moment): void {
    const { world } = this;
    for (const source of world.areas.length ? world.lastingAreas(reached) : []) {
      if (!source.area || isDead(world, fighter) || !isCaughtBy(source.area)(fighter.place)) continue;
      const card = catchInArea(world, this.#tactics.steps, source, fighter);
      if (card) this.#settle(card);
    }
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
export function playFight<Game extends UseTypes>(setup: FightSetup<Game>, seed: number): FightResult {
  return new ForecastFight(setup, new SeededDice(seed), new SeededDice(~seed)).play();
}

/** Four shares from 0 to 1, and the mean length. */
export type Forecast = Record<keyof FightResult, number>;

export function forecastFrom(results: readonly FightResult[]): Forecast {
  const mean = (key: keyof FightResult): number => sum(results.map((result) => Number(result[key]))) / results.length;
  return recordOf(["win", "anyDown", "allDown", "anyDead", "rounds"], mean);
}
