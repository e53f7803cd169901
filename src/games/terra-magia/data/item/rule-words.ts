/** Terra Magia's words for the rules that its items carry. */
import {
  damageTypeWords,
  type ModifierForm,
  ruleClauses,
  ruleFields,
  type RuleWords,
  type Word,
  type Wording,
} from "../../../../kernel/data/index.ts";
import type { RuleCondition } from "../../../../kernel/engine/index.ts";
import { labelsOf, parseFormula, recordOf } from "../../../../kernel/rules/index.ts";
import { localizeAll, localizedChoices, packId, packUuid } from "../../../../kernel/utils/index.ts";
import { BOOK, RULE_FORMULA, USINGS } from "../../rules/book.ts";
import { DAMAGE_TYPES } from "../../rules/damage-types.ts";
import { type Modifier, TYPE_KINDS, USES, WHENS } from "../../rules/modifiers.ts";
import { AILMENTS, POOLS } from "../../rules/state.ts";
import { STATS } from "../../rules/stats.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { skillOptions } from "../settings.ts";

const DAMAGE_LABELS = labelsOf(DAMAGE_TYPES, "TM.DamageType");
const FAMILY_LABELS = labelsOf(["physical", "energy"], "TM.DamageType");

/** A roll's modifier can be narrowed to some checks, or left to the roller. */
function narrowing(row: Wording): Word[] {
  const among = (path: string, options: () => Record<string, string>) => () => ({
    [path]: row.slot(path, { options }),
  });
  const skillNames = (): Record<string, string> => Object.fromEntries(Object.entries(skillOptions()).slice(1));
  return [
    ...row.optional(
      "TM.Modifier.Part.stat",
      { stat: "power" },
      { stat: "" },
      among("stat", () => localizedChoices(STATS, "TM.Stat")),
    ),
    ...row.optional("TM.Modifier.Part.skill", { skill: "athletics" }, { skill: "" }, among("skill", skillNames)),
    ...row.optional(
      "TM.Modifier.Part.use",
      { use: "attack" },
      { use: "" },
      among("use", () => localizedChoices(USES, "TM.Modifier.For")),
    ),
    ...row.optional(
      "TM.Modifier.Part.when",
      { when: "sometimes" },
      { when: "always" },
      among("when", () => localizedChoices(WHENS.slice(1), "TM.Modifier.If")),
    ),
  ];
}

const onRolls = (knows: ModifierForm["knows"]): ModifierForm => ({ takes: "number", knows, parts: narrowing });
const number = (knows: ModifierForm["knows"]): ModifierForm => ({ takes: "number", knows });

const againstDamage: ModifierForm = {
  takes: "nothing",
  knows: "attacker",
  parts: (row) =>
    row.phrase("TM.Modifier.Part.type", {
      type: row.slot("type", {
        options: () =>
          localizeAll({
            "": "TM.Modifier.Part.any",
            ...FAMILY_LABELS,
            ...DAMAGE_LABELS,
          }),
        tint: row.textAt("type"),
      }),
    }),
};

const FORMS: Record<Modifier["kind"], ModifierForm> = {
  dice: onRolls("target"),
  bonus: onRolls("target"),
  threshold: onRolls("target"),
  incoming: onRolls("attacker"),
  damage: { takes: "formula", knows: "target", parts: (row) => damageTypeWords(row, DAMAGE_LABELS) },
  healing: { takes: "formula", knows: "target" },
  penetration: number("target"),
  armor: number("attacker"),
  ...recordOf(TYPE_KINDS, () => againstDamage),
  speed: number("place"),
  ...recordOf(ACTIONS, () => number("state")),
  stat: { ...number("place"), each: "stat" },
  maximum: { ...number("nothing"), each: "pool" },
  cost: number("use"),
  initiative: number("place"),
};

const conditionAt = (key: string): string => packUuid("conditions", "Item", packId(key));
const targetIs = (value: string): RuleCondition => ({ of: "other", test: "has", value });

export const RULE_WORDS: RuleWords = {
  language: "TM",
  book: BOOK,
  effectType: "effect",
  lengthUnit: "metres",
  stats: labelsOf(STATS, "TM.Stat"),
  pools: labelsOf(POOLS, "TM.Pool"),
  mana: "mp",
  damageTypes: DAMAGE_LABELS,
  damageFamilies: FAMILY_LABELS,
  otherDamage: { direct: "TM.Rule.direct" },
  actions: labelsOf(ACTIONS, "TM.Action"),
  conditions: labelsOf(AILMENTS, "TM.Ailment"),
  usings: USINGS,
  usualDegrees: 5,
  checkFormula: (text) => parseFormula(text, RULE_FORMULA),
  modifiers: FORMS,
  examples: [
    { modifiers: { kind: "stat", stat: "power" } },
    { modifiers: { kind: "damage", formula: "1d6", type: "fire" } },
    { modifiers: { kind: "damage", formula: "1d6", if: [targetIs("prone")] } },
    { modifiers: { kind: "dice", use: "attack", if: [{ of: "other", test: "allyBeside" }] } },
    { exceptions: { rule: "glancingPercent", value: 100 } },
    { exceptions: { rule: "sleepsInArmor", value: 1 } },
    { exceptions: { rule: "deathStages", value: 6 } },
    { triggers: { on: "hits", then: [{ do: "heal", pool: "vp", formula: "damage / 2" }] } },
    { triggers: { on: "dropsFoe", then: [{ do: "heal", pool: "vp", formula: "1" }], limit: { uses: 1 } } },
    {
      triggers: {
        on: "hits",
        if: [{ test: "degrees", value: "5" }],
        then: [
          { do: "push", to: "other", formula: "2" },
          { do: "effect", to: "other", effect: conditionAt("prone") },
        ],
      },
    },
    {
      triggers: {
        on: "isHit",
        if: [{ of: "other", test: "within", value: "1" }],
        then: [{ do: "damage", to: "other", formula: "2", type: "fire" }],
      },
    },
    {
      triggers: {
        on: "foeLeavesReach",
        then: [{ do: "attack", to: "other" }],
        cost: { action: "reaction" },
        ask: true,
      },
    },
    { triggers: { on: "wouldDrop", then: [{ do: "stayUp" }], limit: { uses: 1, per: "rest" } } },
    { aura: { effect: conditionAt("emboldened") } },
  ],
};

/** What every item stores besides its modifiers. */
export const RULE_FIELDS = ruleFields(RULE_WORDS);
export const RULE_CLAUSES = ruleClauses(RULE_WORDS);
