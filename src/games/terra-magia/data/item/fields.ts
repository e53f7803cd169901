/** Fields that several item types share. */
import {
  healsField,
  inflictsField,
  modifierFields,
  REACH_FIELDS,
  rechargeField,
  summonsField,
} from "../../../../kernel/data/index.ts";
import {
  choice,
  flag,
  formula,
  group,
  initialOf,
  integer,
  labelsOf,
  LIMITS,
  list,
  openChoice,
  optionalInteger,
  type Spec,
  type Values,
} from "../../../../kernel/rules/index.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import { DAMAGE_TYPES } from "../../rules/damage-types.ts";
import { PROPERTIES, PROPERTY_FIELDS } from "../../rules/matchup.ts";
import { KINDS, type Modifier, USES, WHENS } from "../../rules/modifiers.ts";
import { AILMENTS, POOLS } from "../../rules/state.ts";
import { STATS } from "../../rules/stats.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { DAMAGE_NAMES, DICE_NAMES } from "../../rules/usage.ts";
import { skillOptions } from "../settings.ts";
import { RULE_WORDS } from "./rule-words.ts";

/** A filter, whose empty choice reads "Any". */
function anyOr<const Key extends string>(keys: readonly Key[], prefix: string): Spec<Key | ""> {
  return {
    kind: "choice",
    initial: "",
    closed: true,
    options: () => ({ "": "KERNEL.any", ...labelsOf(keys, prefix) }),
  };
}

export const MODIFIER_FIELDS = {
  kind: choice(KINDS, "TM.Modifier.Kind"),
  value: integer(-LIMITS.stat, LIMITS.stat, 1),
  stat: anyOr(STATS, "TM.Stat"),
  skill: openChoice(() => skillOptions("KERNEL.any")),
  use: anyOr(USES, "TM.Modifier.Use"),
  type: anyOr(["physical", "energy", ...DAMAGE_TYPES], "TM.DamageType"),
  when: choice(WHENS, "TM.Modifier.When"),
  ...modifierFields(RULE_WORDS),
};

/** `usual` is the value that a new row starts with. */
export const modifiers = (usual = 1): Spec<Modifier[]> =>
  list(group({ ...MODIFIER_FIELDS, value: integer(-LIMITS.stat, LIMITS.stat, usual) }));

export const AILMENT_FIELDS = {
  ailment: choice(["", ...AILMENTS], "TM.Ailment"),
  severity: integer(-LIMITS.stat, LIMITS.stat, 1),
};

export const ATTACK_FIELDS = {
  stat: choice(STATS, "TM.Stat"),
  skill: openChoice(skillOptions),
  ap: integer(0, LIMITS.stat),
  ...PROPERTY_FIELDS,
  damage: formula(DAMAGE_NAMES),
  damageType: choice(["", ...DAMAGE_TYPES], "TM.DamageType"),
  ...AILMENT_FIELDS,
  inflicts: inflictsField("effect"),
  recharge: rechargeField(),
  ...REACH_FIELDS,
};

/** What using a perk, a spell or a consumable does. A weapon's attack is the same with most of it left empty. */
export const USE_FIELDS = {
  action: choice(["", ...ACTIONS], "TM.Action"),
  actions: integer(1, 3),
  mp: integer(0, LIMITS.pool),
  mostExtraMp: optionalInteger(0, LIMITS.pool),
  toll: choice(["", ...AILMENTS], "TM.Ailment"),
  tollSeverity: integer(1, LIMITS.stat),
  roll: choice(["", "check", "attack"], "TM.RollKind"),
  threshold: integer(0, LIMITS.pool, THRESHOLDS.average),
  ...ATTACK_FIELDS,
  saveSkill: openChoice(skillOptions),
  saveThreshold: integer(0, LIMITS.pool, THRESHOLDS.average),
  saveEffect: choice(["half", "none"], "TM.SaveEffect"),
  healing: formula(DICE_NAMES),
  healingPool: choice(POOLS, "TM.Pool"),
  heals: healsField(),
  cures: flag(),
  grants: modifiers(),
  summons: summonsField("npc"),
  rounds: integer(1, LIMITS.pool, 3),
  sustained: flag(),
};

export type StoredUsage = Values<typeof USE_FIELDS>;

export const NO_USAGE = initialOf(group(USE_FIELDS)) as StoredUsage;

export const USE_PATHS = [
  "action",
  "actions",
  "mp",
  "toll",
  "tollSeverity",
  "roll",
  "stat",
  "skill",
  "threshold",
  "ap",
  ...PROPERTIES,
  "saveSkill",
  "saveThreshold",
  "saveEffect",
  "damage",
  "damageType",
  "healing",
  "healingPool",
  "heals",
  "ailment",
  "severity",
  "cures",
  "sustained",
  "rounds",
];
