import { aurasIn, type ItemRules, NO_AURA, type PlainItem, type RuleSource } from "../engine/index.ts";
import {
  count,
  flag,
  html,
  integer,
  type LengthUnit,
  LIMITS,
  type Recharge,
  sentence,
  type Text,
  text,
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

  mayEdit(user: User): boolean {
    return user.isGM || !this.kind.isGMs;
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

export function itemModelOf(item: Item | null | undefined): ItemModel | undefined {
  const model: unknown = item?.system;
  return model instanceof ItemModel ? model : undefined;
}

export const rechargeOf = (item: ItemModel): Recharge | undefined => {
  const { recharge } = mayHave<PlainItem>(item);
  return recharge?.kind ? recharge : undefined;
};
