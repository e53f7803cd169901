/** The few words that sum up a modifier or a use. */
import { i18nText, isOneOf, signed, type Text } from "../../../../kernel/rules/index.ts";
import { ailmentName } from "../../rules/ailments.ts";
import { type Modifier, ROLL_KINDS, TYPE_KINDS } from "../../rules/modifiers.ts";
import { poolName } from "../../rules/state.ts";
import { statName } from "../../rules/stats.ts";
import { skillName } from "../settings.ts";
import type { Usage } from "./fields.ts";

export const amountText = (kind: Modifier["kind"], value: number): Text =>
  i18nText(`TM.Modifier.Amount.${kind}`, { value: signed(value) });

export function describeModifier({ kind, value, stat, skill, use, type, when }: Modifier): Text {
  if (isOneOf(TYPE_KINDS, kind))
    return i18nText(`TM.Modifier.Amount.${kind}`, {
      type: i18nText(type ? `TM.DamageType.${type}` : "TM.DamageType.all"),
    });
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

export const damageText = (damage: Text | number, type: string): Text =>
  i18nText(type ? "TM.Tag.damage" : "TM.Tag.plainDamage", { damage, type: type && i18nText(`TM.DamageType.${type}`) });

export function describeUsage(usage: Usage): Text[] {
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
    damage && damageText(damage, damageType),
    ap > 0 && i18nText("TM.Tag.ap", { ap }),
    healing && i18nText("TM.Tag.healing", { healing, pool: poolName(healingPool) }),
    ailment && i18nText("TM.Tag.ailment", { label: ailmentName(ailment), severity }),
    ...grants.map(describeModifier),
    sustained && i18nText("TM.Tag.sustained"),
    cures && i18nText("TM.Item.FIELDS.cures.label"),
  ];
  return tags.filter((tag): tag is Text => Boolean(tag));
}
