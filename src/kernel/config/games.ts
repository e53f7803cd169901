import type { ReadingCard, Tool } from "../applications/index.ts";
import type { ChatCard, FollowUps } from "../chat/index.ts";
import type { ActorModel, ChangeRecord, EffectModel, ItemModel, PhysicalModel, Status, Target } from "../data/index.ts";
import type { TurnStep } from "../engine/index.ts";
import type { MigrationStep, Text } from "../rules/index.ts";
import type { Draft, GameRules, Transaction } from "../transactions/index.ts";
import { chosenGame } from "../utils/index.ts";
import type { BarRules } from "./bar.ts";
import type { CheckSource } from "./checks.ts";
import type { FightEndRules } from "./fight-end.ts";
import type { FoeRules } from "./foes.ts";
import type { Forecaster } from "./forecast.ts";
import type { ImportKind } from "./imports.ts";
import type { SelfChecks } from "./self-checks.ts";

/** A link in a journal, as its game reads it. */
export interface InlineLink {
  text: Text;
  icon: string;
  /** What its tooltip says, where that is not that it posts a card. */
  hint?: Text;
  /** `label` is what the link was given to show, if anything, which its card takes as its title. */
  follow: (skipDialog: boolean, label?: string) => unknown;
}

/** One move of a token, or its return to where an earlier one began. A place is a name that holds for one turn. */
export type Move =
  /** Its cost is in spaces, before rounding, and is 0 for a teleport. */
  { kind: "made"; from: string; cost: number; isStraight: boolean } | { kind: "takenBack"; to: string };

type MaybeDraft = Draft | undefined | Promise<Draft | undefined>;

/** What the table needs to know of a game's effects. */
export interface GameEffects {
  /** Their item type. */
  type: string;
  /** Starts the check that ends one. */
  shakeOff(effect: EffectModel, skipDialog: boolean): unknown;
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
  cards: Record<string, new (...inputs: never[]) => ChatCard>;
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
  effects?: GameEffects;
  /** Whether an item does anything when nobody holds it, as a trap does, and the dialog in which a GM springs it. */
  traps?: { isTrap(item: ItemModel): boolean; ask(item: ItemModel, skipDialog: boolean): unknown };
  /** What `[[/award]]` can give, by their paths, where that is not the actors' currencies. */
  awards?: string[];
  /** Loads its part of the action bar. */
  bar(): Promise<BarRules>;
  forecaster?: Forecaster;
  /** Loads its foes to order. */
  foes?(): Promise<FoeRules>;
  rollInitiative(combatants: Combatant[]): Promise<unknown>;
  /** The card for a turn's start or end, where the usual one will not do. The engine has carried the turn out. */
  turnCard?(transaction: Transaction, actor: Actor, turn: TurnStep): Draft | undefined;
  /** Someone in an encounter has moved. */
  moved?(transaction: Transaction, mover: Required<Target>, move: Move & { kind: "made" }): MaybeDraft;
  /** These actors have left the encounter that they were in, or it has been ended. */
  endCombat?(transaction: Transaction, actors: Actor[]): Draft | undefined;
  /** What the card of a fight's end needs of this game. */
  fightEnd?: FightEndRules;
  /** Rewrites a chat command in the game's own dice notation as one of Foundry's. Returns nothing for any other text. */
  translateChat?(text: string): string | undefined;
  /** Runs on each tab of the active GM, so the actions that it asks for must do nothing the second time. */
  timePassed?(from: number, to: number): Promise<unknown>;
  /** Someone set the clock back from this time. What had ended by then stays ended. */
  timeSetBack?(transaction: Transaction, from: number): void;
  /** Loads what brings an older world up to date where a step on one document cannot. The writer runs it once. */
  upgrade?(): Promise<WorldUpgrade>;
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

export interface WorldUpgrade {
  /** Moves stored data from an actor into other documents. */
  actor?(actor: Actor): Promise<unknown>;
  /** One change on an old card's undo record, as it is recorded now. */
  change?(change: ChangeRecord): ChangeRecord;
}
