import { commaList, i18nText, isOneOf, type Text } from "../../../kernel/rules/index.ts";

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

/** "1d8 + 1d6[fire] + 2" is "1d8 + 2 Stabbing, 1d6 Fire". No term has two types, so each is read by itself. */
export function formulaInWords(formula: string, usual: string): Text {
  const terms = formula.split(/(?=[+-])(?![^(]*\))/);
  const typeOf = (term: string): string => /\[(\w+)]/.exec(term)?.[1] ?? usual;
  const inWords = (type: string): Text => {
    const own = terms.filter((term) => typeOf(term) === type).join("");
    return damageText(own.replace(/^\+|\[\w+]/g, "").trim(), type);
  };
  return commaList([...new Set(terms.map(typeOf))].map(inWords));
}
