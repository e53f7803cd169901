/** What the engine works on. The table reads it from documents, and a forecast keeps it in memory. */
import {
  type ActorRef,
  type Dice,
  type Duration,
  type Fact,
  type Recharge,
  refuse,
  type Rule,
} from "../rules/index.ts";
import type { EffectIntent } from "./effect-rules.ts";
import type { Bearer, Inflicted } from "./effects.ts";
import type { Fight } from "./time.ts";

/** What the engine counts of an item. Each game adds what its rules read, under the paths that the item stores. */
export interface PlainItem {
  id: string;
  name: string;
  /** Null where it is not counted. */
  quantity: number | null;
  recharge: Recharge | null;
}

export interface Creature<State extends Bearer = Bearer, Traits = object, Held extends PlainItem = PlainItem> {
  readonly id: string;
  readonly who: ActorRef;
  /** What rules change. */
  readonly state: State;
  /** What they only read, such as a stat with its bonuses. */
  readonly traits: Traits;
  readonly items: readonly Held[];
}

export type RulesOfEffects<One extends Creature> = NonNullable<One["state"]["effects"][string]>["item"]["system"];

/** Who or what is behind a change. */
export interface Cause<One extends Creature> {
  by?: One | undefined;
  /** The GM has simply said so, and no dice follow. */
  isByHand?: boolean;
}

export interface HealthEvent<One extends Creature> extends Cause<One> {
  target: One;
  before: One["state"];
  after: One["state"];
  /** What the rule was meant to do, if it says. */
  intent: object | undefined;
}

export type EventName = "died" | "dropped" | "rose" | "damaged" | "healed";

/** Something that a roll or a choice went by. Undo refuses where it would have read otherwise. */
export interface Reading {
  of: string;
  key?: string;
}

/** What a game tells the engine about its creatures. */
export interface CreatureRules<One extends Creature> {
  effectType: string;
  /** Whether the severities of an effect's sources add up. */
  severitiesAddUp: boolean;
  /** What its effects say when nothing is filled in. */
  blankEffect: RulesOfEffects<One>;
  ruleFor(intent: EffectIntent): Rule<One["state"]>;
  standing(state: One["state"]): "up" | "down" | "dead";
  health(state: One["state"]): number;
  /** The damage or the healing of one of an effect's ticks. */
  tick(bearer: One, kind: string, amount: number): Rule<One["state"]>;
  /** What follows from each kind of event. */
  on: Partial<Record<EventName, (world: World<One>, event: HealthEvent<One>) => void>>;
  /** The value of one of the game's own readings. */
  read(creature: One, reading: Reading): unknown;
  /** Each is called once for a turn, though perhaps late. `round` counts the creature's own turns. */
  startTurn?(world: World<One>, creature: One, round: number): void;
  endTurn?(world: World<One>, creature: One, round: number): void;
  endFight?(world: World<One>, fighters: One[]): void;
  /** In a game that has sustained spells: the ids of a caster's, and the rule that ends one. */
  sustained?: { of(state: One["state"]): readonly { id: string }[]; end(id: string): Rule<One["state"]> };
}

/** An effect that an item names, and what the item changes about it. */
export interface Inflicts {
  effect: string;
  severity?: number | undefined;
  /** Either stands in place of the effect's own duration. */
  rounds?: number | null;
  duration?: Duration | undefined;
}

/** An item in one of the system's compendiums. */
export interface BookEntry {
  pack: string;
  key: string;
}

/** What Undo needs to know of an action. A forecast keeps none of it. */
export interface Recorder<One extends Creature> {
  relyOn(creature: One, reading: Reading): void;
  relyOnItem(creature: One, id: string): void;
  /** Dice or other changes follow from how the creature's last change came out. */
  markConsequence(creature: One): void;
  markRolled(creature: One): void;
  /** All so far is the price, which a reroll leaves paid. */
  closeCost(): void;
  /** What the work changes is one row's, and is undone by itself. */
  inRow(index: number, work: () => void): void;
}

export interface World<One extends Creature> {
  readonly rules: CreatureRules<One>;
  readonly record: Recorder<One>;
  /** The dice that the rules turn out to need. */
  readonly dice: Dice;
  /** The game clock. */
  readonly now: number;
  newId(): string;
  /** One die for a creature. At the table, one that a card has already shown for them stands. */
  die(creature: One, sides: number): number;

  find(id: string): One | undefined;
  fightOf(creature: One): Fight | undefined;
  fightersWith(creature: One): One[];
  /** Everyone who may have an effect. */
  bearers(): One[];
  /** Whether an area that is still on the map belongs to a casting. */
  hasAreaOf(casting: string): boolean;

  /** Use `change`, which also makes the rest follow. */
  apply(creature: One, rule: Rule<One["state"]>): void;
  addFacts(creature: One, ...facts: Fact[]): void;
  /** `values` are by the paths that the item stores. */
  editItem(creature: One, id: string, values: Record<string, number | boolean>): void;
  removeItem(creature: One, id: string): void;
  /** One of the book's items as a creature would have it, and giving them a copy of it. */
  bookItem(creature: One, entry: BookEntry): One["items"][number];
  addItem(creature: One, entry: BookEntry): void;
  inflicted(row: Inflicts): Inflicted<RulesOfEffects<One>>;
  /** Puts a fresh copy of the creature at a UUID beside its summoner, and after them in the turn order. */
  placeSummon(summoner: One, uuid: string): { id: string; name: string };
  removeSummon(summoner: One, id: string): void;

  /** Lets the action change a creature that its rule reaches, whoever asked for it. */
  allow(creature: One): void;
  /** With no GM online, a player's tab cannot write to anyone else's creature. */
  canWrite(creature: One): boolean;
  /** As `allow`, for a creature that is only named by data which a player can write. It may say no. */
  allowIfOwned(creature: One): boolean;
}

export const creatureIn = <One extends Creature>(world: World<One>, who: ActorRef): One =>
  world.find(who.uuid) ?? refuse("KERNEL.Refused.gone", { name: who });

export const isDead = <One extends Creature>(world: World<One>, { state }: One): boolean =>
  world.rules.standing(state) === "dead";

/** A creature as it is at this moment, whatever becomes of it. */
export const snapshotOf = <One extends Creature>({ id, who, state, traits, items }: One): One =>
  ({ id, who, state, traits, items }) as One;
