/** The few words that sum up a modifier or a use. */
import type { Captioned, ItemSummary } from "../../../../kernel/data/index.ts";
import { i18nText, isOneOf, present, signed, takesAll, type Text } from "../../../../kernel/rules/index.ts";
import { ailmentName } from "../../rules/ailments.ts";
import { damageText, formulaInWords } from "../../rules/damage-types.ts";
import { amountText, isPlainRow, type Modifier, type Occasion, ROLL_KINDS, TYPE_KINDS } from "../../rules/modifiers.ts";
import { titleOfCheck } from "../../rules/plan.ts";
import { poolName } from "../../rules/state.ts";
import { statName } from "../../rules/stats.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { skillName } from "../settings.ts";
import type { StoredUsage } from "./fields.ts";

export function describeModifier({ kind, value, stat, skill, use, type, when, pool }: Modifier): Text {
  if (kind === "stat" || kind === "maximum")
    return i18nText(`TM.Modifier.Amount.${kind}`, {
      value: signed(value),
      name: i18nText(kind === "stat" ? `TM.Stat.${stat || "power"}` : `TM.Pool.${pool || "hp"}`),
    });
  if (kind === "damage" && type) return damageText(signed(value), type);
  if (isOneOf(TYPE_KINDS, kind))
    return i18nText(`TM.Modifier.Amount.${kind}`, {
      type: i18nText(type ? `TM.DamageType.${type}` : "TM.DamageType.all"),
    });
  if (kind === "speed" && takesAll(value)) return i18nText("KERNEL.Effect.cannotMove");
  if (isOneOf(ACTIONS, kind) && takesAll(value))
    return i18nText("KERNEL.Effect.noActions", { name: i18nText(`TM.Modifier.Kind.${kind}`) });
  if (!isOneOf(ROLL_KINDS, kind)) return amountText(kind, value);
  const limits = [
    stat && statName(stat),
    skill && skillName(skill),
    use && i18nText(`TM.Modifier.Use.${use}`),
    when !== "always" && i18nText(`TM.Modifier.WhenShort.${when}`),
  ];
  return limits.reduce<Text>(
    (text, limit) => (limit ? i18nText("TM.Modifier.limited", { text, limit }) : text),
    amountText(kind, value),
  );
}

export function describeUsage(usage: StoredUsage): Text[] {
  const {
    action,
    actions,
    mp,
    damage,
    damageType,
    ap,
    healing,
    healingPool,
    ailment,
    severity,
    sustained,
    cures,
    grants,
  } = usage;
  const tags = [
    mp > 0 && i18nText("TM.Tag.mp", { mp }),
    action &&
      (action === "major" && actions > 1 ? i18nText("TM.Tag.majors", { actions }) : i18nText(`TM.Action.${action}`)),
    damage && formulaInWords(damage, damageType),
    ap > 0 && i18nText("TM.Tag.ap", { ap }),
    healing && i18nText("TM.Tag.healing", { healing, pool: poolName(healingPool) }),
    ailment && i18nText("TM.Tag.ailment", { label: ailmentName(ailment), severity }),
    ...grants.filter(isPlainRow).map(describeModifier),
    sustained && i18nText("TM.Tag.sustained"),
    cures && i18nText("TM.Item.FIELDS.cures.label"),
  ];
  return tags.filter((tag): tag is Text => Boolean(tag));
}

const tintOf = ({ damage, damageType, healing, ailment, severity }: StoredUsage): string => {
  if (damage) return damageType || "harm";
  if (healing) return "healing";
  return ailment && severity > 0 ? "harm" : "";
};

export const saveText = ({
  saveSkill,
  saveThreshold,
  saveEffect,
}: Pick<StoredUsage, "saveSkill" | "saveThreshold" | "saveEffect">): Text =>
  saveSkill &&
  i18nText(saveEffect === "half" ? "TM.Tag.saveHalf" : "TM.Tag.saveNone", {
    skill: skillName(saveSkill),
    threshold: saveThreshold,
  });

export const actionText = ({ action, actions }: StoredUsage): Text =>
  action &&
  (action === "major" && actions > 1
    ? i18nText("TM.Tag.majorsShort", { actions })
    : i18nText(`TM.ActionShort.${action}`));

/** The colour and the figures of what is used. */
export const summarizeUsage = (usage: StoredUsage): ItemSummary => ({
  tint: tintOf(usage),
  facts: present<Captioned>([
    usage.action && { value: actionText(usage), label: i18nText("TM.Item.FIELDS.action.label") },
    usage.mp && { value: usage.mp, label: poolName("mp") },
  ]),
  sentences: [],
});

/** Two summaries as one. The first's colour counts, where it has one. */
export const joinSummaries = (first: ItemSummary, second: Partial<ItemSummary>): ItemSummary => ({
  tint: first.tint || (second.tint ?? ""),
  facts: [...first.facts, ...(second.facts ?? [])],
  sentences: [...first.sentences, ...(second.sentences ?? [])],
});

export const checkTitle = ({ stat, skill }: Pick<Occasion, "stat" | "skill">): Text =>
  titleOfCheck(stat, skill && skillName(skill));
