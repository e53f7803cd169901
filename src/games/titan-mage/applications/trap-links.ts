import { playing } from "../../../kernel/canvas/index.ts";
import type { InlineLink } from "../../../kernel/config/index.ts";
import { effectTitle } from "../../../kernel/engine/index.ts";
import { trapLinkOf } from "../../../kernel/features/party/index.ts";
import { i18nText, isOneOf, LIMITS, present, recordOf, refuse } from "../../../kernel/rules/index.ts";
import { readTrapWords, type TrapVocabulary } from "../../../kernel/table/index.ts";
import { localizeText } from "../../../kernel/utils/index.ts";
import { spring } from "../actions/use.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { saveText } from "../data/item/usage.ts";
import { DIFFICULTY } from "../dice/rolls.ts";
import { type Stat, statName, STATS } from "../rules/character.ts";
import { DAMAGE_KINDS } from "../rules/damage.ts";
import { joined, namesStats, readFormula } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { type Condition, CONDITIONS, LEVELLED } from "../rules/state.ts";

/** A formula with the stats of whom this user is playing. */
export const resolved = (text: string): string =>
  joined(readFormula(text, namesStats(text) ? playing(TitanActorModel)[0].scope : {}));

export function formulaOf(words: string[]): string {
  const text = words.join(" ") || refuse("KERNEL.Refused.nothingChosen");
  const { dice, flat } = readFormula(text);
  return dice || flat > 0 || namesStats(text) ? text : refuse("KERNEL.Refused.nothingChosen");
}

const VOCABULARY: TrapVocabulary<(typeof DAMAGE_KINDS)[number], Condition, Stat> = {
  types: recordOf(DAMAGE_KINDS, (key) => i18nText(`TI.Mode.${key}`)),
  ailments: recordOf(CONDITIONS, conditionName),
  levels: { min: 1, max: LIMITS.stat },
  checks: recordOf(STATS, statName),
  difficulties: DIFFICULTY,
  readFormula: formulaOf,
};

function trapLink(words: string[], hasDamage: boolean): InlineLink {
  const {
    formula: damage,
    type: damageKind = "pure",
    save: check,
    ailment,
    effect,
  } = readTrapWords(words, VOCABULARY, hasDamage);
  const save = check && { stat: check.check, difficulty: check.difficulty, halves: check.halves };
  const usage = {
    damageKind,
    ...(save && { save }),
    ...(ailment && { condition: ailment.key, conditionLevel: ailment.level }),
  };
  return trapLinkOf({
    kind: TitanActorModel,
    damage: present([damage && i18nText("TI.Tag.damage", { damage, kind: VOCABULARY.types[damageKind] })]),
    ailment:
      ailment &&
      effectTitle(localizeText(conditionName(ailment.key)), isOneOf(LEVELLED, ailment.key) ? ailment.level : undefined),
    effect,
    save: save && saveText(save),
    spring: (title, inflicts, targets) =>
      spring(title, { ...usage, damage: damage && resolved(damage), inflicts }, targets),
  });
}

export const damageLink = (words: string[]): InlineLink => trapLink(words, true);
export const titanEffectLink = (words: string[]): InlineLink => trapLink(words, false);
