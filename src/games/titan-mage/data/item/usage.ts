/** What using a spell, a potion, a feature or a piece of gear does. */
import {
  healsField,
  inflictsField,
  type ItemSummary,
  REACH_FIELDS,
  rechargeField,
  summonsField,
} from "../../../../kernel/data/index.ts";
import {
  choice,
  flag,
  formula,
  group,
  i18nText,
  initialOf,
  integer,
  isOneOf,
  LIMITS,
  optionalInteger,
  present,
  type Spec,
  type Text,
  type Values,
} from "../../../../kernel/rules/index.ts";
import { DIFFICULTIES, statName, STATS } from "../../rules/character.ts";
import { readFormula } from "../../rules/formula.ts";
import { conditionName } from "../../rules/health.ts";
import { CONDITIONS, LASTS, LEVELLED } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { type Save, SPECIALS } from "../../rules/use-card.ts";
import { RULE_FIELDS } from "./rule-words.ts";

export const titanFormula = (initial = ""): Spec<string> => formula(readFormula, initial);

export const USE_FIELDS = {
  action: choice(["", ...ACTIONS], "TI.Action"),
  self: flag(),
  mostTargets: optionalInteger(1, LIMITS.targets),
  gate: choice(["", "d12", "evenD4"], "TI.Gate"),
  damage: titanFormula(),
  damageKind: choice(["magic", "pure", "physical"], "TI.Mode"),
  hits: integer(1, 10),
  healing: titanFormula(),
  heals: healsField(),
  condition: choice(["", ...CONDITIONS], "TI.Condition"),
  conditionLevel: integer(1, LIMITS.stat),
  untilNextTurn: flag(),
  /** How many of its target's turns the condition lasts. */
  conditionTurns: titanFormula(),
  save: group({
    stat: choice(["", ...STATS], "TI.Stat"),
    difficulty: integer(0, LIMITS.stat, DIFFICULTIES.tough),
    halves: flag(),
  }),
  inflicts: inflictsField("titanEffect"),
  recharge: rechargeField(),
  summons: summonsField("titanFoe"),
  ...REACH_FIELDS,
  special: choice(SPECIALS, "TI.Special"),
  boon: group({
    lasts: choice(LASTS, "TI.Lasts"),
    turns: integer(1, LIMITS.stat),
    hours: integer(0, LIMITS.pool),
    once: flag(),
    modifiers: RULE_FIELDS.modifiers,
    exceptions: RULE_FIELDS.exceptions,
    triggers: RULE_FIELDS.triggers,
    strongDamage: titanFormula(),
    upkeep: titanFormula(),
    turnMp: integer(0, LIMITS.pool),
    weapon: titanFormula(),
    negates: flag(),
  }),
};

export type StoredUsage = Values<typeof USE_FIELDS>;

export const NO_USAGE = initialOf(group(USE_FIELDS)) as StoredUsage;

const BOON_PATHS = ["lasts", "turns", "hours", "strongDamage", "upkeep", "weapon"];

export const USE_PATHS = [
  "action",
  "self",
  "mostTargets",
  "gate",
  "damage",
  "damageKind",
  "hits",
  "healing",
  "heals",
  "condition",
  "conditionLevel",
  "untilNextTurn",
  "conditionTurns",
  "save.stat",
  "save.difficulty",
  "save.halves",
  "special",
  ...BOON_PATHS.map((key) => `boon.${key}`),
];

/** A feature that does something when it is used has its rules about attacking for its own uses. Any other's always count. */
export const isUsedFeature = ({
  action,
  gate,
  damage,
  healing,
  condition,
  special,
  summons,
  boon,
}: StoredUsage): boolean => [action, gate, damage, healing, condition, special, summons, boon.lasts].some(Boolean);

export function describeUsage({ action, damage, damageKind, healing, condition, conditionLevel }: StoredUsage): Text[] {
  const tags = [
    action && i18nText(`TI.Action.${action}`),
    damage && i18nText("TI.Tag.damage", { damage, kind: i18nText(`TI.Mode.${damageKind}`) }),
    healing && i18nText("TI.Tag.healing", { healing }),
    condition &&
      (isOneOf(LEVELLED, condition)
        ? i18nText("TI.Tag.condition", { name: conditionName(condition), level: conditionLevel })
        : conditionName(condition)),
  ];
  return tags.filter(Boolean);
}

export const summarizeUsage = ({ action, damage, damageKind, healing, condition }: StoredUsage): ItemSummary => ({
  tint: present([damage && damageKind, healing && "healing", condition && "harm"])[0] ?? "",
  facts: action
    ? [{ value: i18nText(`TI.ActionShort.${action}`), label: i18nText("TI.Item.FIELDS.action.label") }]
    : [],
  sentences: [],
});

export const saveText = ({ stat, difficulty, halves }: Save): Text =>
  i18nText(halves ? "TI.Tag.saveHalf" : "TI.Tag.saveNone", { stat: statName(stat), difficulty });
