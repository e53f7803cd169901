/** What each type of item does, in sentences. */
import {
  ammunitionClause,
  type Clause,
  clausesInside,
  clausesWhere,
  effectClauses,
  fieldClause,
  flagClause,
  healsSlot,
  inflictsClause,
  listClause,
  modifierWords,
  reachClauses,
  RECHARGE_CLAUSE,
  ruleClauses,
  type Slot,
  summonsClause,
  type Word,
  Wording,
} from "../../../../kernel/data/index.ts";
import { isOneOf, labelsOf, recordOf } from "../../../../kernel/rules/index.ts";
import { localize, localizeAll, localizedChoices, localizeText } from "../../../../kernel/utils/index.ts";
import { statName, STATS } from "../../rules/character.ts";
import { BLOCKS } from "../../rules/equipment.ts";
import { GATES } from "../../rules/magic.ts";
import { CONDITIONS, LASTS, LEVELLED, type Modifier } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { SPECIALS } from "../../rules/use-card.ts";
import { BOON_WORDS, RULE_WORDS } from "./rule-words.ts";
import { isUsedFeature, NO_USAGE, type StoredUsage } from "./usage.ts";

/** A list that leaves out the empty choice, which is the sentence not being there. */
const among = (item: Wording, path: string, keys: readonly string[], prefix: string, tint?: string): Slot =>
  item.slot(path, { options: () => localizedChoices(keys.filter(Boolean), prefix), tint });

type Words = (item: Wording) => Word[];

/** A sentence about one field, which is there unless the field is `off`. `says` may be a language key. */
const valueClause = (
  path: string,
  says: string | Words,
  on: unknown,
  off: unknown,
  rest: Partial<Parameters<typeof fieldClause>[1]> = {},
): Clause =>
  fieldClause(path, {
    on: { [path]: on },
    off: { [path]: off },
    words: typeof says === "string" ? (item) => item.phrase(says, {}, Number(item.at(path)) || 0) : says,
    ...rest,
  });

/** The same clauses, worded for an item whose rules are about its own uses, or for one whose rules are not. */
function wordedAs(isWielded: (item: Wording) => unknown, clauses: readonly Clause[]): Clause[] {
  const worded = (item: Wording): Wording =>
    new Wording(
      { specs: item.kind.specs, keyAt: (path) => item.kind.keyAt(path), isWielded: Boolean(isWielded(item)) },
      item.stored,
    );
  return clauses.map((clause) => ({ ...clause, sentences: (item) => clause.sentences(worded(item)) }));
}

export const RULE_CLAUSES = ruleClauses(RULE_WORDS);

function lastsWords(item: Wording): Word[] {
  const lasts = item.slot("boon.lasts", { options: () => localizedChoices(LASTS.filter(Boolean), "TI.Says.Lasts") });
  if (item.at("magic") === "runecast") return item.phrase("TI.Says.rune");
  const isCounted = item.at("boon.lasts") === "turns";
  return [
    ...item.phrase(isCounted ? "TI.Says.lastsSome" : "TI.Says.lasts", { lasts }),
    ...(isCounted || item.at("boon.lasts") === "turn"
      ? []
      : item.optional("TI.Says.hours", { "boon.hours": 1 }, { "boon.hours": 0 })),
    ...(item.rowsAt("boon.triggers").length
      ? item.optional("TI.Says.once", { "boon.once": true }, { "boon.once": false })
      : []),
  ];
}

/** The rules of the effect that it gives, each told apart from the item's own. */
const boonRules = (): Clause[] =>
  wordedAs(
    () => false,
    clausesInside(
      "boon",
      "use",
      ruleClauses(BOON_WORDS).filter(({ id }) => id !== "aura"),
    ),
  ).map((clause) => ({
    ...clause,
    sentences: (item) =>
      clause.sentences(item).map((one) => ({
        ...one,
        words: item.phrase(item.at("magic") === "runecast" ? "TI.Says.perUse" : "TI.Says.whileItLasts", {
          rule: one.words,
        }),
      })),
  }));

const addsDamage = (item: Wording): boolean =>
  (item.rowsAt("boon.modifiers") as Modifier[]).some(({ kind }) => kind === "damage");

