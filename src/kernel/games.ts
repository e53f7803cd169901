import type { ImportKind } from "./features/import/columns.ts";
import type { ActorModel } from "./models/actor-model.ts";
import type { Effects } from "./models/card-model.ts";
import type { ItemModel } from "./models/item-model.ts";
import type { AnyCardKind } from "./outcomes/card-kind.ts";
import type { Text } from "./rules/text.ts";
import type { Trials } from "./self-check/kit.ts";
import { chosenGame } from "./settings.ts";
import type { CheckSource } from "./table/roll-request.ts";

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
  /** Runs on the active GM's client when a world that plays this game has loaded. */
  ready?(): Promise<unknown>;
  /** Opens the settings that a new table should look at first. */
  setUp?: () => unknown;

  /** A token's bar or a sheet's field was typed in. Returns nothing where a plain write will do. */
  editCount?(actor: Actor, path: string, value: number, isDelta: boolean): Promise<unknown> | undefined;
  /** A token's status that follows the actor's state was toggled. */
  toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown>;
  /** A plain update changed what the rules govern; `before` is the state that the model saved. */
  afterUpdate?(actor: Actor, before: object): Promise<unknown>;

  rollInitiative(combatants: Combatant[]): Promise<unknown>;
  startTurn?(actor: Actor): Promise<unknown>;
  endTurn?(actor: Actor, round: number): Promise<unknown>;
  /** The encounter that these actors were in has been ended. */
  endCombat?(actors: Actor[]): Promise<unknown>;
  /** Rewrites a chat command in the game's own dice notation as one of Foundry's. Returns nothing for any other text. */
  translateChat?(text: string): string | undefined;
  timePassed?(from: number, to: number): Promise<unknown>;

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
  /** What this viewer may do next about a card's effects, whichever kind of card it is. */
  followUps?(effects: Effects): Tool[];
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
