/** `game.system.api.terrin`: reads what a macro passes, and calls the action. */
import { readTargets } from "../../kernel/canvas/index.ts";
import { modelOf, readName } from "../../kernel/data/index.ts";
import { readOnScale } from "../../kernel/dice/index.ts";
import {
  i18nText,
  ifGiven,
  isBlank,
  isRecord,
  LIMITS,
  listOf,
  normalize,
  oneLine,
  readEach,
  readFlag,
  readInteger,
  readIntegerOr,
  readOptions,
  readWords,
  refuse,
} from "../../kernel/rules/index.ts";
import { forMacros } from "../../kernel/transactions/index.ts";
import { readKey } from "../../kernel/utils/index.ts";
import { compel, concede, declare, readDetail } from "./actions/fate-points.ts";
import { passInvoke } from "./actions/invokes.ts";
import { brew, castRitual, channel, lastNight, learnFormula, prepareRitual, takeMagic } from "./actions/magic.ts";
import { readAbsorbing, takeHit } from "./actions/resolve.ts";
import { MODIFIERS, readSkill, roll, treat } from "./actions/roll.ts";
import { addAspect, addSource, end, removeAspect, removeSource, startScene } from "./actions/scene.ts";
import { characterOf, TerrinActorModel } from "./data/actor/character.ts";
import { FormulaModel, ManifestationModel, PowerModel, RitualModel, TerrinItemModel } from "./data/item.ts";
import { DIFFICULTY } from "./dice/fate-roll.ts";
import { crowdRating, ESSENCE, SOURCES, type StandardSource } from "./rules/essence.ts";
import { type Action, ACTIONS } from "./rules/fate.ts";
import { PERIODS } from "./rules/periods.ts";
import { MAGICS, type Slot, SLOTS } from "./rules/state.ts";

const formulaOf = (raw: unknown): FormulaModel => modelOf(FormulaModel, raw, i18nText("TYPES.Item.terrinFormula"));
const ritualOf = (raw: unknown): RitualModel => modelOf(RitualModel, raw, i18nText("TYPES.Item.terrinRitual"));
const readSlot = (raw: unknown): Slot => readKey(raw, "TE.Sheet.consequence", SLOTS, "TE.Slot");
const readAction = (raw: unknown): Action =>
  readKey(raw ?? "overcome", "TE.Item.FIELDS.action.label", ACTIONS, "TE.Action");
const readAspect = (raw: unknown): string => readWords(raw, i18nText("TE.Roll.aspect"));
const difficulty = (raw: unknown): number | null => readOnScale(raw, DIFFICULTY);
const target = ifGiven((raw) => readTargets([raw], TerrinActorModel, characterOf)[0]);

const BONUSES = {
  modifier: (raw: unknown) => readIntegerOr(0, raw, i18nText("TE.Roll.modifier"), MODIFIERS),
  helpers: (raw: unknown) => readIntegerOr(0, raw, i18nText("TE.Roll.helpers"), { ...MODIFIERS, min: 0 }),
  stunts: (raw: unknown) => [
    ...new Set(listOf(raw ?? []).map((stunt) => normalize(stunt instanceof Item ? stunt.id : stunt))),
  ],
};

function readMagicItem(raw: unknown): ManifestationModel | PowerModel {
  const wanted = i18nText("TE.Wanted.magic");
  const item = modelOf(TerrinItemModel, raw, wanted);
  const isMagic = item instanceof ManifestationModel || item instanceof PowerModel;
  return isMagic ? item : refuse("KERNEL.Refused.wrongDocument", { wanted });
}

