/** What using something does, and how an effect ends, in sentences. */
import {
  effectClauses,
  fieldClause,
  inflictsClause,
  listClause,
  reachClauses,
  RECHARGE_CLAUSE,
  type Slot,
  summonsClause,
  type Word,
  type Wording,
} from "../../../kernel/data/index.ts";
import { labelsOf } from "../../../kernel/rules/index.ts";
import { localizeAll, localizedChoices } from "../../../kernel/utils/index.ts";
import { ATTRIBUTES, DEFENSES, SKILLS } from "../rules/character.ts";
import { RULE_CLAUSES, RULE_WORDS } from "./rule-words.ts";

const attributeSlot = (item: Wording, path: string): Slot =>
  item.slot(path, { options: () => localizedChoices(ATTRIBUTES, "MC.Attribute") });

const rollWords = (item: Wording): Word[] =>
  item.phrase("MC.Says.roll", {
    skill: item.slot("skill", {
      options: () => localizeAll({ "": "MC.Says.noSkill", ...labelsOf(SKILLS, "MC.Skill") }),
    }),
    attribute: item.optional("MC.Says.attribute", { attribute: "agility" }, { attribute: "" }, () => ({
      attribute: attributeSlot(item, "attribute"),
    })),
    defense: item.optional("MC.Says.against", { defense: "dodge" }, { defense: "" }, () => ({
      defense: item.slot("defense", { options: () => localizedChoices(DEFENSES, "MC.Defense") }),
    })),
  });

const damageWords = (item: Wording): Word[] => item.phrase("MC.Says.damage");

const ROLL_CLAUSE = fieldClause("roll", { words: rollWords });
const DAMAGE_CLAUSE = fieldClause("damage", { on: { damage: 3 }, off: { damage: null }, words: damageWords });

const SHARED_CLAUSES = [
  listClause("effects", {
    blank: () => ({ text: "…" }),
    words: (row) => row.phrase("MC.Says.effect", {}, Number(row.at("extra"))),
  }),
  inflictsClause(RULE_WORDS),
  summonsClause("magitechFoe"),
  ...reachClauses(RULE_WORDS),
  RECHARGE_CLAUSE,
  ...RULE_CLAUSES,
];

export const WEAPON_CLAUSES = [ROLL_CLAUSE, fieldClause("damage", { words: damageWords }), ...SHARED_CLAUSES];

export const SPELL_CLAUSES = [
  fieldClause("cost", { isFigure: true, words: (item) => item.phrase("MC.Says.cost") }),
  ROLL_CLAUSE,
  DAMAGE_CLAUSE,
  ...SHARED_CLAUSES,
];

const NO_ROLL = { skill: "", attribute: "", defense: "" };

export const ABILITY_CLAUSES = [
  fieldClause("roll", {
    on: { skill: "athletics" },
    off: NO_ROLL,
    isOn: (item) => Object.keys(NO_ROLL).some((path) => item.at(path)),
    words: rollWords,
  }),
  DAMAGE_CLAUSE,
  ...SHARED_CLAUSES,
];

export const EFFECT_CLAUSES = effectClauses(
  RULE_WORDS,
  fieldClause("check", {
    section: "lasts",
    on: { "check.attribute": "fortitude" },
    off: { "check.attribute": "" },
    words: (item) =>
      item.phrase("KERNEL.Effect.endedBy", {
        check: attributeSlot(item, "check.attribute"),
        difficulty: item.slot("check.difficulty"),
      }),
  }),
);
