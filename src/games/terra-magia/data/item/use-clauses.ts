/** What using something does, in sentences. */
import {
  ammunitionClause,
  type Clause,
  clausesWhere,
  effectClauses,
  effectSlot,
  fieldClause,
  flagClause,
  healsSlot,
  inflictsClause,
  type ItemValues,
  listClause,
  modifierWords,
  reachClauses,
  RECHARGE_CLAUSE,
  type Slot,
  summonsClause,
  type Word,
  type Wording,
} from "../../../../kernel/data/index.ts";
import { isOneOf, labelsOf, LIMITS, readChoice, recordOf, refuse, signed } from "../../../../kernel/rules/index.ts";
import { localize, localizeAll, localizedChoices } from "../../../../kernel/utils/index.ts";
import { DAMAGE_TYPES, formulaInWords } from "../../rules/damage-types.ts";
import { PROPERTIES } from "../../rules/matchup.ts";
import { AILMENTS } from "../../rules/state.ts";
import { isHarmful, type Usage } from "../../rules/usage.ts";
import { skillOptions } from "../settings.ts";
import { RULE_WORDS } from "./rule-words.ts";

const skillSlot = (item: Wording, path: string): Slot =>
  item.slot(path, { options: () => Object.fromEntries(Object.entries(skillOptions()).slice(1)) });

const withSkill = (item: Wording): Word[] =>
  item.optional("TM.Says.skill", { skill: "athletics" }, { skill: "" }, () => ({ skill: skillSlot(item, "skill") }));

const penetration = (item: Wording): Word[] => item.optional("TM.Says.ap", { ap: 1 }, { ap: 0 });

const attackWords = (item: Wording): Word[] => [
  ...item.phrase("TM.Says.attack", { skill: withSkill(item) }),
  ...penetration(item),
  ...PROPERTIES.flatMap((key) => item.optional(`TM.Says.Property.${key}`, { [key]: true }, { [key]: false })),
];

const damageWords = (item: Wording): Word[] =>
  item.phrase("TM.Says.damage", {
    damage: item.slot("damage", {
      suggestions: ["1d4", "1d6", "1d8", "2d6", "1d6 + Power", "1d6 + degrees", "2d6 + (extraMp)d6"],
    }),
    type: item.slot("damageType", {
      options: () => localizeAll({ "": "TM.Says.untyped", ...labelsOf(DAMAGE_TYPES, "TM.DamageType") }),
      tint: item.textAt("damageType"),
    }),
  });

const mixedDamage = (item: Wording): string | undefined =>
  item.textAt("damage").includes("[")
    ? localize("TM.Says.mixed", { damage: formulaInWords(item.textAt("damage"), item.textAt("damageType")) })
    : undefined;

/** An ailment is stored apart from the effects, and is chosen from the same list. */
function givenSlot(row: Wording, item: Wording): Slot {
  const { options, label } = effectSlot(row, "effect", RULE_WORDS);
  function write(raw: string): ItemValues {
    const effect = readChoice(raw, label(), options?.() ?? {});
    if (!isOneOf(AILMENTS, effect)) return row.with({ effect });
    if (item.at("ailment")) refuse("TM.Refused.secondAilment");
    return {
      ...item.with({ ailment: effect, severity: row.at("severity") }),
      inflicts: item.rowsAt("inflicts").filter((one) => one !== row.at("")),
    };
  }
  return effectSlot(row, "effect", RULE_WORDS, RULE_WORDS.conditions, { write });
}

function ailmentWords(item: Wording): Word[] {
  const { options, label } = effectSlot(item, "ailment", RULE_WORDS);
  function write(raw: string): ItemValues {
    const effect = readChoice(raw, label(), options?.() ?? {});
    if (isOneOf(AILMENTS, effect)) return item.with({ ailment: effect });
    return {
      ...item.withRow("inflicts", { effect, severity: Math.max(1, Number(item.at("severity"))) }, LIMITS.rules),
      ailment: "",
    };
  }
  const ailment = effectSlot(item, "ailment", RULE_WORDS, RULE_WORDS.conditions, { write });
  const severity = Number(item.at("severity"));
  const size = Math.abs(severity) || 1;
  const chosen = severity < 0 ? "lowers" : "gives";
  const verbs = recordOf(["gives", "lowers"], (verb): [string, ItemValues] => [
    `TM.Says.Ailment.${verb}Verb`,
    { severity: verb === "gives" ? size : -size },
  ]);
  const lowerBy = (raw: string): ItemValues =>
    item.with({ severity: -Math.abs(Number(item.slot("severity").write(raw).severity)) });
  return item.phrase(`TM.Says.Ailment.${chosen}`, {
    verb: item.choice("severity", verbs, chosen, { id: "verb", label: () => localize("KERNEL.Rule.Sign.label") }),
    ailment,
    severity: item.slot("severity", severity < 0 ? { value: String(size), write: lowerBy } : {}),
  });
}

const GIVING = [
  fieldClause("ailment", { off: { ailment: "" }, words: ailmentWords }),
  inflictsClause(RULE_WORDS, givenSlot),
];

function actionWords(item: Wording): Word[] {
  const majors = [1, 2, 3].map((count): [string, [string, ItemValues]] => [
    count > 1 ? `major${count}` : "major",
    [localize("TM.Says.majors", { count }), { action: "major", actions: count }],
  ]);
  const others = recordOf(["minor", "reaction", ""], (action): [string, ItemValues] => [
    `TM.Says.Action.${action || "none"}`,
    { action, actions: 1 },
  ]);
  const count = item.at("action") === "major" && Number(item.at("actions")) > 1 ? item.textAt("actions") : "";
  return item.phrase("TM.Says.action", {
    action: item.choice("action", { ...Object.fromEntries(majors), ...others }, item.textAt("action") + count),
  });
}

