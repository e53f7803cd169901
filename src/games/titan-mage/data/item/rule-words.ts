/** Titan Mage's words for the rules that its items carry. */
import {
  damageTypeWords,
  modifierFields,
  type ModifierForm,
  ruleFields,
  type RuleWords,
  type Word,
  type Wording,
} from "../../../../kernel/data/index.ts";
import type { RuleCondition } from "../../../../kernel/engine/index.ts";
import {
  choice,
  group,
  i18nText,
  integer,
  isOneOf,
  labelsOf,
  LIMITS,
  list,
  recordOf,
  signed,
  takesAll,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { localizeAll } from "../../../../kernel/utils/index.ts";
import { BOOK, INCAPACITATED, USINGS } from "../../rules/book.ts";
import { statName, STATS } from "../../rules/character.ts";
import { DAMAGE_KINDS } from "../../rules/damage.ts";
import { readFormula, RULE_FORMULA } from "../../rules/formula.ts";
import { amountText, CONDITIONS, type Modifier, MODIFIER_KINDS, poolName } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";

const DAMAGE_LABELS = labelsOf(DAMAGE_KINDS, "TI.Mode");
const STAT_LABELS = labelsOf(STATS, "TI.Stat");

const number = (knows: ModifierForm["knows"]): ModifierForm => ({ takes: "number", knows });

const ofOneStat = (row: Wording): Word[] =>
  row.optional("TI.Says.ofStat", { stat: "power" }, { stat: "" }, () => ({
    stat: row.slot("stat", { options: () => localizeAll(STAT_LABELS) }),
  }));

const FORMS: Record<Modifier["kind"], ModifierForm> = {
  defense: number("attacker"),
  resistance: number("attacker"),
  speed: number("place"),
  tiles: number("state"),
  check: { takes: "formula", knows: "place", parts: ofOneStat },
  damage: { takes: "formula", knows: "target", parts: (row) => damageTypeWords(row, DAMAGE_LABELS) },
  healing: { takes: "formula", knows: "target" },
  cost: number("use"),
  ...recordOf(ACTIONS, () => number("state")),
  stat: { ...number("place"), each: "stat" },
  maximum: { ...number("nothing"), each: "pool" },
};

const using = (value: (typeof USINGS)[number]): Partial<RuleCondition> => ({ test: "using", value });

export const RULE_WORDS: RuleWords = {
  language: "TI",
  book: BOOK,
  effectType: "titanEffect",
  lengthUnit: "tiles",
  stats: STAT_LABELS,
  pools: recordOf(["hp", "mp"], (pool) => poolName(pool).key),
  mana: "mp",
  damageTypes: DAMAGE_LABELS,
  actions: labelsOf(ACTIONS, "TI.Action"),
  conditions: { ...labelsOf(CONDITIONS, "TI.Condition"), [INCAPACITATED]: "TI.Life.incapacitated" },
  usings: USINGS,

  checkFormula: (text) => readFormula(text, {}, RULE_FORMULA),
  modifiers: FORMS,
  examples: [
    { modifiers: { kind: "stat", stat: "power" } },
    { modifiers: { kind: "damage", formula: "1d4", type: "magic" } },
    { modifiers: { kind: "damage", formula: "1d6", if: [{ of: "other", test: "has", value: "fallen" }] } },
    { modifiers: { kind: "defense", value: 2, if: [using("ranged")] } },
    { exceptions: { rule: "critMultiplier", value: 3 } },
    { exceptions: { rule: "piercing", value: 2 } },
    {
      triggers: {
        on: "hits",
        if: [using("critical")],
        then: [{ do: "effect", to: "other", effect: "bleed", formula: "2" }],
      },
    },
    { triggers: { on: "hits", then: [{ do: "heal", pool: "hp", formula: "damage / 2" }] } },
    { triggers: { on: "dropsFoe", then: [{ do: "heal", pool: "mp", formula: "1d4" }], limit: { uses: 1 } } },
    {
      triggers: {
        on: "isHit",
        if: [using("melee")],
        then: [{ do: "damage", to: "other", formula: "2", type: "pure" }],
      },
    },
    { triggers: { on: "foeLeavesReach", then: [{ do: "attack", to: "other" }], limit: { uses: 1 }, ask: true } },
    { triggers: { on: "wouldDrop", then: [{ do: "stayUp" }], limit: { uses: 1, per: "rest" } } },
  ],
};

/** In what a spell or a potion gives, these numbers can go by the giver's stats. */
export const BOON_WORDS: RuleWords = {
  ...RULE_WORDS,
  modifiers: {
    ...FORMS,
    ...recordOf(["defense", "resistance", "speed", "tiles"], (kind): ModifierForm => ({
      ...FORMS[kind],
      takes: "formula",
    })),
  },
};

export const MODIFIER_FIELDS = {
  kind: choice(MODIFIER_KINDS, "TI.Modifier.Kind"),
  value: integer(-LIMITS.stat, LIMITS.stat, 1),
  stat: choice(["", ...STATS], "TI.Stat"),
  type: choice(["", ...DAMAGE_KINDS], "TI.Mode"),
  ...modifierFields(RULE_WORDS),
};

export const RULE_FIELDS = { modifiers: list(group(MODIFIER_FIELDS)), ...ruleFields(RULE_WORDS) };

/** A modifier that has no condition and no formula, in the few words of a list. */
export function describeModifier({ kind, value, stat = "", pool }: Modifier): Text {
  if (kind === "speed" && takesAll(value)) return i18nText("KERNEL.Effect.cannotMove");
  if (isOneOf(ACTIONS, kind) && takesAll(value))
    return i18nText("KERNEL.Effect.noActions", { name: i18nText(`TI.Modifier.Kind.${kind}`) });
  if (!isOneOf(STATS, stat)) return amountText(kind, value, poolName(pool === "mp" ? pool : "hp"));
  return kind === "check"
    ? i18nText("TI.Modifier.onStat", { value: signed(value), name: statName(stat) })
    : amountText(kind, value, statName(stat));
}