const BOON_CLAUSES = [
  fieldClause("boon", {
    on: { "boon.lasts": "combat" },
    off: { "boon.lasts": "", boon: NO_USAGE.boon },
    words: lastsWords,
  }),
  ...clausesWhere(
    (item) => item.at("boon.lasts"),
    [
      ...boonRules(),
      valueClause("boon.strongDamage", "TI.Says.strongDamage", "1d8", "", { fits: addsDamage }),
      valueClause("boon.upkeep", "TI.Says.upkeep", "1", "", { fits: addsDamage }),
      valueClause("boon.turnMp", "TI.Says.turnMp", 5, 0),
      valueClause("boon.weapon", "TI.Says.conjures", "~(2d4)", ""),
      flagClause("boon.negates", "TI.Says.negates"),
    ],
  ),
];

const damageWords = (item: Wording): Word[] => [
  ...item.phrase("TI.Says.damage", {
    damage: item.slot("damage", { suggestions: ["1d8", "2d4 + Presence/4", "2d6 + (extraMp)d6"] }),
    kind: item.slot("damageKind", { tint: item.textAt("damageKind") }),
  }),
  ...item.optional("TI.Says.hits", { hits: 2 }, { hits: 1 }),
];

const conditionWords = (item: Wording): Word[] => [
  ...item.phrase("TI.Says.condition", { condition: among(item, "condition", CONDITIONS, "TI.Condition", "harm") }),
  ...(isOneOf(LEVELLED, item.at("condition")) ? item.phrase("TI.Says.conditionLevel") : []),
  ...(item.at("conditionTurns") && !item.at("untilNextTurn")
    ? []
    : item.optional("TI.Says.untilNextTurn", { untilNextTurn: true }, { untilNextTurn: false })),
  ...(item.at("untilNextTurn")
    ? []
    : item.optional("TI.Says.conditionTurns", { conditionTurns: "1" }, { conditionTurns: "" })),
];

const saveWords = (item: Wording): Word[] =>
  item.phrase("TI.Says.save", {
    stat: among(item, "save.stat", STATS, "TI.Stat"),
    effect: item.choice(
      "save.halves",
      recordOf(["none", "half"], (key) => [`TI.Says.Save.${key}`, { "save.halves": key === "half" }]),
      item.at("save.halves") ? "half" : "none",
    ),
  });

const isAimed = (item: Wording): boolean => !item.at("self");

/** Those of a spell, a feature or a consumable. */
const USE_CLAUSES = [
  fieldClause("action", {
    isFigure: true,
    words: (item) =>
      item.phrase("TI.Says.action", {
        action: item.slot("action", {
          options: () => localizeAll({ ...labelsOf(ACTIONS, "TI.Says.Action"), "": "TI.Says.Action.none" }),
        }),
      }),
  }),
  flagClause("self", "TI.Says.self", { isFigure: true }),
  valueClause("mostTargets", "TI.Says.mostTargets", 1, null, { fits: isAimed }),
  valueClause(
    "gate",
    (item) => item.phrase("TI.Says.gate", { gate: among(item, "gate", Object.keys(GATES), "TI.Says.Gate") }),
    "d12",
    "",
  ),
  valueClause("damage", damageWords, "1d8", ""),
  valueClause(
    "healing",
    (item) =>
      item.phrase("TI.Says.healing", {
        healing: item.slot("healing", { tint: "healing" }),
        heals: item.at("self")
          ? localize("KERNEL.Says.Heals.user")
          : healsSlot(item, item.at("damage") || item.at("condition") ? "user" : "targets"),
      }),
    "2d4",
    "",
  ),
  valueClause("condition", conditionWords, "fallen", ""),
  inflictsClause(RULE_WORDS),
  valueClause("save.stat", saveWords, "power", ""),
  valueClause("special", (item) => [among(item, "special", SPECIALS, "TI.Special")], "revive", ""),
  ...BOON_CLAUSES,
  summonsClause("titanFoe"),
  ...reachClauses(RULE_WORDS),
  RECHARGE_CLAUSE,
];

const SPEED_PENALTY = valueClause("speedPenalty", "TI.Says.speedPenalty", 1, 0, { section: "always" });

const EQUIPMENT_CLAUSES = [
  ...STATS.map((stat) =>
    valueClause(
      `requires.${stat}`,
      (item) =>
        item.phrase("TI.Tag.needs", { stat: localizeText(statName(stat)), minimum: item.slot(`requires.${stat}`) }),
      1,
      0,
    ),
  ),
  SPEED_PENALTY,
  ...RULE_CLAUSES,
];

