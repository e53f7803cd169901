import type { AnyCardKind } from "./chat/card-kind.ts";
import type { ImportKind } from "./features/import/columns.ts";
import type { CheckSource } from "./features/roll-request/roll-request.ts";
import type { MigrationStep } from "./migrations/steps.ts";
import type { ActorModel } from "./models/actor-model.ts";
import type { ItemModel, PhysicalModel } from "./models/item-model.ts";
import type { Text } from "./rules/text.ts";
import type { Trials } from "./self-check/kit.ts";
import { chosenGame } from "./settings.ts";
import type { UndoRecord } from "./transactions/record.ts";
import type { Draft, Transaction } from "./transactions/transaction.ts";

/** Something a user does from a button or a menu. */
export interface Tool {
  label: string;
  icon: string;
  use: (skipDialog: boolean) => unknown;
}

export interface Status {
  id: string;
  /** The fixed id of its effect, 16 letters or digits, so that it can be on an actor only once. */
  _id: string;
  name: string;
  img: string;
  /** False for an icon that only follows the actor's state. */
  hud?: boolean;
  /** Other statuses that it implies. */
  statuses?: string[];
}

export interface Bar {
  key: string;
  label: string;
  value: number;
  max: number;
}

/** A link in a journal, as its game reads it. */
export interface InlineLink {
  text: Text;
  icon: string;
  follow: (skipDialog: boolean) => unknown;
}

type MaybeDraft = Draft | undefined | Promise<Draft | undefined>;

/** What a game hands the kernel. Models never import actions, so whatever must start one is here. */
export interface Game {
  /** Its name in the macro API and the world setting. */
  id: string;
  /** The root of its language keys. */
  language: string;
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
  /** Opens the settings that a new table should look at first. */
  setUp?: () => unknown;

  /** A token's bar or a sheet's field was typed in. Returns nothing where a plain write will do. */
  editCount?(actor: Actor, path: string, value: number, isDelta: boolean): Promise<unknown> | undefined;
  /** Puts on or takes off an item that an actor holds. */
  equip?(item: PhysicalModel, equipped: boolean): Promise<unknown>;
  /** A token's status that follows the actor's state was toggled. */
  toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown>;
  /** A plain update changed what the rules govern, and is on the transaction's record. The game adds what follows, and its card. */
  afterUpdate?(transaction: Transaction, actor: Actor, before: object, after: object): Draft | Promise<Draft>;
  /** An undo has changed some of the game's actors. It brings whatever is derived from them into line. */
  afterUndo?(transaction: Transaction): void;
  rollInitiative(combatants: Combatant[]): Promise<unknown>;
  /** Each is called once for a turn, though perhaps late. It returns the card to post, if it is worth one. */
  startTurn?(transaction: Transaction, actor: Actor, round: number): MaybeDraft;
  endTurn?(transaction: Transaction, actor: Actor, round: number): MaybeDraft;
  /** These actors have left the encounter that they were in, or it has been ended. */
  endCombat?(transaction: Transaction, actors: Actor[]): MaybeDraft;
  /** Rewrites a chat command in the game's own dice notation as one of Foundry's. Returns nothing for any other text. */
  translateChat?(text: string): string | undefined;
  /** Runs on each tab of the active GM, so the actions that it asks for must do nothing the second time. */
  timePassed?(from: number, to: number): Promise<unknown>;
  /** Someone set the clock back from this time. What had ended by then stays ended. */
  timeSetBack?(transaction: Transaction, from: number): void;
  /** The steps that bring its stored documents up to date. */
  migrations?: MigrationStep[];

  trials: Trials;
  checks: CheckSource;
  /** The name of each thing on a sheet that rolls and is not an item, by the key that `useShortcut` takes. */
  rollNames(): Record<string, Text>;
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
  followUps?(records: UndoRecord[]): Tool[];
  imports(): ImportKind[];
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
