import { marked, playing } from "../../../kernel/canvas/index.ts";
import type { InlineLink } from "../../../kernel/config/index.ts";
import { effectTitle } from "../../../kernel/data/index.ts";
import { readOnScale } from "../../../kernel/dice/index.ts";
import { trapTargets } from "../../../kernel/features/party/index.ts";
import {
  catchRefusal,
  commaList,
  i18nText,
  isOneOf,
  LIMITS,
  passes,
  present,
  readInteger,
  refuse,
  takeWord,
  type Text,
} from "../../../kernel/rules/index.ts";
import {
  inflictedByName,
  namedEffectText,
  refuseEffectName,
  requireNoMoreWords,
  takeEffect,
  takeName,
  withoutJoiners,
} from "../../../kernel/table/index.ts";
import { localize, localizeText } from "../../../kernel/utils/index.ts";
import { readStat } from "../actions/check.ts";
import { postHazard } from "../actions/hazard.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { type Save, saveText } from "../data/item/effect.ts";
import type { UseData } from "../data/message.ts";
import { DIFFICULTY } from "../dice/rolls.ts";
import { DAMAGE_KINDS } from "../rules/damage.ts";
import { joined, namesStats, readFormula } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { CONDITIONS, LEVELLED } from "../rules/state.ts";

/** A formula with the stats of whom this user is playing. */
export const resolved = (text: string): string =>
  joined(readFormula(text, namesStats(text) ? playing(TitanActorModel)[0].scope : {}));

export function formulaOf(words: string[]): string {
  const text = words.join(" ") || refuse("KERNEL.Refused.nothingChosen");
  const { dice, flat } = readFormula(text);
  return dice || flat > 0 || namesStats(text) ? text : refuse("KERNEL.Refused.nothingChosen");
}

/** Takes "reflex 10 half" out of a link's words. A stat that no difficulty follows is part of the formula. */
function takeSave(words: string[]): [Save | undefined, string[]] {
  const difficultyAfter = (index: number): unknown =>
    !/^[+-]/.test(words[index + 1] ?? "") && catchRefusal(() => readOnScale(words[index + 1], DIFFICULTY));
  const at = words.findIndex(
    (word, index) => passes(() => readStat(word)) && typeof difficultyAfter(index) === "number",
  );
  if (at < 0) return [undefined, words];
  const [outcome, rest] = takeWord(
    words.toSpliced(at, 2).filter((word) => word !== "for"),
    { half: "half", none: "negates" },
  );
  return [{ stat: readStat(words[at]), difficulty: Number(difficultyAfter(at)), halves: outcome === "half" }, rest];
}

function takeCondition(words: string[]): [UseData["condition"], string[]] {
  const found = takeName(words, CONDITIONS, (key) => [key, localizeText(conditionName(key))]);
  if (!found) return [null, words];
  const isNumbered = /^\d+$/.test(found.after[0] ?? "");
  const level = isNumbered ? readInteger(found.after[0], conditionName(found.thing), { min: 1, max: LIMITS.stat }) : 1;
  return [{ key: found.thing, level }, [...found.before, ...found.after.slice(Number(isNumbered))]];
}

/** Damage, a condition and an effect, with a check against them, in any order. */
function trapLink(words: string[], hasDamage: boolean): InlineLink {
  const typed = takeName(withoutJoiners(words), DAMAGE_KINDS, (key) => [key, localize(`TI.Mode.${key}`)]);
  const [effect, afterEffect] = takeEffect(typed ? [...typed.before, ...typed.after] : withoutJoiners(words));
  const [condition, afterCondition] = takeCondition(afterEffect);
  const [save, rest] = takeSave(afterCondition);
  const [damage, kind] = [hasDamage ? formulaOf(rest) : "", typed?.thing ?? "pure"];
  const given = present<Text>([
    condition &&
      effectTitle(
        localizeText(conditionName(condition.key)),
        isOneOf(LEVELLED, condition.key) ? condition.level : undefined,
      ),
    effect && namedEffectText(effect),
  ]);
  if (!hasDamage && !given.length) refuseEffectName(rest);
  if (!hasDamage) requireNoMoreWords(rest);
  const title = damage ? i18nText("TI.Item.FIELDS.damage.label") : commaList(given);
  const targets = save || given.length ? trapTargets : marked;
  return {
    text: commaList(
      present<Text>([
        damage && i18nText("TI.Tag.damage", { damage, kind: i18nText(`TI.Mode.${kind}`) }),
        ...given,
        save && saveText(save),
      ]),
    ),
    icon: damage ? "burst" : "wand-sparkles",
    follow: async () =>
      postHazard(
        title,
        { damage: damage && resolved(damage), kind, condition, save, inflicts: await inflictedByName(effect) },
        targets(TitanActorModel),
      ),
  };
}

export const damageLink = (words: string[]): InlineLink => trapLink(words, true);
export const titanEffectLink = (words: string[]): InlineLink => trapLink(words, false);
