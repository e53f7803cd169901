import { PLAIN_UNDO, type PlainItem, type RuleBook, type UndoPolicy } from "../engine/index.ts";
import {
  changesBetween,
  flag,
  group,
  html,
  i18nText,
  integer,
  isBlank,
  isRecord,
  type LengthUnit,
  list,
  oneLine,
  refuse,
  type Text,
  text,
  valueAt,
} from "../rules/index.ts";
import { isRuled } from "../utils/index.ts";
import { type ItemModel, PhysicalModel, rechargeOf } from "./item-model.ts";
import { Model } from "./model.ts";
import { notePlainUpdate, notePools } from "./plain-update.ts";
import { withFields } from "./schema.ts";
import { TOKEN_SIZES } from "./shared-fields.ts";

export type ModelOf<Instance> = new (...inputs: never[]) => Instance;

/** What the party window shows of an actor. */
export interface Summary {
  bars: Bar[];
  troubles: Text[];
  notes: Text[];
}

/** A plain update as the rules see it: the state before it, the state that it asks for, and the state that follows. */
export interface Reconciled {
  before: object;
  asked: object;
  state: object;
  /** Whether the game has more to do, such as a card to post. */
  isNews: boolean;
}

/** A number in a plain update. Before v14 the changes arrive uncleaned, so it may still be text. */
export function typedNumber(changes: unknown, path: string, current: number): number {
  const value = Math.round(Number(valueAt(changes, path) ?? current));
  return Number.isNaN(value) ? current : Math.max(0, value);
}

