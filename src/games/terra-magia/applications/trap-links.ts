/** The links that hurt: `/damage`, `/attack` and `/effect`. Each can name a check, an ailment and an effect too. */
import type { InlineLink } from "../../../kernel/config/index.ts";
import { trapLinkOf } from "../../../kernel/features/party/index.ts";
import {
  evaluate,
  i18nText,
  LIMITS,
  parseFormula,
  present,
  readInteger,
  recordOf,
  refuse,
  signed,
  takeWord,
  type Text,
} from "../../../kernel/rules/index.ts";
import { readTrapWords, type TrapVocabulary } from "../../../kernel/table/index.ts";
import { localizedChoices } from "../../../kernel/utils/index.ts";
import { SEVERITY_RANGE } from "../actions/ailments.ts";
import { spring } from "../actions/use.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { saveText } from "../data/item/describe.ts";
import { THRESHOLD } from "../data/parsing.ts";
import { skills } from "../data/settings.ts";
import { ailmentName } from "../rules/ailments.ts";
import { DAMAGE_TYPES, damageText, type DamageType, damageTypeName } from "../rules/damage-types.ts";
import { type Ailment, AILMENTS } from "../rules/state.ts";
import { DAMAGE_NAMES, type TerraMeans } from "../rules/usage.ts";

export function readDice(words: string[]): string {
  if (evaluate(parseFormula(words.join(" "), { ...DAMAGE_NAMES, names: [] }), {}) < 1)
    refuse("KERNEL.Refused.nothingChosen");
  return words.join(" ");
}

const vocabulary = (): TrapVocabulary<DamageType, Ailment, string> => ({
  types: recordOf(DAMAGE_TYPES, damageTypeName),
  ailments: recordOf(AILMENTS, ailmentName),
  levels: SEVERITY_RANGE,
  checks: Object.fromEntries(skills().map(({ key, name }) => [key, name])),
  difficulties: THRESHOLD,
  readFormula: readDice,
});

function trapLink(given: string[], hasDamage: boolean, attack?: Pick<TerraMeans, "bonus" | "ap">): InlineLink {
  const [direct, words] = hasDamage ? takeWord(given, localizedChoices(["direct"], "TM.Strike")) : [undefined, given];
  const { formula: damage, type = "", save, ailment, effect } = readTrapWords(words, vocabulary(), hasDamage);
  const saving =
    save &&
    ({ saveSkill: save.check, saveThreshold: save.difficulty, saveEffect: save.halves ? "half" : "none" } as const);
  const usage: Partial<TerraMeans> = {
    damage,
    damageType: type,
    direct: Boolean(direct),
    ...saving,
    ...(attack && { ...attack, roll: "attack" }),
    ...(ailment && { ailment: ailment.key, severity: ailment.level }),
  };
  return trapLinkOf({
    kind: CreatureModel,
    icon: attack && "crosshairs",
    damage: present<Text>([
      attack && i18nText("TM.Tag.toHit", { bonus: signed(attack.bonus) }),
      damage && damageText(damage, type),
      direct && i18nText("TM.Strike.direct"),
    ]),
    ailment: ailment && i18nText("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: ailment.level }),
    effect,
    save: saving && saveText(saving),
    isAttack: Boolean(attack),
    spring: (title, inflicts, targets) => spring(title, { ...usage, inflicts }, targets),
  });
}

export const damageLink = (words: string[]): InlineLink => trapLink(words, true);

export const terraEffectLink = (words: string[]): InlineLink => trapLink(words, false);

export function attackLink([bonus, ...words]: string[]): InlineLink {
  const range = { min: -LIMITS.stat, max: LIMITS.stat };
  const at = words.indexOf("ap");
  const ap = at < 0 ? 0 : readInteger(words[at + 1], i18nText("TM.Item.FIELDS.ap.label"), { ...range, min: 0 });
  const attack = { bonus: readInteger(bonus, i18nText("TM.Item.FIELDS.bonus.label"), range), ap };
  return trapLink(at < 0 ? words : words.toSpliced(at, 2), true, attack);
}
