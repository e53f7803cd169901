/** The few words that sum up a modifier or a use. */
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { ailmentName } from "../rules/ailments.ts";
import { type Modifier, ROLL_KINDS, TYPE_KINDS } from "../rules/modifiers.ts";
import { poolName } from "../rules/state.ts";
import { statName } from "../rules/stats.ts";
import type { Usage } from "./fields.ts";
import { skillName } from "./settings.ts";

export const amountText = (kind: Modifier["kind"], value: number): Text =>
  phrase(`TM.Modifier.Amount.${kind}`, { value: signed(value) });

export function describeModifier({ kind, value, stat, skill, use, type, when }: Modifier): Text {
  if (isOneOf(TYPE_KINDS, kind))
    return phrase(`TM.Modifier.Amount.${kind}`, { type: phrase(type ? `TM.DamageType.${type}` : "TM.DamageType.all") });
  if (!isOneOf(ROLL_KINDS, kind)) return amountText(kind, value);
  const limits = [
    stat && statName(stat),
    skill && skillName(skill),
    use && phrase(`TM.Modifier.Use.${use}`),
    when !== "always" && phrase(`TM.Modifier.WhenShort.${when}`),
  ];
  return limits.reduce<Text>(
    (text, limit) => (limit ? phrase("TM.Modifier.limited", { text, limit }) : text),
    amountText(kind, value),
  );
}

export const damageText = (damage: Text | number, type: string): Text =>
  phrase(type ? "TM.Tag.damage" : "TM.Tag.plainDamage", { damage, type: type && phrase(`TM.DamageType.${type}`) });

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
    mp > 0 && phrase("TM.Tag.mp", { mp }),
    action &&
      (action === "major" && actions > 1 ? phrase("TM.Tag.majors", { actions }) : phrase(`TM.Action.${action}`)),
    damage && damageText(damage, damageType),
    ap > 0 && phrase("TM.Tag.ap", { ap }),
    healing && phrase("TM.Tag.healing", { healing, pool: poolName(healingPool) }),
    ailment && phrase("TM.Tag.ailment", { label: ailmentName(ailment), severity }),
    ...grants.map(describeModifier),
    sustained && phrase("TM.Field.sustains"),
    cures && phrase("TM.ItemField.cures"),
  ];
  return tags.filter((tag): tag is Text => Boolean(tag));
}
