/** What a game tells the rules that read items. None of it changes anything. */
import type { Pool, Scope } from "../../rules/index.ts";
import type { ExceptionKey, ModifierRow } from "./rows.ts";

export interface RuleBook<State, Key extends string = string> {
  exceptions: Record<Key, ExceptionKey>;
  /** All that they can lose before they drop. */
  health(state: State): Pool;
  /** In a game that has levels. */
  level?(state: State): number;
  /** The keys of the game's own conditions, which a rule names as it would an effect. */
  conditions: readonly string[];
  hasCondition(state: State, key: string): boolean;
  /** Whether a modifier on a weapon or a spell is about its own uses. */
  isAboutTheUse(row: ModifierRow): boolean;
  /** A rule's formula in Foundry's notation. A name whose value is NaN is left standing. */
  notation(formula: string, scope: Scope): string;
}

/** What a rule's formula may name, besides the game's stats. */
export const RULE_NAMES = ["degrees", "damage", "extraMp", "severity"] as const;
