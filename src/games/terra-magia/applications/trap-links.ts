/** The links that hurt: `/damage`, `/attack` and `/effect`. Each can name a check, an ailment and an effect too. */
import { marked } from "../../../kernel/canvas/index.ts";
import type { InlineLink } from "../../../kernel/config/index.ts";
import { trapTargets } from "../../../kernel/features/party/index.ts";
import {
  commaList,
  evaluate,
  i18nText,
  LIMITS,
  parseFormula,
  present,
  readInteger,
  refuse,
  signed,
  takeWord,
  type Text,
} from "../../../kernel/rules/index.ts";
import {
  inflictedByName,
  type NamedEffect,
  namedEffectText,
  readEffectSeverity,
  refuseEffectName,
  requireNoMoreWords,
  takeEffect,
  takeName,
  withoutJoiners,
} from "../../../kernel/table/index.ts";
import { localize, localizedChoices, localizeText } from "../../../kernel/utils/index.ts";
import { type Hazard, PLAIN_DICE, postHazard } from "../actions/hazard.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { damageText, saveText } from "../data/item/describe.ts";
import type { Attack, StrikeData } from "../data/message.ts";
import { readThreshold, THRESHOLD } from "../data/parsing.ts";
import { skills } from "../data/settings.ts";
import { ailmentName } from "../rules/ailments.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { AILMENTS } from "../rules/state.ts";

/** Takes "dodge 15 half" out of a link's words. Without "half", a success avoids everything. */
function takeSave(words: string[]): [StrikeData["save"], string[]] {
  const found = takeName(words, skills(), ({ key, name }) => [key, localizeText(name)]);
  if (!found) return [null, words];
  const [difficulty, ...after] = found.after;
  const threshold = readThreshold(difficulty) ?? refuse("KERNEL.Refused.empty", { label: THRESHOLD.label });
  const [outcome, rest] = takeWord(
    after.filter((word) => word !== "for"),
    { half: "half", none: "negates" },
  );
  return [{ skill: found.thing.key, threshold, negates: outcome !== "half" }, [...found.before, ...rest]];
}

function takeAilment(words: string[]): [Attack["ailment"], string[]] {
  const found = takeName(words, AILMENTS, (key) => [key, localizeText(ailmentName(key))]);
  if (!found) return [null, words];
  const isNumbered = /^[+-]?\d+$/.test(found.after[0] ?? "");
  const severity = isNumbered ? readEffectSeverity(found.after[0]) : 1;
  return [{ key: found.thing, severity }, [...found.before, ...found.after.slice(Number(isNumbered))]];
}

export function readDice(words: string[]): string {
  if (evaluate(parseFormula(words.join(" "), PLAIN_DICE), {}) < 1) refuse("KERNEL.Refused.nothingChosen");
  return words.join(" ");
}

interface Riders extends Pick<Hazard, "save" | "ailment"> {
  effect: NamedEffect | undefined;
}

function takeRiders(words: string[]): [Riders, string[]] {
  const [effect, afterEffect] = takeEffect(words);
  const [ailment, afterAilment] = takeAilment(afterEffect);
  const [save, rest] = takeSave(afterAilment);
  return [{ effect, ailment, save }, rest];
}

function trapLink(hazard: Hazard, { effect, ...riders }: Riders, icon: string): InlineLink {
  const { attack, damage, type = "", direct } = hazard;
  const { ailment, save } = riders;
  const given = present<Text>([
    ailment && i18nText("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: ailment.severity }),
    effect && namedEffectText(effect),
  ]);
  const parts = present<Text>([
    attack && i18nText("TM.Tag.toHit", { bonus: signed(attack.bonus) }),
    damage && damageText(damage, type),
    direct && i18nText("TM.Strike.direct"),
    ...given,
    save &&
      saveText({ saveSkill: save.skill, saveThreshold: save.threshold, saveEffect: save.negates ? "none" : "half" }),
  ]);
  const isTrap = Boolean(attack ?? save ?? given.length);
  const title = damage ? i18nText(isTrap ? "TYPES.Item.trap" : "TM.Strike.damage") : commaList(given);
  return {
    text: commaList(parts),
    icon,
    follow: async () =>
      postHazard(
        title,
        { ...hazard, ...riders, effects: await inflictedByName(effect) },
        (isTrap ? trapTargets : marked)(CreatureModel),
      ),
  };
}

export function damageLink(words: string[], attack?: Hazard["attack"]): InlineLink {
  const found = takeName(withoutJoiners(words), DAMAGE_TYPES, (key) => [key, localize(`TM.DamageType.${key}`)]);
  const [type, untyped] = found
    ? [found.thing, [...found.before, ...found.after]]
    : ["" as const, withoutJoiners(words)];
  const [direct, indirect] = takeWord(untyped, localizedChoices(["direct"], "TM.Strike"));
  const [riders, rest] = takeRiders(indirect);
  return trapLink(
    { attack, damage: readDice(rest), type, direct: Boolean(direct) },
    riders,
    attack ? "crosshairs" : "burst",
  );
}

export function attackLink([bonus, ...words]: string[]): InlineLink {
  const range = { min: -LIMITS.stat, max: LIMITS.stat };
  const at = words.indexOf("ap");
  const penetration =
    at < 0 ? 0 : readInteger(words[at + 1], i18nText("TM.Item.FIELDS.ap.label"), { ...range, min: 0 });
  const attack = { bonus: readInteger(bonus, i18nText("TM.Item.FIELDS.bonus.label"), range), penetration };
  return damageLink(at < 0 ? words : words.toSpliced(at, 2), attack);
}

export function terraEffectLink(words: string[]): InlineLink {
  const [riders, rest] = takeRiders(withoutJoiners(words));
  if (!riders.effect && !riders.ailment) refuseEffectName(rest);
  requireNoMoreWords(rest);
  return trapLink({}, riders, "wand-sparkles");
}