export const WEAPON_CLAUSES = [
  fieldClause("damage", {
    words: (item) =>
      item.phrase("TI.Says.weapon", {
        damage: item.slot("damage", { suggestions: ["~(2d4)", "~(d4,d6) + Reflex/4", "~(2d8) + Power/4"] }),
      }),
  }),
  valueClause("hands", "TI.Says.twoHands", 2, 1, { isFigure: true }),
  flagClause("thrown", "TI.Says.thrown"),
  flagClause("natural", "TI.Says.natural"),
  inflictsClause(RULE_WORDS),
  ...reachClauses(RULE_WORDS, true),
  ammunitionClause(),
  RECHARGE_CLAUSE,
  ...EQUIPMENT_CLAUSES,
];

export const ARMOR_CLAUSES = [
  fieldClause("defense", {
    section: "always",
    words: (item) => [
      ...item.phrase("TI.Says.armor"),
      ...item.optional("TI.Says.reflex", { divisor: 4, cap: 2 }, { divisor: 0 }),
    ],
  }),
  ...EQUIPMENT_CLAUSES,
];

function blockWords(item: Wording): Word[] {
  const effect = among(item, "block.effect", BLOCKS, "TI.Says.Block");
  return [
    ...item.phrase(isOneOf(["either", "halvesPure"], item.at("block.effect")) ? "TI.Says.block" : "TI.Says.blockAdds", {
      effect,
    }),
    ...item.optional("TI.Says.blockSpeed", { "block.speed": 1 }, { "block.speed": 0 }),
  ];
}

export const SHIELD_CLAUSES = [
  fieldClause("block", { words: blockWords }),
  flagClause("strapped", "TI.Says.strapped"),
  ...EQUIPMENT_CLAUSES,
];

const isConsumable = (item: Wording): unknown => item.at("consumable");

export const GEAR_CLAUSES = [
  flagClause("consumable", "TI.Says.consumable", { isFigure: true }),
  ...clausesWhere(isConsumable, USE_CLAUSES),
  ...wordedAs(isConsumable, RULE_CLAUSES),
];

export const SPELL_CLAUSES = [
  fieldClause("mp", { isFigure: true, words: (item) => item.phrase("TI.Says.mp") }),
  valueClause("souls", "TI.Says.souls", 1, 0, {
    isFigure: true,
    fits: (item) => item.at("magic") === "harvester" || item.at("souls"),
  }),
  flagClause("variable", "TI.Says.variable"),
  valueClause("recastMp", "TI.Says.recast", 5, null),
  valueClause("surroundings", "TI.Says.surroundings", "…", "", {
    fits: (item) => item.at("magic") === "naturalist" || item.at("surroundings"),
  }),
  ...USE_CLAUSES,
  ...RULE_CLAUSES,
];

export const FEATURE_CLAUSES = [
  ...USE_CLAUSES,
  valueClause("uses", "TI.Says.uses", 1, null, { isFigure: true }),
  ...wordedAs((item) => isUsedFeature(item.stored as StoredUsage), RULE_CLAUSES),
];

export const WOUND_CLAUSES = [
  flagClause("halvesHp", "TI.Says.halvesHp", { section: "always" }),
  flagClause("oneHanded", "TI.Says.oneHanded", { section: "always" }),
  SPEED_PENALTY,
  ...RULE_CLAUSES,
];

/** What only an effect that a spell has given can have, so none of it can be added. */
const GIVEN_CLAUSES = [
  listClause("perUse", {
    section: "always",
    blank: () => undefined,
    words: (row) => row.phrase("TI.Says.perUse", { rule: modifierWords(row, RULE_WORDS) }),
  }),
  ...(
    [
      ["upkeep", "TI.Says.heldUpkeep", 0],
      ["turnMp", "TI.Says.heldTurnMp", 0],
      ["weapon", "TI.Says.heldWeapon", ""],
    ] as const
  ).map(([path, key, none]) => valueClause(path, key, none, none, { section: "always", on: () => undefined })),
];

export const EFFECT_CLAUSES = effectClauses(
  RULE_WORDS,
  ...GIVEN_CLAUSES,
  flagClause("negates", "TI.Says.heldNegates", { section: "always" }),
  valueClause(
    "check.stat",
    (item) =>
      item.phrase("KERNEL.Effect.endedBy", {
        check: among(item, "check.stat", STATS, "TI.Stat"),
        difficulty: item.slot("check.difficulty"),
      }),
    "power",
    "",
    { section: "lasts" },
  ),
);
