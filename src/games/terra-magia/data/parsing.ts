/** Reads the game's words as a macro, a link or a spreadsheet gives them, and refuses what it cannot read. */
import { type DifficultyScale, readOnScale } from "../../../kernel/dice/index.ts";
import { i18nText, isBlank, LIMITS, readChoice, refuse, slug } from "../../../kernel/rules/index.ts";
import { localizedChoices, localizeIfKey } from "../../../kernel/utils/index.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/damage-types.ts";
import { type Ailment, AILMENTS } from "../rules/state.ts";
import { type Stat, STATS, WILLPOWER } from "../rules/stats.ts";
import { skillAt, skillOptions } from "./settings.ts";

export const DICE_RANGE = { min: 0, max: LIMITS.dice };
export const AMOUNT_RANGE = { min: 0, max: LIMITS.pool };

export const THRESHOLD: DifficultyScale = {
  label: i18nText("TM.Check.threshold"),
  steps: THRESHOLDS,
  names: "TM.Threshold",
  ...AMOUNT_RANGE,
};

export const readThreshold = (raw: unknown): number | null => readOnScale(raw, THRESHOLD);

export const readStat = (raw: unknown): Stat =>
  readChoice(raw, i18nText("TM.Check.stat"), localizedChoices(STATS, "TM.Stat"));

export const readSkill = (raw: unknown): string =>
  isBlank(raw) ? "" : readChoice(raw, i18nText("TM.Check.skill"), skillOptions());

const isWillpower = (raw: unknown): boolean =>
  ["willpower", slug(localizeIfKey("TM.Check.willpower"))].includes(slug(raw));

/** A stat or a skill is enough. */
export function readPair(stat: unknown, skill: unknown): { stat: Stat; skill: string } {
  if (isWillpower(stat) && isBlank(skill)) return WILLPOWER;
  const key = isWillpower(skill) ? WILLPOWER.skill : readSkill(skill);
  return { stat: isBlank(stat) ? (skillAt(key)?.stat ?? refuse("TM.Refused.noStat")) : readStat(stat), skill: key };
}

export const readDamageType = (raw: unknown): DamageType | "" =>
  isBlank(raw)
    ? ""
    : readChoice(raw, i18nText("TM.Item.FIELDS.damageType.label"), localizedChoices(DAMAGE_TYPES, "TM.DamageType"));

export const readAilment = (raw: unknown): Ailment =>
  readChoice(raw, i18nText("TM.Item.FIELDS.ailment.label"), localizedChoices(AILMENTS, "TM.Ailment"));
