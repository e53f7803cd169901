/** What the engine works on. The table reads it from documents, and a forecast keeps it in memory. */
import {
  type ActorRef,
  type Dice,
  type Duration,
  type Fact,
  type LengthUnit,
  type Recharge,
  refuse,
  type Rule,
  type Scope,
  type Text,
} from "../rules/index.ts";
import type { EffectIntent } from "./effect-rules.ts";
import type { Bearer, Inflicted } from "./effects.ts";
import type { RuleBook } from "./item-rules/book.ts";
import type { AboutTheUse, Nearby } from "./item-rules/conditions.ts";
import type { RuleQuestion } from "./item-rules/questions.ts";
import type { RuleSource, Trigger, TriggerEvent } from "./item-rules/rows.ts";
import type { Fight } from "./time.ts";

/** What the engine counts of an item. Each game adds what its rules read, under the paths that the item stores. */
export interface PlainItem {
  id: string;
  name: string;
  /** Null where it is not counted. */
  quantity: number | null;
  recharge: Recharge | null;
  /** Its rules and its mod's, whether or not they count now. */
  sources: RuleSource[];
}

export interface Creature<State extends Bearer = Bearer, Traits = object, Held extends PlainItem = PlainItem> {
  readonly id: string;
  readonly who: ActorRef;
  /** What rules change. */
  readonly state: State;
  /** What they only read, such as a stat with its bonuses. */
  readonly traits: Traits;
  readonly items: readonly Held[];
  /** The others on its map. */
  readonly near?: (() => Nearby[]) | undefined;
}

export type RulesOfEffects<One extends Creature> = NonNullable<One["state"]["effects"][string]>["item"]["system"];

/** Who or what is behind a change. */
export interface Cause<One extends Creature> {
  by?: One | undefined;
  /** The GM has simply said so, and no dice follow. */
  isByHand?: boolean;
  /** The attack or the spell that it is part of. */
  use?: UseInPlay | undefined;
}

/** What the triggers that answer a row know of its use. */
export interface UseInPlay extends AboutTheUse {
  /** The rules of what is used. */
  inUse?: readonly RuleSource[] | undefined;
  extraMp?: number | undefined;
}

/** Something that triggers can answer. */
export interface Happening<One extends Creature> extends UseInPlay {
  on: TriggerEvent;
  self: One;
  other?: One | undefined;
  ally?: One | undefined;
  /** These alone answer it, in place of its creature's rules. */
  only?: readonly RuleSource[] | undefined;
  /** What was just dealt. */
  damage?: number | undefined;
  /** For a foe who moves: how far away each step took them. */
  steps?: readonly number[];
}

/** A chain is one row, or one other change, and all that follows from it. */
export interface Chain<One extends Creature> {
  /** A turn's end is ruled once the tracker has moved on, and what fires then counts against that turn and its round. */
  endedTurn: { round: number; turn: number } | undefined;
  /** Does some work, and then fires the triggers that it set off. Work within a chain is part of that chain. */
  run<Result>(work: () => Result, firedAlready?: readonly string[]): Result;
  /** Does some work with no trigger firing, as a preview does. */
  muted<Result>(work: () => Result): Result;
  raise(happening: Happening<One>, use?: UseInPlay): void;
  /** Reads the conditions of an event that is about to happen. What it returns raises it, with the damage that was dealt. */
  expect(happening: Happening<One>, use?: UseInPlay): (damage?: number) => void;
  /** A rule as the triggers that come before a change leave it. Nothing, where it waits for an answer. */
  before(target: One, rule: Rule<One["state"]>, cause: Cause<One>): Rule<One["state"]> | undefined;
  after(event: HealthEvent<One>): void;
  /** Whoever takes a hit in its target's place, if anyone does. */
  guardianOf(target: One, cause: Cause<One>): One | undefined;
  /** Whether a question's trigger could still fire. */
  mayFire(question: RuleQuestion): boolean;
  /** Carries out what an answer allows. */
  answer(question: RuleQuestion, isYes: boolean): void;
}