export class ActorModel extends withFields(Model<Actor>, {
  biography: html(),
  source: text(),
  senses: text(),
  /** How many turns they have in a round. */
  turns: integer(1, 3),
  /** The UUIDs of their lasting companions and mounts. */
  companions: list(text()),
  /** Whether players may summon a copy of this NPC. */
  summonable: flag(),
  /** One entry for each time that a trigger with a limit has fired. */
  triggered: list(group({ id: text() })),
}) {
  /** A player's character, whose token is linked, friendly and sighted. */
  static isCharacter = false;
  /** Made by play alone, so the create dialog and the party leave it out. */
  static isInternal = false;
  /** A shop or a container: it holds goods, and no rule about creatures touches it. */
  static isPlace = false;
  static icon = "cowled";
  /** The pools that a token can show. A new token shows the first two. */
  static bars: string[] = [];
  /** Those of the pools that damage takes from, the last to go first. */
  static healthBars: string[] = [];
  /** The counts that can be handed to another actor. The first is the money that prices are in. */
  static currencies: string[] = [];
  static undoPolicy: UndoPolicy = PLAIN_UNDO;
  /** How rules read them, in a game whose items carry rules. */
  static ruleBook: RuleBook<never> | undefined;
  /** What their speed and their distances are in. */
  static lengthUnit: LengthUnit = "metres";
  /** The most actions of a turn that can go on moving. */
  static movesInATurn = 3;

  get kind(): typeof ActorModel {
    return this.constructor as typeof ActorModel;
  }

  /** A plain copy of what the rules change, by its stored paths. It may also hold derived values, never written. */
  state(): object {
    return {};
  }

  /** What the rules read of them and never change, such as a stat with its bonuses. */
  traits(): object {
    return {};
  }

  /** What the rules read of one of their items. */
  plainItem(item: ItemModel): PlainItem {
    const { id, name } = item;
    const recharge = rechargeOf(item);
    return {
      id,
      name,
      quantity: item instanceof PhysicalModel ? item.quantity : null,
      recharge: recharge ? { ...recharge } : null,
      sources: item.ruleSources(),
    };
  }

  /** Whether a number in the state is one that a card names when an undo moves it. */
  isShown(path: string): boolean {
    return this.kind.currencies.includes(path) || this.kind.bars.some((bar) => path === `${bar}.value`);
  }

  /** How far they move, in a game that says. */
  get movement(): number | undefined {
    return undefined;
  }

  /** How far they have moved in their latest turn, in their game's unit. */
  get distanceMoved(): number {
    return 0;
  }

  /** Each kind of action that they have this turn. There are none outside a fight. */
  actionsThisTurn(): { kind: string; allowed: number; spent: number }[] {
    return [];
  }

  /** Whether they are keeping up a spell, by the id of its casting. */
  sustains?(casting: string): boolean;

  /** Refuses an item that the actor cannot take. `held` are their items, where an action has changed those already. */
  admit?(item: ItemModel, quantity: number, held?: ItemModel[]): void;

  /** Whether nothing has been typed in yet. */
  get isBlank(): boolean {
    return false;
  }

  /** Whether the actor has an item's benefits now, its active effects included. */
  benefitsFrom(item: ItemModel): boolean {
    return item.isActive;
  }

  /** Whether each status that follows the state is on. */
  statusIcons(): Record<string, boolean> {
    return {};
  }

  /** A fallen NPC can be looted, and a fallen member is skipped by the party's tools. */
  get isFallen(): boolean {
    return false;
  }

  /** Decides the order of equal initiatives, highest first. */
  tieBreakers(): number[] {
    return [];
  }

  protected reconcile?(changes: object): Reconciled | undefined;

  /** A module's plain update gets what the rules make of it added to the same write. */
  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Model<Actor>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const system = valueAt(changes, "system");
    notePools(options, this, system);
    if (isRuled(options) || !isRecord(system)) return undefined;
    notePlainUpdate(options);
    const width = system.size === valueAt(this, "size") ? undefined : TOKEN_SIZES[oneLine(system.size)];
    if (width && !this.parent.isToken) foundry.utils.mergeObject(changes, { prototypeToken: { width, height: width } });
    const paths = this.kind.bars.map((bar) => `${bar}.value`);
    // An emptied field is no number at all, so it neither fills a pool nor starts dying.
    for (const path of paths.filter((one) => valueAt(system, one) !== undefined && isBlank(valueAt(system, one))))
      foundry.utils.setProperty(system, path, valueAt(this.stored, path));
    const ruled = this.reconcile?.(system);
    for (const { path, to } of ruled ? changesBetween(ruled.asked, ruled.state, this.kind.undoPolicy) : [])
      foundry.utils.setProperty(system, path, to);
    if (ruled?.isNews) notePlainUpdate(options, { actor: this.parent.uuid, before: ruled.before });
    return undefined;
  }

  summary(): Summary {
    return { bars: [], troubles: [], notes: [] };
  }

  /** The models of the actor's items of one class, in the sheet's order. */
  itemsOf<Instance extends ItemModel>(kind: ModelOf<Instance>): Instance[] {
    const models = this.parent.items.contents.map((item): unknown => item.system);
    return models
      .filter((model): model is Instance => model instanceof kind)
      .sort((a, b) => a.parent.sort - b.parent.sort);
  }
}

/** The model behind whatever a macro passed: an actor, a token or an item. */
export function modelOf<Instance>(kind: ModelOf<Instance>, value: unknown, wanted: Text): Instance {
  const document = typeof value === "object" && value && !("system" in value) && "actor" in value ? value.actor : value;
  if (document instanceof Item && document.id && document.actor?.items.has(document.id) === false)
    refuse("KERNEL.Refused.gone", { name: document.name });
  const model = document instanceof Actor || document instanceof Item ? document.system : document;
  return model instanceof kind ? model : refuse("KERNEL.Refused.wrongDocument", { wanted });
}

export function actorModelOf(actor: Actor | null | undefined): ActorModel | undefined {
  const model: unknown = actor?.system;
  return model instanceof ActorModel ? model : undefined;
}

/** As `actorModelOf`, without shops and containers. */
export const creatureModelOf = (actor: Actor | null | undefined): ActorModel | undefined =>
  [actorModelOf(actor)].find((model) => !model?.kind.isPlace);

export interface Bar {
  key: string;
  label: string;
  value: number;
  max: number;
}

export const anyActor = (value: unknown): ActorModel => modelOf(ActorModel, value, i18nText("KERNEL.Wanted.actor"));
