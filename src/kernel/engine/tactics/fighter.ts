/** Who takes part in a fight, and what a game says of how they choose. */
import type { AreaShape, Dice, Text, TurnId } from "../../rules/index.ts";
import type { RowOf, UseSteps, UseTypes } from "../use.ts";
import type { Creature, CreatureRules, World } from "../world.ts";
import type { Budget } from "./budget.ts";
import type { Place } from "./ground.ts";
import type { Manner } from "./manners.ts";

/** An area before it is aimed, in the game's unit. */
export interface AreaForm {
  shape: AreaShape;
  size: number;
  /** A line is one space wide unless this is set. */
  width: number | null;
  countsSteps: boolean;
  isAround: boolean;
  rounds: number;
}

/** Something that a fighter can use, with its choices made. */
export interface Option<Game extends UseTypes> {
  means: Game["means"];
  choices: Game["choices"];
  /** What it is for. Support is an effect for a friend or against an enemy, or a summon. */
  role: "attack" | "heal" | "help" | "hinder" | "summon";
  isForSelf: boolean;
  /** In the game's unit. It is infinite where the item gives none. */
  range: number;
  /** Its area, or else how many targets it takes. */
  area: AreaForm | null;
  targets: number;
  /** The average of what it heals. */
  healing: number;
}

/** A creature as a fight finds it. */
export interface Entrant<Game extends UseTypes> {
  creature: Game["creature"];
  /** How many turns they have in a round. */
  turns: number;
  tieBreakers: number[];
  options: Option<Game>[];
  /** Empty where its attacks decide. The party's members have none, and choose as players would. */
  manner: Manner | "" | null;
  /** Foes of one kind act together. */
  kind: string;
  /** Their enemies know of them only at the GM's word. */
  isHidden?: boolean;
  /** In spaces. */
  size: { width: number; height: number };
}

/** The part of an entrant that a fight changes. */
export type Fighter<Game extends UseTypes> = {
  -readonly [Key in keyof Game["creature"]]: Game["creature"][Key];
} & Game["creature"] & {
    entrant: Entrant<Game>;
    isParty: boolean;
    place: Place;
  };

/** Something other than a use that a game's fighters do, such as a death check. Whoever it is done to must be next to them. */
export interface OtherAction<One extends Creature> {
  name: string;
  title: Text;
  on: One;
  /** An effect's id, or whatever else tells it from others of its name. */
  detail?: string;
}

/** A friend is healed at this part of their health, or less. */
export const HURT = 3;

/** What a fighter sees. Once the fight is decided, they have no enemies. */
export interface Situation<One> {
  friends: One[];
  enemies: One[];
}

/** How a game's fighters choose. All that follows from a choice is the engine's. */
export interface Tactics<Game extends UseTypes> {
  rules: CreatureRules<Game["creature"]>;
  steps: UseSteps<Game>;
  initiative(creature: Game["creature"], dice: Dice): number;
  /** The state with the record of a turn, as the table would read it. */
  inTurn(state: Game["creature"]["state"], turn: TurnId, isOwnTurn: boolean): Game["creature"]["state"];
  /** Whether they are still in the fight, and whether they could still die when it is over. */
  stands(creature: Game["creature"]): boolean;
  isDying(creature: Game["creature"]): boolean;
  /** Whether a condition makes them run, whatever their manner. */
  isAfraid?(creature: Game["creature"]): boolean;
  budget(creature: Game["creature"]): Budget;
  /** The major actions that an option takes. With none, it takes a minor one. */
  majorsFor(option: Option<Game>): number;
  /** False where an option is plainly not to be used now. The rules have the last word on the rest. */
  mayUse(creature: Game["creature"], option: Option<Game>): boolean;
  /** Pays for a walk of some length, in the game's unit. */
  walk(world: World<Game["creature"]>, creature: Game["creature"], length: number): void;
  /** A creature with nothing but what an enemy can see of it. */
  asSeen(creature: Game["creature"]): Game["creature"];
  /** The damage to expect from an attack, for each action that it takes. */
  worth(creature: Game["creature"], option: Option<Game>, target: Game["creature"]): number;
  /** How badly a friend needs some healing. 0 is not at all. */
  need(friend: Game["creature"], option: Option<Game>): number;
  /** The game's own condition that an option gives, or nothing. */
  conditionOf(option: Option<Game>): string;
  /** What they do in their turn before anything else, when they have no healing to give, and when they are done. */
  first?(creature: Game["creature"]): OtherAction<Game["creature"]> | undefined;
  aid?(creature: Game["creature"], situation: Situation<Game["creature"]>): OtherAction<Game["creature"]> | undefined;
  last(creature: Game["creature"]): OtherAction<Game["creature"]> | undefined;
  /** What someone does when their whole side is down, whoever's turn it is. */
  lastStand?(creature: Game["creature"]): OtherAction<Game["creature"]> | undefined;
  /** How a target defends against a row, if at all. */
  defence?(target: Game["creature"], card: Game["card"], row: RowOf<Game>): string | undefined;
  defend?(world: World<Game["creature"]>, card: Game["card"], row: RowOf<Game>, how: string): RowOf<Game>;
  perform(world: World<Game["creature"]>, creature: Game["creature"], action: OtherAction<Game["creature"]>): void;
}

/** The first of the things that score highest, if any scores above 0. */
export function bestOf<Thing>(things: readonly Thing[], score: (thing: Thing) => number): Thing | undefined {
  let best: Thing | undefined;
  let most = 0;
  for (const thing of things) {
    const scored = score(thing);
    if (scored <= most) continue;
    best = thing;
    most = scored;
  }
  return best;
}
