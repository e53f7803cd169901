/** `game.system.api.magitech`: reads what a macro passes, and calls the action. */
import { AIM_OPTIONS, readAim } from "../../kernel/canvas/index.ts";
import { distinct, modelOf } from "../../kernel/data/index.ts";
import { readOnScale } from "../../kernel/dice/index.ts";
import {
  flagReaders,
  i18nText,
  ifGiven,
  LIMITS,
  listOf,
  normalize,
  readChoice,
  readEach,
  readInteger,
  readIntegerOr,
  readSomeOptions,
  recordOf,
} from "../../kernel/rules/index.ts";
import { forMacros } from "../../kernel/transactions/index.ts";
import { awardXp, growthOptions, spendXp } from "./actions/experience.ts";
import { damage, heal } from "./actions/health.ts";
import { awardLuck, sufferFlaw } from "./actions/luck.ts";
import { check, COUNTS, readAttribute, readSkill, shakeOff, use } from "./actions/roll.ts";
import { creatureOf, MagitechActorModel } from "./data/actor.ts";
import { magitechEffectOf } from "./data/effect.ts";
import { FlawModel, RollableModel } from "./data/item.ts";
import { DIFFICULTY } from "./dice/pool-roll.ts";
import { poolName, POOLS } from "./rules/character.ts";

const AMOUNTS = { min: 0, max: LIMITS.pool };

const TASK = {
  attribute: ifGiven(readAttribute),
  difficulty: (raw: unknown) => readOnScale(raw, DIFFICULTY),
  ...recordOf(
    ["bonus", "penalty", "harder", "favor"],
    (key) => (raw: unknown) => readIntegerOr(0, raw, i18nText(`MC.Roll.${key}`), COUNTS),
  ),
  ...flagReaders("edge", "nullified", "luck"),
  situations: (raw: unknown) => listOf(raw ?? []).map(normalize),
};

export const api = {
  check: forMacros(check, (actor, options) => [creatureOf(actor), readEach(options, { skill: readSkill, ...TASK })]),
  use: forMacros(use, (given, options) => {
    const item = modelOf(RollableModel, given, i18nText("MC.Wanted.usable"));
    const { targets, at, ...task } = readEach(options, {
      ...AIM_OPTIONS,
      ...flagReaders("settle"),
      ...TASK,
      extraMp: (raw: unknown) => readIntegerOr(0, raw, i18nText("MC.Roll.extraMp"), AMOUNTS),
    });
    return [item, { ...task, ...readAim(item, { targets, at }, MagitechActorModel, creatureOf) }];
  }),
  damage: forMacros(damage, (actor, amount) => [
    creatureOf(actor),
    readInteger(amount, i18nText("MC.Item.FIELDS.damage.label"), AMOUNTS),
  ]),
  heal: forMacros(heal, (actor, amounts) => [
    creatureOf(actor),
    readEach(
      readSomeOptions(amounts, POOLS),
      recordOf(POOLS, (pool) => (raw: unknown) => readIntegerOr(0, raw, poolName(pool), AMOUNTS)),
    ),
  ]),
  shakeOff: forMacros(shakeOff, (effect) => [magitechEffectOf(effect)]),
  sufferFlaw: forMacros(sufferFlaw, (flaw) => [modelOf(FlawModel, flaw, i18nText("TYPES.Item.magitechFlaw"))]),
  awardLuck: forMacros(awardLuck, (actor) => [creatureOf(actor)]),
  awardXp: forMacros(awardXp, (actors, amount) => [
    distinct(listOf(actors).map(creatureOf)),
    readInteger(amount, i18nText("MC.Actor.FIELDS.xp.label"), { min: 1, max: LIMITS.stat }),
  ]),
  spendXp: forMacros(spendXp, (actor, key) => [
    creatureOf(actor),
    readChoice(key, i18nText("MC.Sheet.spendXp"), growthOptions(creatureOf(actor))),
  ]),
};