/** A standard source's key, or `{ name, rating, isTime }`, or `{ name, people }` for a crowd. */
function readSource(raw: unknown): Parameters<typeof addSource>[0] {
  if (!isRecord(raw)) return readKey(raw, "TE.Scene.source", Object.keys(SOURCES) as StandardSource[], "TE.Source");
  const { name, rating, isTime, people } = readOptions(raw, ["name", "rating", "isTime", "people"]);
  const crowd = isBlank(people)
    ? undefined
    : crowdRating(readInteger(people, i18nText("TE.Scene.people"), { min: 0, max: LIMITS.money })) ||
      refuse("TE.Refused.smallCrowd");
  return {
    name: oneLine(name) || i18nText("TE.Scene.source"),
    rating: crowd ?? readInteger(rating, i18nText("TE.Item.FIELDS.rating.label"), ESSENCE),
    isTime: !crowd && readFlag(isTime, "isTime"),
  };
}

export const api = {
  roll: forMacros(roll, (actor, options) => [
    characterOf(actor),
    readEach(options, {
      skill: readSkill,
      action: readAction,
      difficulty,
      target,
      aspect: oneLine,
      using: ifGiven(readMagicItem),
      ...BONUSES,
    }),
  ]),
  takeHit: forMacros(takeHit, (actor, shifts, absorbing) => [
    characterOf(actor),
    readInteger(shifts, i18nText("TE.Roll.shifts"), { min: 1, max: LIMITS.stat }),
    readAbsorbing(absorbing),
  ]),
  treat: forMacros(treat, (healer, patient, slot, options) => [
    characterOf(healer),
    characterOf(patient),
    readSlot(slot),
    readEach(options, { skill: readSkill, ...BONUSES }),
  ]),
  concede: forMacros(concede, (actor) => [characterOf(actor)]),
  declare: forMacros(declare, (actor, detail) => [characterOf(actor), readDetail(detail)]),
  compel: forMacros(compel, (actor, options) => [
    characterOf(actor),
    readEach(options, { aspect: oneLine, text: oneLine, by: ifGiven(characterOf) }),
  ]),
  passInvoke: forMacros(passInvoke, (giver, taker, aspect) => [
    characterOf(giver),
    characterOf(taker),
    normalize(aspect),
  ]),

  takeMagic: forMacros(takeMagic, (actor, magic, options) => [
    characterOf(actor),
    readKey(magic, "TE.Sheet.magic", MAGICS, "TE.Magic"),
    readEach(options, { aspect: oneLine }),
  ]),
  channel: forMacros(channel, (actor, slot) => [characterOf(actor), readSlot(slot)]),
  brew: forMacros(brew, (formula, options) => [formulaOf(formula), readEach(options, { difficulty, ...BONUSES })]),
  lastNight: forMacros(lastNight, (formula) => [formulaOf(formula)]),
  learnFormula: forMacros(learnFormula, (actor, name, options) => [
    characterOf(actor),
    readName(name),
    readEach(options, { skill: (raw) => readSkill(raw ?? "juryRig"), difficulty, ...BONUSES }),
  ]),
  prepareRitual: forMacros(prepareRitual, (ritual, options) => [
    ritualOf(ritual),
    readEach(options, { aspect: readAspect, skill: readSkill, difficulty, ...BONUSES }),
  ]),
  castRitual: forMacros(castRitual, (ritual, options) => [
    ritualOf(ritual),
    readEach(options, { action: ifGiven(readAction), aspect: oneLine, difficulty, target }),
  ]),

  startScene: forMacros(startScene, () => []),
  end: forMacros(end, (period) => [readKey(period, "KERNEL.end", PERIODS, "TE.Period")]),
  addAspect: forMacros(addAspect, (text, options) => [
    readAspect(text),
    readEach(options, {
      holder: ifGiven(characterOf),
      invokes: (raw) => readIntegerOr(1, raw, i18nText("TE.Sheet.invokes"), { min: 1, max: LIMITS.stat }),
    }),
  ]),
  removeAspect: forMacros(removeAspect, (aspect) => [oneLine(aspect)]),
  addSource: forMacros(addSource, (source) => [readSource(source)]),
  removeSource: forMacros(removeSource, (id) => [oneLine(id)]),
};
