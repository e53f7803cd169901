import type { ReadingCard, Tool } from "../applications/index.ts";
import type { AnyCardKind, FollowUps } from "../chat/index.ts";
import type { ActorModel, EffectModel, ItemModel, PhysicalModel, Status, Target } from "../data/index.ts";
import type { Fighter, FightResult, MigrationStep, SeededDice, Text } from "../rules/index.ts";
import type { Draft, GameRules, Transaction } from "../transactions/index.ts";
import { chosenGame } from "../utils/index.ts";
import type { CheckSource } from "./checks.ts";
import type { ImportKind } from "./imports.ts";
import type { SelfChecks } from "./self-checks.ts";

/** A link in a journal, as its game reads it. */
export interface InlineLink {
  text: Text;
  icon: string;
  /** What its tooltip says, where that is not that it posts a card. */
  hint?: Text;
  follow: (skipDialog: boolean) => unknown;
}

/** One move of a token, or its return to where an earlier one began. A place is a name that holds for one turn. */
export type Move =
  /** Its cost is in spaces, before rounding, and is 0 for a teleport. */
  { kind: "made"; from: string; cost: number; isStraight: boolean } | { kind: "takenBack"; to: string };

/** Two sides, read into plain data. */
export interface PreparedFight {
  fighters: Fighter[];
  play: (dice: SeededDice) => FightResult;
  /** The names of their abilities that it does not play. */
  leftOut: string[];
}

/** Loads a game's forecast. */
export type Forecaster = () => Promise<(party: ActorModel[], foes: ActorModel[]) => PreparedFight>;

type MaybeDraft = Draft | undefined | Promise<Draft | undefined>;

/** How the kernel's effects work in one game. */
export interface EffectRules {
  /** The item type of its effects. */
  type: string;
  /** Deals the damage or gives the healing of one of an effect's turns. */
  tick(transaction: Transaction, actor: Actor, kind: string, amount: number): Promise<void>;
  /** Starts the check that ends an effect. */
  shakeOff(effect: EffectModel, skipDialog: boolean): unknown;
  /** Ends an effect that the game's own rules govern. It returns false for any other. */
  end?(transaction: Transaction, effect: EffectModel): boolean;
}

/** What a game hands the kernel. Models never import actions, so whatever must start one is here. */
export interface Game {
  /** Its name in the macro API and the world setting. */
  id: string;
  /** The root of its language keys. */
  language: string;
  /** The folder of its templates. */
  folder: string;
  actors: Record<string, { model: typeof ActorModel; sheet: new (options: never) => object }>;
  items: Record<string, typeof ItemModel>;
  cards: Record<string, AnyCardKind>;
  rolls: (new (formula: string) => object)[];
  statuses: Status[];
  packs: string[];
  api: object;
  /** Registers its settings and its requests to the GM. */
  init?(): void;
  /** Runs on a tab that has become the writer of a world that plays this game. It must not wait for an action. */
  ready?(): Promise<unknown>;
  /** Stores what a new world starts with, and an older one must not get. */
  setUpWorld?(): Promise<unknown>;
  /** Opens the builder for a blank character. */
  buildCharacter(actor: Actor): Promise<unknown>;
  /** The UUID of the journal that holds its starter adventure. */
  adventure?: string;
  /** Opens the settings that a new table should look at first. */
  setUp?: () => unknown;

  /** Puts on or takes off an item that an actor holds. */
  equip?(item: PhysicalModel, equipped: boolean): Promise<unknown>;
  /** A token's status that follows the actor's state was toggled. */
  toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown>;
  /** What follows from a change to one of its actors, and how their pools are typed in. */
  rules: GameRules;
  effects?: EffectRules;
  /** Starts the use of an item that no actor holds, as a trap. Nothing, where it has no use. */
  useAlone?(item: ItemModel): ((skipDialog: boolean) => unknown) | undefined;
  /** What `[[/award]]` can give, by their paths, where that is not the actors' currencies. */
  awards?: string[];
  forecaster?: Forecaster;
  rollInitiative(combatants: Combatant[]): Promise<unknown>;
  /** Each is called once for a turn, though perhaps late. It returns the card to post, if it is worth one. */
  startTurn?(transaction: Transaction, actor: Actor, round: number): MaybeDraft;
  endTurn?(transaction: Transaction, actor: Actor, round: number): MaybeDraft;
  /** Someone in an encounter has moved. */
  moved?(transaction: Transaction, mover: Required<Target>, move: Move): MaybeDraft;
  /** These actors have left the encounter that they were in, or it has been ended. */
  endCombat?(transaction: Transaction, actors: Actor[]): MaybeDraft;
  /** Rewrites a chat command in the game's own dice notation as one of Foundry's. Returns nothing for any other text. */
  translateChat?(text: string): string | undefined;
  /** Runs on each tab of the active GM, so the actions that it asks for must do nothing the second time. */
  timePassed?(from: number, to: number): Promise<unknown>;
  /** Someone set the clock back from this time. What had ended by then stays ended. */
  timeSetBack?(transaction: Transaction, from: number): void;
  /** Moves stored data from one document into others, which no migration step can. It runs as a tab becomes the writer. */
  moveOldData?(transaction: Transaction): void;
  /** The steps that bring its stored documents up to date. */
  migrations?: MigrationStep[];

  selfChecks(): Promise<SelfChecks>;
  checks: CheckSource;
  /** The name of each thing on a sheet that rolls and is not an item, by the key that `useShortcut` takes. */
  rollNames(): Record<string, Text>;
  /** The tooltip of one of those things: where its dice come from, and its odds. */
  describeRoll(actor: Actor, key: string): ReadingCard | undefined;
  /** Starts what a hotbar slot names: an item's id, or a key that a sheet put in its drag data. */
  useShortcut(actor: Actor, shortcut: { item?: string; roll?: string }, skipDialog: boolean): unknown;
  links: Record<string, (words: string[]) => InlineLink>;
  /** What a plain chat roll's menu offers to do with its total. */
  rollMenu: { label: string; icon: string; use: (total: number, roll: ChatMessage) => unknown }[];
  /** A macro opens each by its key. */
  partyTools(members: Actor[]): (Tool & { key: string })[];
  /** Buttons at the head of the Actors tab, beside the party window's. */
  tools?(): Tool[];
  /** What this viewer may do next about what a card did, whichever kind of card it is. */
  followUps?: FollowUps;
  /** The paths under `system` that modules need: texts for Babele, and what tells two items apart for Item Piles. */
  modulePaths?: { texts: string[]; identity: string[] };
  /** The lists that a GM can import, where those are not simply its item types. */
  imports?(): Promise<ImportKind[]>;
}

const registered: Game[] = [];

export const games = (): readonly Game[] => registered;

export function addGames(list: Game[]): void {
  registered.push(...list);
}

export function activeGame(): Game {
  const chosen = registered.find(({ id }) => id === chosenGame.get()) ?? registered[0];
  if (!chosen) throw new Error("No game is registered.");
  return chosen;
}

/** The game that a document's type belongs to. Types that modules add belong to none. */
export function gameOf(document: Actor | Item | null | undefined): Game | undefined {
  if (!document) return undefined;
  return registered.find((one) => document.type in (document instanceof Actor ? one.actors : one.items));
}
