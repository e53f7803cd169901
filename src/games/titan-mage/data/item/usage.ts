/** What using a spell, a potion, a feature or a piece of gear does. */
import {
  healingSentence,
  healsField,
  inflictsField,
  type ItemSummary,
  REACH_FIELDS,
  rechargeField,
  summonsField,
} from "../../../../kernel/data/index.ts";
import { healsUser } from "../../../../kernel/engine/index.ts";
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
  sentence,
  type Spec,
  type Text,
  type Values,
} from "../../../../kernel/rules/index.ts";
import { DIFFICULTIES, statName, STATS } from "../../rules/character.ts";
import { readFormula } from "../../rules/formula.ts";
import { conditionName } from "../../rules/health.ts";
import { CONDITIONS, LASTS, LEVELLED, TRICKS } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { isHarmful } from "../../rules/usage.ts";
import { type Save, SPECIALS } from "../../rules/use-card.ts";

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
    defense: titanFormula(),
    resistance: titanFormula(),
    speed: titanFormula(),
    damage: titanFormula(),
    /** In place of `damage`, from Presence 10. */
    strongDamage: titanFormula(),
    upkeep: titanFormula(),
    weapon: titanFormula(),
    check: titanFormula(),
    mana: titanFormula(),
    thorns: titanFormula(),
    poison: integer(0, LIMITS.stat),
    trick: choice(TRICKS, "TI.Trick"),
  }),
};

export type StoredUsage = Values<typeof USE_FIELDS>;

export const NO_USAGE = initialOf(group(USE_FIELDS)) as StoredUsage;

const BOON_PATHS = [
  "lasts",
  "turns",
  "hours",
  "defense",
  "resistance",
  "speed",
  "damage",
  "strongDamage",
  "upkeep",
  "weapon",
  "check",
  "mana",
  "thorns",
  "poison",
  "trick",
];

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

export function usageShows(
  { self, damage, healing, condition, untilNextTurn, save, boon }: StoredUsage,
  path: string,
): boolean {
  const needs: Record<string, unknown> = {
    mostTargets: !self,
    range: !self,
    damageKind: damage,
    hits: damage,
    heals: healing,
    conditionLevel: isOneOf(LEVELLED, condition),
    untilNextTurn: condition,
    conditionTurns: condition && !untilNextTurn,
    "save.difficulty": save.stat,
    "save.halves": save.stat && damage,
    "boon.lasts": true,
    "boon.turns": boon.lasts === "turns",
    "boon.strongDamage": boon.damage,
  };
  return Boolean(needs[path] ?? (!path.startsWith("boon.") || boon.lasts));
}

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

export function summarizeUsage(effect: StoredUsage): ItemSummary {
  const { action, gate, damage, damageKind, hits, healing, condition, conditionLevel, special, boon } = effect;
  const name =
    condition &&
    (isOneOf(LEVELLED, condition)
      ? i18nText("TI.Tag.condition", { name: conditionName(condition), level: conditionLevel })
      : conditionName(condition));
  const dealt = i18nText("TI.Tag.damage", { damage, kind: i18nText(`TI.Mode.${damageKind}`) });
  return {
    tint: present([damage && damageKind, healing && "healing", condition && "harm"])[0] ?? "",
    facts: action
      ? [{ value: i18nText(`TI.ActionShort.${action}`), label: i18nText("TI.Item.FIELDS.action.label") }]
      : [],
    sentences: present<Text>([
      gate && i18nText("TI.About.gate", { text: i18nText(`TI.Gate.${gate}`) }),
      damage && i18nText("TI.About.damage", { damage: dealt, count: hits }),
      healing && healingSentence(healsUser(effect.heals, isHarmful(effect)), i18nText("TI.Tag.healing", { healing })),
      name &&
        i18nText(effect.conditionTurns ? "TI.About.givesFor" : "TI.About.gives", {
          name,
          turns: effect.conditionTurns,
        }),
      effect.save.stat && sentence(saveText({ ...effect.save, stat: effect.save.stat })),
      special && sentence(i18nText(`TI.Special.${special}`)),
      boon.lasts && sentence(i18nText(`TI.LastsLine.${boon.lasts}`, { turns: boon.turns })),
    ]),
  };
}

export const saveText = ({ stat, difficulty, halves }: Save): Text =>
  i18nText(halves ? "TI.Tag.saveHalf" : "TI.Tag.saveNone", { stat: statName(stat), difficulty });