const lengthOfUse = (item: Wording): Word[] =>
  item.at("sustained")
    ? item.phrase("TM.Says.whileSustained")
    : item.phrase("KERNEL.Rule.forRounds", {}, Number(item.at("rounds")));

const rollClause = (roll: string, words: (item: Wording) => Word[]): Clause =>
  fieldClause(roll, {
    on: { roll },
    off: { roll: "" },
    isOn: (item) => item.at("roll") === roll,
    fits: (item) => [roll, ""].includes(item.textAt("roll")),
    words,
  });

const DAMAGE = fieldClause("damage", {
  on: { damage: "1d6" },
  off: { damage: "" },
  words: damageWords,
  said: mixedDamage,
});

const SAVE = fieldClause("save", {
  on: { saveSkill: "dodge" },
  off: { saveSkill: "" },
  words: (item) =>
    item.phrase("TM.Says.save", {
      skill: skillSlot(item, "saveSkill"),
      effect: item.slot("saveEffect", { options: () => localizedChoices(["half", "none"], "TM.Says.Save") }),
    }),
});

export const HELD_CLAUSES = [
  flagClause("twoHanded", "TM.Says.twoHanded"),
  flagClause("blocksEnergy", "TM.Says.blocksEnergy"),
];

export const WEAPON_CLAUSES = [
  fieldClause("attack", { words: attackWords }),
  fieldClause("damage", { words: damageWords, said: mixedDamage }),
  ...GIVING,
  ...reachClauses(RULE_WORDS),
  ammunitionClause(),
  RECHARGE_CLAUSE,
  ...HELD_CLAUSES,
];

export const TRAP_CLAUSES = [
  rollClause("attack", (item) => [
    ...item.phrase("TM.Says.trapAttack", { bonus: item.slot("bonus", { value: signed(Number(item.at("bonus"))) }) }),
    ...penetration(item),
  ]),
  DAMAGE,
  ...GIVING,
  SAVE,
  ...reachClauses(RULE_WORDS),
];

/** Those of a spell, an ability, a perk that is used, or a consumable. */
export const USE_CLAUSES = [
  fieldClause("action", { isFigure: true, words: actionWords }),
  fieldClause("mp", { isFigure: true, on: { mp: 2 }, off: { mp: 0 }, words: (item) => item.phrase("TM.Says.mp") }),
  fieldClause("mostExtraMp", {
    on: { mostExtraMp: 3 },
    off: { mostExtraMp: null },
    words: (item) => item.phrase("TM.Says.mostExtraMp"),
  }),
  rollClause("attack", attackWords),
  rollClause("check", (item) => item.phrase("TM.Says.check", { skill: withSkill(item) })),
  DAMAGE,
  fieldClause("healing", {
    on: { healing: "1d6" },
    off: { healing: "" },
    words: (item) =>
      item.phrase("TM.Says.healing", {
        healing: item.slot("healing", { tint: "healing" }),
        heals: healsSlot(item, isHarmful(item.stored as object as Usage) ? "user" : "targets"),
      }),
  }),
  ...GIVING,
  SAVE,
  flagClause("cures", "TM.Says.cures"),
  listClause("grants", {
    words: (row, item) =>
      item.phrase("TM.Says.grants", { length: lengthOfUse(item), modifier: modifierWords(row, RULE_WORDS, false) }),
  }),
  summonsClause("npc", lengthOfUse),
  flagClause("sustained", "TM.Says.sustained"),
  ...reachClauses(RULE_WORDS),
  fieldClause("toll", {
    on: { toll: "exhaustion" },
    off: { toll: "" },
    words: (item) =>
      item.phrase("TM.Says.toll", {
        toll: item.slot("toll", { options: () => localizeAll(RULE_WORDS.conditions), tint: "harm" }),
      }),
  }),
  RECHARGE_CLAUSE,
];

const isUsedAsPerk = (item: Wording): unknown => item.at("active") || item.at("uses.max");

export const PERK_CLAUSES = [
  flagClause("active", "TM.Says.active", { isFigure: true, fits: (item) => item.at("active") || !item.at("uses.max") }),
  fieldClause("uses", {
    isFigure: true,
    on: { "uses.max": 1 },
    off: { "uses.max": 0 },
    words: (item) => item.phrase("TM.Says.uses", {}, Number(item.at("uses.max"))),
  }),
  ...clausesWhere(isUsedAsPerk, USE_CLAUSES),
];

export const EFFECT_CLAUSES = effectClauses(
  RULE_WORDS,
  fieldClause("check", {
    section: "lasts",
    on: { "check.skill": "stamina" },
    off: { "check.skill": "" },
    words: (item) =>
      item.phrase("KERNEL.Effect.endedBy", {
        check: skillSlot(item, "check.skill"),
        difficulty: item.slot("check.threshold"),
      }),
  }),
  fieldClause("resisted", {
    section: "lasts",
    on: { resisted: "physical" },
    off: { resisted: "" },
    fits: (item) => item.at("hasSeverity"),
    words: (item) =>
      item.phrase("TM.Says.resisted", {
        kind: item.slot("resisted", { options: () => localizedChoices(["physical", "mental"], "TM.Says.Resisted") }),
      }),
  }),
);