export interface HealthEvent<One extends Creature> extends Cause<One> {
  target: One;
  before: One["state"];
  after: One["state"];
  /** What the rule was meant to do, if it says. */
  intent: object | undefined;
  /** The damage that it came to. */
  dealt?: number;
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
  book: RuleBook<One["state"]>;
  /** The rules that some items give whoever holds them. */
  carriedBy(items: One["items"]): One["state"]["carried"];
  /** The names that a rule's formula may use, with their values. */
  scope(creature: One): Scope;
  canAct(state: One["state"]): boolean;
  /** Whether an intent is damage, which a rule can keep someone up through. With `spares` on it, it leaves them 1 HP. */
  isDamage(intent: object): boolean;
  damageTypesIn(intent: object, state: One["state"]): string[];
  /** The pools that `tick` restores. It takes from one when it is given less than 0. */
  pools: readonly string[];
  /** Gives one of the game's own conditions, or with no severity ends it. */
  condition(key: string, severity?: number): Rule<One["state"]>;
  actions: readonly string[];
  lengthUnit: LengthUnit;
  nameOf(kind: "damage" | "pool" | "condition" | "action", key: string): Text;
  gainActions(action: string, count: number): Rule<One["state"]>;
  /** A trigger's price. Actions are counted in a fight only. */
  canPay(creature: One, cost: Trigger["cost"]): boolean;
  pay(world: World<One>, creature: One, cost: Trigger["cost"]): void;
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
  /** As `relyOn`, for the creature as this action has left it so far. */
  relyOnNow(creature: One, reading: Reading): void;
  relyOnItem(creature: One, id: string): void;
  /** Dice or other changes follow from how the creature's last change came out. */
  markConsequence(creature: One): void;
  markRolled(creature: One): void;
  /** All so far is the price, which a reroll leaves paid. */
  closeCost(): void;
  /** What the work changes is one row's, and is undone by itself. It is false where a question holds the row up. */
  inRow(index: number, work: () => void): boolean;
}

export interface World<One extends Creature> {
  readonly rules: CreatureRules<One>;
  readonly record: Recorder<One>;
  readonly chain: Chain<One>;
  /** The dice that the rules turn out to need. */
  readonly dice: Dice;
  /** The game clock. */
  readonly now: number;
  /** Whoever rolls may not know the result. */
  readonly isBlind: boolean;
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
  apply(creature: One, rule: Rule<One["state"]>): Fact[];
  /** Hears of the health that a change has cost, as a forecast does to count who deals the damage. */
  witness?(event: HealthEvent<One>, loss: number): void;
  /** The others on a creature's map who may have a trigger for an event. */
  listeners(creature: One, on: TriggerEvent): One[];
  /** The owner's answer, if it is known. Otherwise the question is put to them, and nothing waits for it here. */
  ask(question: RuleQuestion): boolean | undefined;
  /** Has an attack made that takes no action, once this chain is over. */
  grantAttack(question: RuleQuestion): void;
  /** Moves a creature straight away from another, or below 0 towards them. It returns how far there was room for. */
  push(creature: One, from: One, distance: number): number;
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
  /** Whether such a creature can be believed to be behind the action. */
  isVouchedFor(creature: One): boolean;
}

export const creatureIn = <One extends Creature>(world: World<One>, who: ActorRef): One =>
  world.find(who.uuid) ?? refuse("KERNEL.Refused.gone", { name: who });

export const isDead = <One extends Creature>(world: World<One>, { state }: One): boolean =>
  world.rules.standing(state) === "dead";

/** A creature as it is at this moment, whatever becomes of it. */
export const snapshotOf = <One extends Creature>({ id, who, state, traits, items, near }: One): One =>
  ({ id, who, state, traits, items, near }) as One;

export const healthOf = <One extends Creature>({ book }: Pick<CreatureRules<One>, "book">, { state }: One): number =>
  book.health(state).value;

/** A state with the rules of other items. Those of auras stay. */
export const carrying = <One extends Creature>(
  rules: CreatureRules<One>,
  state: One["state"],
  items: One["items"],
): One["state"] => ({
  ...state,
  carried: [...rules.carriedBy(items), ...state.carried.filter(({ effect }) => effect)],
});
