/** Formats 1 and 2 kept a feature's rule in code, and a lasting effect's in fields of their own. Each is now the item's data. */
import {
  BLANK_CONSEQUENCE,
  BLANK_TRIGGER,
  type Consequence,
  periodOf,
  type RuleCondition,
  type Trigger,
  type TriggerEvent,
} from "../../../kernel/engine/index.ts";
import {
  isOneOf,
  isRecord,
  LIMITS,
  listOf,
  oneLine,
  present,
  recordOf,
  recordsIn,
  type StoredData,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { packId, packUuid } from "../../../kernel/utils/index.ts";
import type { ExceptionName, USINGS } from "../rules/book.ts";
import type { Boon } from "../rules/boon.ts";
import { REROLLS } from "../rules/features.ts";
import { type Action, ACTIONS } from "../rules/turn.ts";

const LISTS = ["modifiers", "exceptions", "triggers"] as const;

type Rules = Partial<Pick<Boon, (typeof LISTS)[number]>>;

const except = (rule: ExceptionName, value = 1): Rules => ({ exceptions: [{ rule, value }] });

const using = (value: (typeof USINGS)[number]): RuleCondition => ({ of: "self", test: "using", value });

const when = (on: TriggerEvent, row: Partial<Consequence>, rest: Partial<Trigger> = {}): Trigger =>
  structuredClone({ ...BLANK_TRIGGER, on, then: [{ ...BLANK_CONSEQUENCE, ...row }], ...rest });

const granting = (action: Action, to: Consequence["to"]): Partial<Consequence> => ({
  do: "action",
  to,
  action,
  formula: "1",
});

const ONCE_A_TURN: Trigger["limit"] = { uses: 1, per: "turn" };

/** By the feature's key. */
const FEATURE_RULES: Record<string, Rules> = {
  battleCommander: except("freeShotCalls"),
  battleInstincts: except("freeInsights", 2),
  battleMaster: except("attacks", 2),
  deepCut: except("critDice", 2),
  distractedStrike: except("distracts"),
  enGuarde: { triggers: [when("wouldDrop", { do: "stayUp" }, { limit: { uses: 1, per: "rest" } })] },
  flourishStrike: {
    triggers: [when("hits", granting("minor", "self"), { if: [using("critical")], limit: ONCE_A_TURN })],
  },
  greaterEnchant: except("freeEnchants"),
  magicOsmosis: except("sharesMp"),
  majorShotCalling: { triggers: [when("uses", granting("major", "other"))] },
  minorShotCalling: { triggers: [when("uses", granting("minor", "other"))] },
  mpRecycle: { triggers: [when("uses", { pool: "mp", formula: "2d4" }, { if: [using("spell")] })] },
  quickDraw: except("freeSwaps"),
  quickEngage: except("freeEngages"),
  quickInsight: except("freeInsights"),
  rapidStrike: {
    triggers: [when("dropsFoe", granting("major", "self"), { if: [using("weapon")], limit: ONCE_A_TURN })],
  },
  restEnjoyer: except("respiteGivesBoth"),
  spiritedDefense: except("spiritedPercent", 50),
  travelingCombatant: {
    triggers: (["isHit", "isMissed"] as const).map((on) => when(on, { do: "push", formula: "1" }, { ask: true })),
  },
  undeadFortitude: except("lingers"),
  venomGut: except("poisonHeals"),
  weakPoint: except("critMultiplier", 3),
  ...recordOf([...REROLLS, "spellChain", "spellImprint"], (rule) => except(rule)),
};

/** What the book's spells and potions have gained, by their keys in the compendiums. */
const BOOK_RULES: Record<string, Rules & { boon?: Partial<Boon>; self?: boolean; special?: string }> = {
  borrowedVigor: {
    self: true,
    boon: { lasts: "turn", modifiers: [{ kind: "tiles", value: 1, formula: "Presence/4" }], ...except("freeMoves") },
  },
  bugJuice: { boon: except("freeMoves") },
  destinyBind: { special: "bind" },
  earthenArmor: { boon: { turnMp: 5, modifiers: ACTIONS.map((kind) => ({ kind, value: -LIMITS.stat })) } },
  instantArrows: { triggers: [when("uses", { do: "attack", to: "other" })] },
  jumpRune: { boon: except("ignoresArmorSpeed") },
  magnetism: { special: "pull" },
  movementSpeedRune: { boon: { modifiers: [{ kind: "tiles", value: 1 }] } },
};

const OLD_ROWS = ["defense", "resistance", "speed", "check", "damage"] as const;

/** The fields of a lasting effect that have become rules. An item held formulas, and an effect numbers. */
export interface OldRules extends Partial<Record<(typeof OLD_ROWS)[number], string | number>> {
  mana?: string;
  thorns?: string;
  poison?: number;
  trick?: string;
}

const OLD_FIELDS = [...OLD_ROWS, "mana", "thorns", "poison", "trick"];

const TRICKS: Record<string, Rules> = {
  enchant: except("enchanted"),
  siphon: except("soulsPerEnemy", 3),
  reflect: {
    ...except("offhandAlone"),
    triggers: [
      when("isDamaged", { do: "damage", to: "other", type: "magic", formula: "damage" }, { if: [using("attack")] }),
    ],
  },
};

export function rulesOfOldFields(old: OldRules): Pick<Boon, (typeof LISTS)[number] | "once" | "negates"> {
  const { mana, thorns, poison, trick = "" } = old;
  const { exceptions = [], triggers = [] } = structuredClone(TRICKS[trick] ?? {});
  return {
    modifiers: OLD_ROWS.flatMap((kind) => {
      const amount = String(old[kind] ?? "");
      if (!amount || amount === "0") return [];
      const isNumber = /^-?\d+$/.test(amount) && Math.abs(Number(amount)) <= LIMITS.stat;
      return {
        kind,
        value: isNumber ? Number(amount) : 1,
        formula: isNumber ? "" : amount.replace(/\bextra\b/gi, "extraMp"),
      };
    }),
    exceptions,
    triggers: present([
      ...triggers,
      mana && when("turnStarts", { pool: "mp", formula: mana }),
      thorns && when("isHit", { do: "damage", to: "other", type: "pure", formula: thorns }, { if: [using("attack")] }),
      poison &&
        when(
          "hits",
          { do: "effect", to: "other", effect: "poisoned", formula: String(poison) },
          { if: [using("weapon")] },
        ),
    ]),
    once: trick === "reflect",
    negates: trick === "negate",
  };
}

function withRules(boon: StoredData): StoredData {
  if (!OLD_FIELDS.some((key) => key in boon)) return boon;
  const kept = Object.entries(boon).filter(([key]) => !OLD_FIELDS.includes(key));
  return { ...Object.fromEntries(kept), ...rulesOfOldFields(boon) };
}

/** A copy is known by its key or by where it came from, whatever it is called. */
export function addItemRules({ type, system, _stats }: StoredData): void {
  if (!isOneOf(["titanFeature", "titanSpell", "titanPotion", "titanGear"], type) || !isRecord(system)) return;
  if (isRecord(system.boon)) system.boon = withRules(system.boon);
  if (LISTS.some((list) => list in system)) return;
  const source = oneLine(valueAt(_stats, "compendiumSource"));
  const isSource = (key: string): boolean =>
    ["titan-spells", "titan-equipment"].some((pack) => source === packUuid(pack, "Item", packId(key)));
  const [, gained] = Object.entries(BOOK_RULES).find(([key]) => isSource(key)) ?? [];
  const { boon, ...own } = structuredClone(gained ?? {});
  const [, feature] = Object.entries(FEATURE_RULES).find(([key]) => key === system.key) ?? [];
  Object.assign(system, own, structuredClone(feature), gained && { triggers: own.triggers ?? [] });
  if (!boon) return;
  const modifiers = [...recordsIn(valueAt(system, "boon.modifiers")), ...(boon.modifiers ?? [])];
  system.boon = { ...(system.boon as object), ...boon, modifiers };
}

/** The entry that says that the En Guarde among some items has fired since the last rest. */
export function enGuardeFirings(items: unknown): { id: string }[] {
  const feature = recordsIn(items).find(({ system }) => valueAt(system, "key") === "enGuarde");
  const trigger: Trigger = {
    ...BLANK_TRIGGER,
    on: "wouldDrop",
    then: [{ ...BLANK_CONSEQUENCE, do: "stayUp" }],
    limit: { uses: 1, per: "rest" },
  };
  return feature ? [{ id: `${periodOf({ key: `${oneLine(feature._id)}:0`, trigger }) ?? ""}1` }] : [];
}

/** En Guarde had a flag of its own, and the actions that two features granted were counted by their keys. */
export function countGrantsAsTriggers({ type, system, items }: StoredData): void {
  if (!oneLine(type).startsWith("titan") || !isRecord(system) || !("enGuardeUsed" in system)) return;
  if (system.enGuardeUsed) system.triggered = enGuardeFirings(items);
  const used = listOf(valueAt(system, "turn.used") ?? []);
  const gained = {
    majorGained: Number(used.includes("rapidStrike")),
    minorGained: Number(used.includes("flourishStrike")),
  };
  if (isRecord(system.turn)) system.turn = { ...gained, ...system.turn };
  delete system.enGuardeUsed;
}
