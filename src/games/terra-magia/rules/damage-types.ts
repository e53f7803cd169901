import { i18nText, isOneOf, type Text } from "../../../kernel/rules/index.ts";

const PHYSICAL = ["stabbing", "slashing", "crushing"] as const;

const ENERGY = ["fire", "water", "air", "electricity", "radiation"] as const;

export const DAMAGE_TYPES = [...PHYSICAL, ...ENERGY] as const;

export type DamageType = (typeof DAMAGE_TYPES)[number];

export const isEnergy = (type: string): boolean => isOneOf(ENERGY, type);

/** The words under which a resistance can cover this type. */
export const familiesOf = (type: string): string[] => (type ? [type, isEnergy(type) ? "energy" : "physical"] : []);

export interface Susceptibility {
  resist: boolean;
  weak: boolean;
  immune: boolean;
}

export const damageTypeName = (type: string): Text => i18nText(type ? `TM.DamageType.${type}` : "TM.Strike.damage");

export const damageText = (damage: Text | number, type: string): Text =>
  i18nText(type ? "TM.Tag.damage" : "TM.Tag.plainDamage", { damage, type: type && i18nText(`TM.DamageType.${type}`) });
