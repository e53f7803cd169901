/** What a game tells the sentences of its rules. Each list gives a language key for each stored value. */
import type { ItemRules, RuleBook } from "../../engine/index.ts";
import type { LengthUnit } from "../../rules/index.ts";
import type { ItemValues, Word, Wording } from "./words.ts";

/** How one kind of modifier reads. Its words are under `<language>.Modifier.Says.<kind>`. */
export interface ModifierForm {
  /** What follows its subject: a number that is gained or lost, a formula, or nothing. */
  takes: "number" | "formula" | "nothing";
  /** It is one sentence for each stat or pool. */
  each?: "stat" | "pool";
  /** What its conditions can ask about: its owner's state, their place too, what they use, or also the other in an attack. */
  knows: "nothing" | "state" | "place" | "use" | "target" | "attacker";
  /** The game's own parts of its sentence. */
  parts?: (row: Wording) => Word[];
}

export interface RuleWords {
  /** The root of its language keys. */
  language: string;
  book: RuleBook<never>;
  effectType: string;
  lengthUnit: LengthUnit;
  stats: Record<string, string>;
  /** The first is the one that damage drops someone by, and `mana` is the one that a trigger's cost is in. */
  pools: Record<string, string>;
  mana: string;
  damageTypes: Record<string, string>;
  /** Words for several types at once, which a condition may ask about. */
  damageFamilies?: Record<string, string>;
  /** What else a trigger's damage can be. */
  otherDamage?: Record<string, string>;
  actions: Record<string, string>;
  conditions: Record<string, string>;
  /** The words that a use can have. */
  usings: readonly string[];
  /** How many a new condition asks for, in a game that has degrees. */
  usualDegrees?: number;
  /** Refuses a rule's formula that cannot be read. */
  checkFormula: (text: string) => unknown;
  modifiers: Record<string, ModifierForm>;
  /** Rules to start from. */
  examples: readonly Partial<Record<keyof ItemRules, ItemValues>>[];
}
