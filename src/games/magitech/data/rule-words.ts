/** Magitech's words for the rules that its items carry. */
import {
  modifierFields,
  type ModifierForm,
  ruleClauses,
  ruleFields,
  type RuleWords,
  type Word,
  type Wording,
} from "../../../kernel/data/index.ts";
import { choice, flag, i18nText, integer, labelsOf, LIMITS, type Text } from "../../../kernel/rules/index.ts";
import { localizedChoices, packId, packUuid } from "../../../kernel/utils/index.ts";
import { BOOK, checkRuleFormula, USINGS } from "../rules/book.ts";
import { ATTRIBUTES, DEFENSES, type Modifier, MODIFIER_KINDS, POOLS, SKILLS } from "../rules/character.ts";
import { modifierText } from "../rules/task.ts";

const forSkill = (row: Wording): Word[] =>
  row.optional("MC.Modifier.Part.skill", { skill: "ranged" }, { skill: "" }, () => ({
    skill: row.slot("skill", { options: () => localizedChoices(SKILLS, "MC.Skill") }),
  }));

/** A roll's modifier can be narrowed to one skill, or left to someone's say. */
const narrowing =
  (situational: string) =>
  (row: Wording): Word[] => [
    ...forSkill(row),
    ...row.optional(situational, { situational: true }, { situational: false }),
  ];

const forDefense = (row: Wording): Word[] =>
  row.optional("MC.Modifier.Part.defense", { defense: "dodge" }, { defense: "" }, () => ({
    defense: row.slot("defense", { options: () => localizedChoices(DEFENSES, "MC.Defense") }),
  }));

const ON_ROLLS = { knows: "target", parts: narrowing("MC.Modifier.Part.ticked") } as const;

const FORMS: Record<Modifier["kind"], ModifierForm> = {
  dice: { takes: "number", ...ON_ROLLS },
  difficulty: { takes: "number", ...ON_ROLLS },
  edge: { takes: "nothing", ...ON_ROLLS },
  damage: { takes: "formula", knows: "target", parts: forSkill },
  cost: { takes: "number", knows: "use" },
  nullifies: { takes: "nothing", knows: "attacker", parts: narrowing("MC.Modifier.Part.ruled") },
  defense: { takes: "number", knows: "attacker", parts: forDefense },
  armor: { takes: "number", knows: "attacker" },
  actions: { takes: "number", knows: "state" },
  initiative: { takes: "number", knows: "place" },
  stat: { takes: "number", knows: "place", each: "stat" },
  maximum: { takes: "number", knows: "nothing", each: "pool" },
};

const conditionAt = (key: string): string => packUuid("magitech-conditions", "Item", packId(key));

export const RULE_WORDS: RuleWords = {
  language: "MC",
  book: BOOK,
  effectType: "magitechEffect",
  lengthUnit: "metres",
  stats: labelsOf(ATTRIBUTES, "MC.Attribute"),
  pools: labelsOf(POOLS, "MC.Sheet"),
  mana: "spellPool",
  damageTypes: {},
  actions: { action: "MC.Rule.action" },
  conditions: {},
  usings: USINGS,
  usualDegrees: 2,
  checkFormula: checkRuleFormula,
  modifiers: FORMS,
  examples: [
    { modifiers: { kind: "edge", skill: "piloting", situational: true } },
    { modifiers: { kind: "stat", stat: "agility" } },
    { modifiers: { kind: "dice", value: 2, if: [{ of: "other", test: "allyBeside" }] } },
    { modifiers: { kind: "damage", formula: "1d6", if: [{ of: "other", test: "has", value: "prone" }] } },
    { modifiers: { kind: "damage", formula: "2 * extraMp", if: [{ test: "using", value: "spell" }] } },
    { exceptions: { rule: "edgeSuccesses", value: 3 } },
    { exceptions: { rule: "ignoresArmor", value: 1 } },
    { triggers: { on: "dropsFoe", then: [{ do: "heal", pool: "spellPool", formula: "1" }], limit: { uses: 1 } } },
    {
      triggers: {
        on: "hits",
        if: [{ test: "degrees", value: "3" }],
        then: [{ do: "effect", to: "other", effect: conditionAt("prone") }],
      },
    },
    {
      triggers: {
        on: "isMissed",
        if: [{ of: "other", test: "within", value: "1" }],
        then: [{ do: "attack", to: "other" }],
        cost: { action: "action" },
        ask: true,
      },
    },
    { triggers: { on: "wouldDrop", then: [{ do: "stayUp" }], limit: { uses: 1, per: "rest" } } },
    { aura: { effect: conditionAt("shielded") } },
  ],
};

export const MODIFIER_FIELDS = {
  kind: choice(MODIFIER_KINDS, "MC.Modifier.Kind"),
  value: integer(-LIMITS.stat, LIMITS.stat, 1),
  skill: choice(["", ...SKILLS], "MC.Skill"),
  situational: flag(),
  stat: choice(["", ...ATTRIBUTES], "MC.Attribute"),
  defense: choice(["", ...DEFENSES], "MC.Defense"),
  ...modifierFields(RULE_WORDS),
};

/** What every item stores besides its modifiers. */
export const RULE_FIELDS = ruleFields(RULE_WORDS);

export const RULE_CLAUSES = ruleClauses(RULE_WORDS);

/** A modifier in the few words of a list. */
export const describeModifier = (row: Modifier): Text =>
  row.skill && FORMS[row.kind].parts && row.kind !== "defense"
    ? i18nText("KERNEL.comma", { first: modifierText(row), second: i18nText(`MC.Skill.${row.skill}`) })
    : modifierText(row);
