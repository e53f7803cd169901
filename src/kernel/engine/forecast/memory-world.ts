import {
  catchRefusal,
  type Dice,
  type Fact,
  initiativeOfTurn,
  pathCost,
  range,
  Refusal,
  refuse,
  type Rule,
  same,
  SeededDice,
  withValues,
} from "../../rules/index.ts";
import { endParts, sustains } from "../change.ts";
import { type Inflicted, storedEffects } from "../effects.ts";
import { effectsFrom } from "../item-rules/auras.ts";
import { TriggerChain } from "../item-rules/chain.ts";
import type { Nearby } from "../item-rules/conditions.ts";
import type { RuleQuestion } from "../item-rules/questions.ts";
import type { Aura, TriggerEvent } from "../item-rules/rows.ts";
import { aurasIn, eventsIn, sourcesIn } from "../item-rules/sources.ts";
import { pathOfPush } from "../pushing.ts";
import type { Aim } from "../tactics/areas.ts";
import type { Entrant, Fighter, Option } from "../tactics/fighter.ts";
import type { Ground, Place } from "../tactics/ground.ts";
import { waysOn } from "../tactics/ways.ts";
import { byRank, type Fight, fightAt, type Rank, rankAfter } from "../time.ts";
import { isAreaOver, type UseTypes } from "../use.ts";
import {
  type BookEntry,
  carrying,
  type Chain,
  type Creature,
  type CreatureRules,
  type HealthEvent,
  type Inflicts,
  isDead,
  type Recorder,
  type RulesOfEffects,
  type World,
} from "../world.ts";
import type { FightSetup } from "./setup.ts";

export type WorldSetup<Game extends UseTypes> = Pick<FightSetup<Game>, "tactics" | "library" | "now">;

const NO_RECORD: Recorder<Creature> = {
  relyOn: () => undefined,
  relyOnItem: () => undefined,
  markConsequence: () => undefined,
  markRolled: () => undefined,
  closeCost: () => undefined,
  relyOnNow: () => undefined,
  inRow(_index, work) {
    work();
    return true;
  },
};

/** A state that keeps the game clock, at another time. */
export const atTime = <State extends object>(state: State, now: number): State => ({ ...state, now });

/** A place in a forecast's turn order. */
export interface TurnSlot<Game extends UseTypes> {
  who: string;
  rank: Rank;
  fighter: Fighter<Game>;
}

/** An area that stays: the card that laid it, where it lies, and the id of its user. */
export interface LastingArea<Game extends UseTypes> {
  card: Game["card"];
  aim: Aim;
  user: string;
}

/** Someone who has come to a place: the places that they passed, and where they started unless they have just appeared. */
export interface Arrival<Game extends UseTypes> {
  fighter: Fighter<Game>;
  from?: Place;
  steps: Place[];
}

/** The engine's world in a forecast. It is all in memory, and tells nobody anything. */
export class MemoryWorld<Game extends UseTypes> implements World<Game["creature"]> {
  readonly rules: CreatureRules<Game["creature"]>;
  readonly record = NO_RECORD;
  readonly isBlind = false;
  readonly chain: Chain<Game["creature"]> = new TriggerChain(this);
  readonly ground: Ground;
  /** The attacks that triggers have granted since this was last emptied. */
  readonly granted: RuleQuestion[] = [];
  readonly dice: Dice;
  now: number;
  readonly fight: Omit<Fight, "order"> & { order: TurnSlot<Game>[] };
  readonly fighters = new Map<string, Fighter<Game>>();
  areas: LastingArea<Game>[] = [];
  /** Those who have been summoned or pushed since this was last emptied. */
  readonly arrivals: Arrival<Game>[] = [];
  /** The health that each fighter has cost the other side, by their id. A summon's counts for its summoner. */
  readonly harm = new Map<string, number>();
  readonly #summoners = new Map<string, string>();
  readonly #setup: WorldSetup<Game>;
  /** An empty world, in which a price is tried on a copy of whoever would pay it. */
  #scratch: MemoryWorld<Game> | undefined;
  #ids = 0;
  #hadAuras = false;

  constructor(setup: WorldSetup<Game>, ground: Ground, dice: Dice) {
    this.ground = ground;
    this.#setup = setup;
    this.rules = setup.tactics.rules;
    this.dice = dice;
    this.now = setup.now;
    this.fight = { id: "forecast", startedAt: setup.now, order: [], round: 1, turn: 0, reached: { round: 0, step: 0 } };
  }

