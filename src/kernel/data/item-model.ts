import { aurasIn, type ItemRules, NO_AURA, type PlainItem, type RuleSource } from "../engine/index.ts";
import {
  count,
  flag,
  group,
  html,
  i18nText,
  integer,
  type LengthUnit,
  LIMITS,
  list,
  nullable,
  optionalInteger,
  type Recharge,
  refuse,
  sentence,
  type Text,
  text,
  type Values,
} from "../rules/index.ts";
import { noteAura } from "./aura-effects.ts";
import { withEffectKeys } from "./effect-keys.ts";
import { Model } from "./model.ts";
import { mayHave, withFields } from "./schema.ts";
import type { RuleWords } from "./sentences/rule-words.ts";
import type { Clause } from "./sentences/words.ts";

/** A value with a small label under it. */
export interface Captioned {
  value: Text | number;
  label: Text;
}

/** An item as something to read. */
export interface ItemSummary {
  /** The name of its colour, such as a damage type, "healing" or "harm". Empty for the game's own. */
  tint: string;
  facts: Captioned[];
  /** What it does, made from its fields. */
  sentences: Text[];
}

export const UNKNOWN_SUMMARY: ItemSummary = { tint: "", facts: [], sentences: [i18nText("KERNEL.Treasure.unknown")] };

/** What the holder of an unidentified item may change. */
export const HOLDERS_FIELDS = ["quantity", "equipped"];

export class ItemModel extends withFields(Model<Item>, { description: html(), gmNotes: html(), source: text() }) {
  static icon = "swap-bag";
  /** The fields that an import has a column for, in the order of its template. */
  static importedFields: string[] = [];
  /** Made by play alone, so the create dialog leaves it out. */
  static isInternal = false;
  /** Something that is learned, so that an actor has it once. */
  static isLearned = false;
  /** What its range and its area are in. */
  static lengthUnit: LengthUnit = "metres";
  /** Only a GM edits or deletes one, even on a player's own character. */
  static isGMs = false;
  /** The game's words for rules, where it carries any, and the sentences that say what it does. */
  static ruleWords: RuleWords | undefined;
  static clauses: readonly Clause[] = [];
  /** Its rules about attacking count for its own uses only, as a weapon's and a spell's do. */
  static isWielded = false;

  /** Worked out once, since every creature on a scene asks it of every other's items. */
  declare hasAura: boolean;

  get kind(): typeof ItemModel {
    return this.constructor as typeof ItemModel;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get name(): string {
    return this.parent.name;
  }

  get isActive(): boolean {
    return true;
  }

  get isUnidentified(): boolean {
    return false;
  }

  /** Whether this viewer may not read what it does. */
  get isUnreadable(): boolean {
    return this.isUnidentified && !game.user.isGM;
  }

  /** The name that it has once it is identified, which is for the GM alone. */
  get trueName(): string {
    return this.name;
  }

  override prepareDerivedData(): void {
    const auras = this.parent.actor ? aurasIn(this.ruleSources()) : [];
    this.hasAura = auras.length > 0;
    for (const { effect } of auras) noteAura(effect);
  }

  /** Its rules, and those of whatever is fitted to it. */
  ruleSources(): RuleSource[] {
    return this.kind.ruleWords ? [this.sourceFrom(mayHave<ItemRules>(this))] : [];
  }

  protected sourceFrom(rules: Partial<ItemRules>, key = this.id, name = this.name): RuleSource {
    const { modifiers = [], exceptions = [], triggers = [], aura = NO_AURA } = rules;
    return withEffectKeys({ key, name, item: this.id, modifiers, exceptions, triggers, aura });
  }

  /** `path` is the one field that is to change, where there is one. Deleting it counts as a change to its quantity. */
  mayEdit(user: User, path = ""): boolean {
    return user.isGM || (!this.kind.isGMs && (!this.isUnidentified || HOLDERS_FIELDS.includes(path)));
  }

  /** Whether a field means anything with the item as it is, and so belongs on its sheet. */
  shows(path: string): boolean {
    return this.specAt(path) !== undefined;
  }

  summary(): ItemSummary {
    return { tint: "", facts: [], sentences: this.kind.clauses.length ? [] : this.tags().map(sentence) };
  }

  /** The few words that a list shows beside its name. */
  tags(): Text[] {
    return [];
  }
}

/** An item that can be carried, stacked, bought and handed over. */
export class PhysicalModel extends withFields(ItemModel, {
  price: integer(0, LIMITS.money),
  quantity: count(LIMITS.pool, 1),
  equipped: flag(),
}) {
  /** Whether it can be worn or held. */
  static isEquipment = false;

  get isEquipment(): boolean {
    return (this.constructor as typeof PhysicalModel).isEquipment;
  }

  /** Whether it is there, and worn or held if it has to be. */
  override get isActive(): boolean {
    return this.quantity > 0 && (this.equipped || !this.isEquipment);
  }

  /** The price of one, with whatever is fitted to it. */
  get worth(): number {
    return this.price;
  }
}

/** What an unidentified item really is. Its own name, picture, description and price are then the false ones. */
const TRUTH_FIELDS = {
  name: text(),
  img: text(),
  description: html(),
  price: integer(0, LIMITS.money),
  /** What a check must reach to identify it. With none, only the GM can reveal it. */
  difficulty: optionalInteger(0, LIMITS.stat),
  /** The UUIDs of those who have tried and failed. */
  triedBy: list(text()),
};

export type Truth = Values<typeof TRUTH_FIELDS>;

/** Goods that can be unidentified. A game overrides the methods that begin with `true`, and this class keeps them from players. */
export class IdentifiableModel extends withFields(PhysicalModel, { truth: nullable(group(TRUTH_FIELDS)) }) {
  override get isUnidentified(): boolean {
    return Boolean(this.truth);
  }

  override get trueName(): string {
    return this.truth?.name || this.name;
  }

  protected trueSources(): RuleSource[] {
    return super.ruleSources();
  }

  /** All that it holds works under its false name. A card spells out an exception that has a name, so those have none. */
  override ruleSources(): RuleSource[] {
    if (!this.isUnidentified) return this.trueSources();
    return this.trueSources().flatMap(({ key, exceptions, ...source }) => [
      { ...source, key, name: this.name, exceptions: [] },
      ...(exceptions.length ? [this.sourceFrom({ exceptions }, `${key}Exceptions`, "")] : []),
    ]);
  }

  protected trueSummary(): ItemSummary {
    return super.summary();
  }

  protected trueTags(): Text[] {
    return [];
  }

  override summary(): ItemSummary {
    return this.isUnreadable ? UNKNOWN_SUMMARY : this.trueSummary();
  }

  override tags(): Text[] {
    if (!this.isUnidentified) return this.trueTags();
    return this.isUnreadable
      ? [i18nText("KERNEL.Treasure.unidentified")]
      : [i18nText("KERNEL.Treasure.really", { name: this.trueName }), ...this.trueTags()];
  }
}

/** Working on an item would show what it is. */
export function requireIdentified({ isUnidentified, name }: ItemModel): void {
  if (isUnidentified) refuse("KERNEL.Refused.identifyFirst", { name });
}

export function itemModelOf(item: Item | null | undefined): ItemModel | undefined {
  const model: unknown = item?.system;
  return model instanceof ItemModel ? model : undefined;
}

export const rechargeOf = (item: ItemModel): Recharge | undefined => {
  const { recharge } = mayHave<PlainItem>(item);
  return recharge?.kind ? recharge : undefined;
};
