/** The few words that sum up a modifier or a use. */
import { type Captioned, healingSentence, type ItemSummary } from "../../../../kernel/data/index.ts";
import { healsUser } from "../../../../kernel/engine/index.ts";
import {
  commaList,
  i18nText,
  isOneOf,
  present,
  sentence,
  takesAll,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { ailmentName } from "../../rules/ailments.ts";
import { formulaInWords } from "../../rules/damage-types.ts";
import { amountText, type Modifier, type Occasion, ROLL_KINDS, TYPE_KINDS } from "../../rules/modifiers.ts";
import { titleOfCheck } from "../../rules/plan.ts";
import { type Ailment, poolName } from "../../rules/state.ts";
import { statName } from "../../rules/stats.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { isHarmful } from "../../rules/usage.ts";
import { skillName } from "../settings.ts";
import type { StoredUsage } from "./fields.ts";

export function describeModifier({ kind, value, stat, skill, use, type, when }: Modifier): Text {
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
    ...grants.map(describeModifier),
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

/** A sentence about some modifiers, or nothing where there are none. */
export const modifiersSentence = (key: string, rows: readonly Modifier[], count = 0): Text[] =>
  rows.length ? [i18nText(key, { text: commaList(rows.map(describeModifier)), count })] : [];

/** What using something does, in sentences. */
export function summarizeUsage(usage: StoredUsage, area: Text = ""): ItemSummary {
  const { roll, threshold, damage, damageType, healing, ailment, severity, toll, ap, mp } = usage;
  const ailing = (key: string, which: Ailment, amount: number): Text =>
    i18nText(`TM.About.${key}`, { label: ailmentName(which), severity: Math.abs(amount) });
  return {
    tint: tintOf(usage),
    facts: present<Captioned>([
      usage.action && { value: actionText(usage), label: i18nText("TM.Item.FIELDS.action.label") },
      mp && { value: mp, label: poolName("mp") },
      ap && { value: ap, label: i18nText("TM.Item.FIELDS.ap.label") },
    ]),
    sentences: present<Text>([
      roll && i18nText(`TM.About.${roll}`, { title: checkTitle(usage), threshold }),
      damage &&
        i18nText(area ? "TM.About.damageIn" : "TM.About.damage", { damage: formulaInWords(damage, damageType), area }),
      healing &&
        healingSentence(
          healsUser(usage.heals, isHarmful(usage)),
          i18nText("TM.Tag.healing", { healing, pool: poolName(usage.healingPool) }),
        ),
      ailment && ailing(severity < 0 ? "eases" : "gives", ailment, severity),
      usage.saveSkill && sentence(saveText(usage)),
      usage.cures && i18nText("TM.About.cures"),
      ...modifiersSentence(usage.sustained ? "TM.About.sustained" : "TM.About.grants", usage.grants, usage.rounds),
      toll && ailing("toll", toll, usage.tollSeverity),
    ]),
  };
}

/** Two summaries as one. The first's colour counts, where it has one. */
export const joinSummaries = (first: ItemSummary, second: Partial<ItemSummary>): ItemSummary => ({
  tint: first.tint || (second.tint ?? ""),
  facts: [...first.facts, ...(second.facts ?? [])],
  sentences: [...first.sentences, ...(second.sentences ?? [])],
});

export const checkTitle = ({ stat, skill }: Pick<Occasion, "stat" | "skill">): Text =>
  titleOfCheck(stat, skill && skillName(skill));