  /** An entrant that is listed twice fights as two. */
  enter(entrant: Entrant<Game>, isParty: boolean, place: Place, rank: Rank): Fighter<Game> {
    const { creature, turns } = entrant;
    const id = creature.id && !this.fighters.has(creature.id) ? creature.id : this.newId();
    const lastTurn = { combat: this.fight.id, round: (this.fight.round - 1) * turns };
    const state = this.#setup.tactics.inTurn(atTime(creature.state, this.now), lastTurn, false);
    const { traits, items } = creature;
    const who = { uuid: id, name: creature.who.name };
    const near = (): Nearby[] => this.#around(fighter);
    // The auras that they stand in at the table do not come with them.
    const fresh = { ...state, carried: this.rules.carriedBy(items) };
    const fighter = { id, who, state: fresh, traits, items, near, entrant, isParty, place } as Fighter<Game>;
    const [first = 0, ...tieBreakers] = rank.initiative;
    this.fighters.set(id, fighter);
    for (const turn of range(turns)) {
      const initiative = [initiativeOfTurn(first, turn, turns), ...tieBreakers];
      this.#reorder(() => this.fight.order.push({ who: id, fighter, rank: { ...rank, initiative } }));
    }
    return fighter;
  }

  /** The turn stays with whoever has it. */
  #reorder(change: () => unknown): void {
    const { fight } = this;
    const acting = fight.order[fight.turn]?.rank;
    change();
    fight.order.sort((a, b) => byRank(a.rank, b.rank));
    if (acting) fight.turn = fight.order.filter(({ rank }) => byRank(rank, acting) < 0).length;
  }

  #own(creature: Creature): Fighter<Game> {
    return this.fighters.get(creature.id) ?? (creature as Fighter<Game>);
  }

  newId(): string {
    return `#${++this.#ids}`;
  }

  die(_creature: Creature, sides: number): number {
    return this.dice.roll(`1d${sides}`)[0]?.result ?? 1;
  }

  find(id: string): Fighter<Game> | undefined {
    return this.fighters.get(id);
  }

  fightOf(): Fight {
    return this.fight;
  }

  fightersWith(): Fighter<Game>[] {
    return this.bearers();
  }

  bearers(): Fighter<Game>[] {
    return [...this.fighters.values()];
  }

  /** The areas that are still there. */
  lastingAreas(reached = this.fight.reached): LastingArea<Game>[] {
    return this.areas.filter(({ card: { area } }) => {
      const caster = this.find(area?.lasts?.giver ?? "");
      const isSustained = caster !== undefined && sustains(this.rules, caster, area?.lasts?.casting ?? "");
      return area && !isAreaOver(area, this.now, fightAt(this.fight, reached), isSustained);
    });
  }

  hasAreaOf(casting: string): boolean {
    return this.lastingAreas().some(({ card }) => card.area?.lasts?.casting === casting);
  }

  /** Pays for a use that goes no further. */
  payFor(user: Fighter<Game>, { means, choices, area }: Option<Game>): void {
    const use = { user, means, choices, targets: [], hasArea: area !== null, casting: "" };
    this.#setup.tactics.steps.pay(this, use);
  }

  /** Why the rules would not let someone pay for an option, if they would not. It changes nothing. */
  refusalOf(user: Fighter<Game>, option: Option<Game>): Refusal | undefined {
    const scratch = (this.#scratch ??= new MemoryWorld(this.#setup, this.ground, new SeededDice(0)));
    const outcome = catchRefusal(() => scratch.chain.muted(() => scratch.payFor({ ...user }, option)));
    return outcome instanceof Refusal ? outcome : undefined;
  }

  apply(creature: Creature, rule: Rule<Game["creature"]["state"]>): Fact[] {
    const fighter = this.#own(creature);
    const { state, facts } = rule(fighter.state);
    fighter.state = state;
    return facts;
  }

  witness({ by, target }: HealthEvent<Game["creature"]>, loss: number): void {
    if (!by || this.#own(by).isParty === this.#own(target).isParty) return;
    const id = this.#summoners.get(by.id) ?? by.id;
    this.harm.set(id, (this.harm.get(id) ?? 0) + loss);
  }

  #nearby(fighter: Fighter<Game>, other: Fighter<Game>): Nearby {
    const { id, isParty, state } = other;
    const { distance, isWalled } = fighter.place.to(other.place);
    const isBehindWall = isWalled || other.place.to(fighter.place).isWalled;
    const side = isParty === fighter.isParty ? "ally" : "foe";
    return { id, distance, side, isBehindWall, isHidden: false, isUp: this.rules.standing(state) === "up" };
  }

  #around(fighter: Fighter<Game>): Nearby[] {
    return this.bearers().flatMap((other) => (other === fighter ? [] : this.#nearby(fighter, other)));
  }

  /** Gives each fighter the rules of the auras that they stand in now. */
  refreshAuras(): void {
    const aurasOf = ({ state }: Fighter<Game>): Aura[] => aurasIn(sourcesIn(state));
    const bearers = this.bearers().filter((one) => aurasOf(one).length);
    if (!bearers.length && !this.#hadAuras) return;
    this.#hadAuras = bearers.length > 0;
    for (const fighter of this.fighters.values()) {
      const uuids = bearers.flatMap((one) =>
        one === fighter ? [] : effectsFrom(this.#nearby(fighter, one), aurasOf(one)),
      );
      const auras = uuids.flatMap((uuid) => this.#setup.library.aura(uuid) ?? []);
      const own = this.rules.carriedBy(fighter.items);
      if (!same(auras, fighter.state.carried.slice(own.length)))
        fighter.state = { ...fighter.state, carried: [...own, ...auras] };
    }
  }

  listeners(creature: Creature, on: TriggerEvent): Fighter<Game>[] {
    const found: Fighter<Game>[] = [];
    for (const one of this.fighters.values())
      if (one.id !== creature.id && eventsIn(sourcesIn(one.state)).has(on)) found.push(one);
    return found;
  }

  /** Fighters take every reaction that they can pay for. */
  ask(): boolean {
    return true;
  }

  grantAttack(question: RuleQuestion): void {
    this.granted.push(question);
  }

  #placesOfOthers(fighter?: Fighter<Game>): Place[] {
    return this.bearers().flatMap((one) => (one === fighter || isDead(this, one) ? [] : one.place));
  }

  push(creature: Creature, from: Creature, distance: number): number {
    const { ground } = this;
    const fighter = this.#own(creature);
    const start = fighter.place;
    const pusher = this.#own(from).place.footprint;
    const others = this.#placesOfOthers(fighter).map(({ footprint }) => footprint);
    const path = pathOfPush(ground.terrain, start.footprint, pusher, distance / ground.length, others);
    const steps = path.map((one) => ground.placeOf(one));
    fighter.place = steps.at(-1) ?? start;
    this.arrivals.push({ fighter, from: start, steps });
    return pathCost([start.footprint, fighter.place.footprint], ground.terrain.grid) * ground.length;
  }

  #setItems(creature: Creature, items: Fighter<Game>["items"]): void {
    const fighter = this.#own(creature);
    fighter.items = items;
    fighter.state = carrying(this.rules, fighter.state, items);
  }

  addFacts(): void {
    // Nobody reads a forecast's cards.
  }

  editItem(creature: Creature, id: string, values: Record<string, number | boolean>): void {
    this.#setItems(
      creature,
      this.#own(creature).items.map((item) => (item.id === id ? withValues(item, values) : item)),
    );
  }

  removeItem(creature: Creature, id: string): void {
    this.#setItems(
      creature,
      this.#own(creature).items.filter((item) => item.id !== id),
    );
  }

  bookItem(_creature: Creature, entry: BookEntry): Game["creature"]["items"][number] {
    return this.#setup.library.bookItem(entry);
  }

  addItem(creature: Creature, entry: BookEntry): void {
    this.#setItems(creature, [...this.#own(creature).items, { ...this.bookItem(creature, entry), id: this.newId() }]);
  }

  inflicted(row: Inflicts): Inflicted<RulesOfEffects<Game["creature"]>> {
    return this.#setup.library.inflicted(row);
  }

  placeSummon(summoner: Creature, uuid: string): { id: string; name: string } {
    const { order } = this.fight;
    const { isParty, place, id } = this.#own(summoner);
    const leader = order.find(({ who }) => who === id) ?? refuse("KERNEL.Refused.summonGone");
    const rank = rankAfter(
      leader.rank,
      order.map((slot) => slot.rank),
    );
    const entrant = this.#setup.library.summon(uuid);
    const near = this.ground.placeOf({ ...place.footprint, ...entrant.size });
    const summoned = this.enter(entrant, isParty, waysOn(this.ground).roomNear(near, this.#placesOfOthers()), rank);
    this.#summoners.set(summoned.id, this.#summoners.get(id) ?? id);
    this.arrivals.push({ fighter: summoned, steps: [summoned.place] });
    return { id: summoned.id, name: summoned.who.name };
  }

  removeSummon(_summoner: Creature, id: string): void {
    this.remove(id);
  }

  /** Takes someone off the field. What they have summoned and what they sustain go too. */
  remove(id: string): void {
    const gone = this.fighters.get(id);
    if (!gone) return;
    this.fighters.delete(id);
    this.#reorder(() => (this.fight.order = this.fight.order.filter(({ who }) => who !== id)));
    for (const { sources } of storedEffects(gone.state)) for (const source of sources) this.remove(source.summoned);
    for (const { id: casting } of this.rules.sustained?.of(gone.state) ?? []) endParts(this, gone, casting);
  }

  allow(): void {
    // Everyone in a forecast is the forecast's own.
  }

  canWrite(): boolean {
    return true;
  }

  isVouchedFor(): boolean {
    return true;
  }

  allowIfOwned(): boolean {
    return true;
  }
}
