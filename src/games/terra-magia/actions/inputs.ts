/** Reads what a macro or a link passes, and refuses what it cannot read. */
import { label, named } from "../../../kernel/language.ts";
import { readOnScale, type Scale } from "../../../kernel/rolls/scale.ts";
import { isBlank, plain, readChoice, readFlag, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { isRecord, recordOf } from "../../../kernel/rules/values.ts";
import { skillAt, skillOptions } from "../models/settings.ts";
import type { Choices } from "../rolls/plan.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/damage.ts";
import { type Ailment, AILMENTS } from "../rules/state.ts";
import { type Stat, STATS, WILLPOWER } from "../rules/stats.ts";

export const CHOICE_OPTIONS = ["advantage", "disadvantage", "switched", "boost"] as const;
export const DICE_RANGE = { min: 0, max: LIMITS.dice };
export const AMOUNT_RANGE = { min: 0, max: LIMITS.pool };

export const THRESHOLD: Scale = {
  label: phrase("TM.Check.threshold"),
  steps: THRESHOLDS,
  names: "TM.Threshold",
  ...AMOUNT_RANGE,
};

export const readThreshold = (raw: unknown): number | null => readOnScale(raw, THRESHOLD);

export const readStat = (raw: unknown): Stat => readChoice(raw, phrase("TM.Check.stat"), named(STATS, "TM.Stat"));

export const readSkill = (raw: unknown): string =>
  isBlank(raw) ? "" : readChoice(raw, phrase("TM.Check.skill"), skillOptions());

const isWillpower = (raw: unknown): boolean => ["willpower", plain(label("TM.Check.willpower"))].includes(plain(raw));

/** A stat or a skill is enough. */
export function readPair(stat: unknown, skill: unknown): { stat: Stat; skill: string } {
  if (isWillpower(stat) && isBlank(skill)) return WILLPOWER;
  const key = isWillpower(skill) ? WILLPOWER.skill : readSkill(skill);
  return { stat: isBlank(stat) ? (skillAt(key)?.stat ?? refuse("TM.Refused.noStat")) : readStat(stat), skill: key };
}

export function readChoices({
  advantage,
  disadvantage,
  switched,
  boost,
}: Partial<Record<(typeof CHOICE_OPTIONS)[number], unknown>>): Choices {
  const dice = (raw: unknown, key: string): number =>
    readWholeOr(0, typeof raw === "boolean" ? Number(raw) : raw, phrase(key), DICE_RANGE);
  const switches = isRecord(switched)
    ? switched
    : switched === undefined
      ? {}
      : refuse("KERNEL.Refused.options", { names: "switched" });
  return {
    advantage: dice(advantage, "TM.Check.advantage"),
    disadvantage: dice(disadvantage, "TM.Check.disadvantage"),
    switched: recordOf(Object.keys(switches), (key) => readFlag(switches[key], key)),
    boost: readFlag(boost, phrase("TM.Field.tokens")),
  };
}

export const readDamageType = (raw: unknown): DamageType | "" =>
  isBlank(raw) ? "" : readChoice(raw, phrase("TM.ItemField.damageType"), named(DAMAGE_TYPES, "TM.DamageType"));

export const readAilment = (raw: unknown): Ailment =>
  readChoice(raw, phrase("TM.ItemField.ailment"), named(AILMENTS, "TM.Ailment"));
