/** The rules that any item or effect can carry, as they are stored. They are data, and nothing in them is run. */
import type { Fact, Text } from "../../rules/index.ts";

/** Triggers that answer one moment fire in this order. */
export const EVENTS = [
  "uses",
  "wouldDrop",
  "hits",
  "misses",
  "isHit",
  "isMissed",
  "allyIsHit",
  "isDamaged",
  "dropsFoe",
  "drops",
  "allyDrops",
  "foeLeavesReach",
  "checkFails",
  "fightStarts",
  "turnStarts",
  "turnEnds",
  "fightEnds",
  "rests",
] as const;
export type TriggerEvent = (typeof EVENTS)[number];

/** On a weapon or a spell, these count for its own uses only. */
export const EVENTS_OF_A_USE: readonly TriggerEvent[] = ["uses", "hits", "misses", "dropsFoe"];

/** The tests that read a creature's state, those that read the map, and those that read the attack itself. */
export const STATE_TESTS = ["has", "lacks", "healthBelow", "healthAtLeast"] as const;
export const PLACE_TESTS = ["within", "beyond", "allyBeside", "alone"] as const;
export const USE_TESTS = ["degrees", "damageType", "using"] as const;
export const TESTS = [...STATE_TESTS, ...PLACE_TESTS, "higherLevel", ...USE_TESTS] as const;
export type Test = (typeof TESTS)[number];

/** `other` is whoever the event is between, and `ally` the one who is hit or drops. */
export const PARTIES = ["self", "other", "ally"] as const;
export const RECIPIENTS = [...PARTIES, "allies", "foes"] as const;

export interface RuleCondition {
  of: (typeof PARTIES)[number];
  test: Test;
  value: string;
}

/** What every game's modifiers say. */
export interface ModifierRow {
  kind: string;
  value: number;
  /** In place of the value, on a row that adds to damage or healing. */
  formula?: string;
  if?: RuleCondition[];
  /** Which stat, pool or type of damage, for the kinds that have one. */
  stat?: string;
  pool?: string;
  type?: string;
}

/** A switch is 0 or 1. */
export interface Exception {
  rule: string;
  value: number;
}

export const DEEDS = [
  "damage",
  "heal",
  "lose",
  "effect",
  "endEffect",
  "push",
  "pull",
  "action",
  "attack",
  "stayUp",
  "takeHit",
  "say",
] as const;

/** One thing that a trigger does. */
export interface Consequence {
  do: (typeof DEEDS)[number];
  to: (typeof RECIPIENTS)[number];
  /** How far `allies` and `foes` reach. */
  within: number;
  /** How much: of damage, of a pool, of severity, of distance or of actions. */
  formula: string;
  type: string;
  pool: string;
  /** An effect's UUID or key, or one of the game's own conditions. */
  effect: string;
  rounds: number | null;
  action: string;
  text: string;
}

export const PERIODS = ["turn", "round", "fight", "rest"] as const;

export interface Trigger {
  on: TriggerEvent;
  if: RuleCondition[];
  then: Consequence[];
  /** With no uses there is no limit. */
  limit: { uses: number; per: (typeof PERIODS)[number] };
  cost: { action: string; mp: number };
  ask: boolean;
}

export const AFFECTED = ["allies", "foes", "all"] as const;

export interface Aura {
  size: number;
  affects: (typeof AFFECTED)[number];
  /** A UUID. With none there is no aura. */
  effect: string;
}

export const NO_AURA: Aura = { size: 3, affects: "allies", effect: "" };

export interface ItemRules<Row extends ModifierRow = ModifierRow> {
  modifiers: readonly Row[];
  exceptions: readonly Exception[];
  triggers: readonly Trigger[];
  aura: Aura;
}

/** An item, a mod or an effect with its rules. Those that share a key count once. */
export interface RuleSource<Row extends ModifierRow = ModifierRow> extends ItemRules<Row> {
  key: string;
  name: string;
  /** The id of the item that it is, or is fitted to. */
  item?: string;
  /** An effect's key for `has`, and its severity. */
  effect?: string;
  severity?: number;
}

export const NO_RULES = { modifiers: [], exceptions: [], triggers: [], aura: NO_AURA };

export const hasRules = ({ modifiers, exceptions, triggers, aura }: ItemRules): boolean =>
  modifiers.length + exceptions.length + triggers.length > 0 || aura.effect !== "";

/** One with a cost always asks. */
export const asks = ({ ask, cost }: Trigger): boolean => ask || Boolean(cost.action) || cost.mp > 0;

export const does = ({ then }: Trigger, deed: Consequence["do"]): boolean => then.some((row) => row.do === deed);

/** A trigger with where it stands. `key` is the same for as long as its item is. */
export interface HeldTrigger {
  key: string;
  name: string;
  item: string;
  severity: number;
  trigger: Trigger;
}

/** One of the book's numbers or switches that a rule can change. */
export interface ExceptionKey {
  book: number;
  min: number;
  max: number;
  isSwitch: boolean;
  /** Whose items count: the user's of an attack or a spell, its target's, or those of whoever the rule is about. */
  whose: "attacker" | "target" | "own";
  /** Which of two counts. */
  combine: "highest" | "lowest";
}

type KeyRules = Pick<ExceptionKey, "whose" | "combine">;

export const bookNumber = (
  book: number,
  min: number,
  max: number,
  combine: KeyRules["combine"],
  whose: KeyRules["whose"] = "own",
): ExceptionKey => ({ book, min, max, combine, whose, isSwitch: false });

/** The book has each switch off, and one item that turns it on is enough. */
export const bookSwitch = (whose: KeyRules["whose"] = "own"): ExceptionKey => ({
  ...bookNumber(0, 0, 1, "highest", whose),
  isSwitch: true,
});

export const BLANK_CONSEQUENCE: Consequence = {
  do: "heal",
  to: "self",
  within: 1,
  formula: "",
  type: "",
  pool: "",
  effect: "",
  rounds: null,
  action: "",
  text: "",
};

export const BLANK_TRIGGER: Trigger = {
  on: "hits",
  if: [],
  then: [],
  limit: { uses: 0, per: "round" },
  cost: { action: "", mp: 0 },
  ask: false,
};

export const readsDamage = ({ then }: Trigger): boolean => then.some(({ formula }) => /damage/i.test(formula));

/** The line for a rule that failed in play. */
export const skippedRule = (name: string, cause: Text): Fact => ({
  key: "KERNEL.Rule.skipped",
  data: { name, cause },
  isHeadline: true,
});

export const isRuleLine = ({ key, isHeadline }: Fact): boolean => key === "KERNEL.Rule.line" && isHeadline === true;
