/** `game.system.api.titanMage`: reads what a macro passes, and calls the action. */
import { AIM_OPTIONS, readAim } from "../../kernel/canvas/index.ts";
import type { Forecaster } from "../../kernel/config/index.ts";
import { distinct, type ModelOf, modelOf, readName } from "../../kernel/data/index.ts";
import { readOnScale } from "../../kernel/dice/index.ts";
import { makeFoeForMacros } from "../../kernel/features/foes/index.ts";
import { forecastsForMacros } from "../../kernel/features/party/index.ts";
import { turnsForMacros } from "../../kernel/features/suggested-turn/index.ts";
import {
  flagReaders,
  i18nText,
  ifGiven,
  isBlank,
  isList,
  LIMITS,
  listOf,
  normalize,
  oneLine,
  readChoice,
  readEach,
  readFlag,
  readInteger,
  readIntegerOr,
  readSomeOptions,
  recordOf,
} from "../../kernel/rules/index.ts";
import { forMacros } from "../../kernel/transactions/index.ts";
import { readKey } from "../../kernel/utils/index.ts";
import { check, MODIFIER_RANGE, readStat, shakeOff } from "./actions/check.ts";
import { learnSkill, MONTHS, recover, respite, stationNames, town } from "./actions/downtime.ts";
import { equip } from "./actions/equip.ts";
import { create, learnSpell, levelUp, STARTING_WEAPONS } from "./actions/growth.ts";
import { AMOUNTS, condition, damage, heal, readCondition, setLife, wound } from "./actions/health.ts";
import { attack, block, dismiss, use } from "./actions/use.ts";
import { creatureOf, TitanActorModel } from "./data/actor/creature.ts";
import { titanEffectOf } from "./data/item/effect.ts";
import {
  EquipmentModel,
  ShieldModel,
  SpellModel,
  TradeSkillModel,
  WeaponModel,
  WoundModel,
} from "./data/item/items.ts";
import { usableOf } from "./data/item/usable.ts";
import { DIFFICULTY } from "./dice/rolls.ts";
import { CLASSES, MAGICS, type Stat } from "./rules/character.ts";
import { DAMAGE_KINDS } from "./rules/damage.ts";
import { LIFE_STATES, poolName } from "./rules/state.ts";

const creaturesOf = (raw: unknown): TitanActorModel[] => distinct(listOf(raw ?? []).map(creatureOf));
const readStats = (raw: unknown): Stat[] => listOf(raw ?? []).map(readStat);
const station = ifGiven((raw) => readChoice(raw, i18nText("TI.Actor.FIELDS.station.label"), stationNames()));

const itemOf =
  <Instance>(kind: ModelOf<Instance>, type: string) =>
  (raw: unknown): Instance =>
    modelOf(kind, raw, i18nText(`TYPES.Item.${type}`));

const spellOf = itemOf(SpellModel, "titanSpell");

/** A GM who passes a list means the party, whose time moves the clock. */
const timing = (actors: unknown) => ({
  clock: (raw: unknown) => readFlag(raw ?? (game.user.isGM && isList(actors)), "clock"),
});

export const forecaster: Forecaster = async () => (await import("./actions/fighters.ts")).forecastRules;

export const api = {
  ...forecastsForMacros(forecaster, creatureOf),
  makeFoe: makeFoeForMacros("titanMage"),
  ...turnsForMacros(creatureOf),
  check: forMacros(check, (actor, options) => [
    creatureOf(actor),
    readEach(options, {
      stat: readStat,
      difficulty: (raw) => readOnScale(raw, DIFFICULTY),
      modifier: (raw) => readIntegerOr(0, raw, i18nText("TI.Check.modifier"), MODIFIER_RANGE),
    }),
  ]),
  attack: forMacros(attack, (given, options) => {
    const weapon = given instanceof Item ? itemOf(WeaponModel, "titanWeapon")(given) : undefined;
    const { targets, at, ...choices } = readEach(options, {
      ...AIM_OPTIONS,
      ...flagReaders("offhand", "free", "settle"),
      runes: (raw) => listOf(raw ?? []).map(normalize),
      distracted: (raw) => (isBlank(raw) ? null : readFlag(raw, "distracted")),
    });
    return [
      weapon ?? creatureOf(given),
      { ...choices, ...readAim(weapon, { targets, at }, TitanActorModel, creatureOf) },
    ];
  }),
  use: forMacros(use, (given, options) => {
    const item = usableOf(given);
    const { targets, at, ...choices } = readEach(options, {
      ...AIM_OPTIONS,
      ...recordOf(["extraMp", "extraSouls"], (key) => (raw: unknown) => readIntegerOr(0, raw, key, AMOUNTS)),
      ...flagReaders("recast", "imprint", "chain", "surroundings", "settle"),
      shareWith: ifGiven(creatureOf),
    });
    return [item, { ...choices, ...readAim(item, { targets, at }, TitanActorModel, creatureOf) }];
  }),
  block: forMacros(block, (actor, options) => [
    creatureOf(actor),
    readEach(options, { shield: ifGiven(itemOf(ShieldModel, "titanShield")) }),
  ]),
  equip: forMacros(equip, (item, equipped = true) => [
    modelOf(EquipmentModel, item, i18nText("TI.Wanted.equipment")),
    readFlag(equipped, i18nText("TI.Item.FIELDS.equipped.label")),
  ]),
  shakeOff: forMacros(shakeOff, (effect) => [titanEffectOf(effect)]),
  dismiss: forMacros(dismiss, (actor, id) => [creatureOf(actor), oneLine(id)]),

  damage: forMacros(damage, (actor, amount, options) => [
    creatureOf(actor),
    readInteger(amount, i18nText("TI.Item.FIELDS.damage.label"), AMOUNTS),
    readEach(options, {
      kind: (raw) => readKey(raw ?? "pure", "TI.Item.FIELDS.damageKind.label", DAMAGE_KINDS, "TI.Mode"),
    }),
  ]),
  heal: forMacros(heal, (actor, amounts) => [
    creatureOf(actor),
    readEach(
      readSomeOptions(amounts, ["hp", "mp"]),
      recordOf(["hp", "mp"], (pool) => (raw: unknown) => readIntegerOr(0, raw, poolName(pool), AMOUNTS)),
    ),
  ]),
  condition: forMacros(condition, (actor, key, level) => [
    creatureOf(actor),
    readCondition(key),
    readIntegerOr(1, level, i18nText("TI.Item.FIELDS.conditionLevel.label"), { min: 0, max: LIMITS.stat }),
  ]),
  wound: forMacros(wound, (actor, item) => [creatureOf(actor), ifGiven(itemOf(WoundModel, "titanWound"))(item)]),
  setLife: forMacros(setLife, (actor, life) => [
    creatureOf(actor),
    readKey(life, "TI.Actor.FIELDS.life.label", LIFE_STATES, "TI.Life"),
  ]),

  respite: forMacros(respite, (actors, options) => [creaturesOf(actors), readEach(options, timing(actors))]),
  recover: forMacros(recover, (actors, options) => [creaturesOf(actors), readEach(options, timing(actors))]),
  town: forMacros(town, (actors, options) => [
    creaturesOf(actors),
    readEach(options, {
      months: (raw) => readIntegerOr(1, raw, i18nText("TI.Town.months"), MONTHS),
      station,
      working: creaturesOf,
      ...timing(actors),
    }),
  ]),

  create: forMacros(create, (actor, options) => [
    creatureOf(actor),
    readEach(options, {
      name: ifGiven(readName),
      img: ifGiven(oneLine),
      motivation: ifGiven(oneLine),
      class: (raw) => readKey(raw, "TI.Actor.FIELDS.class.label", CLASSES, "TI.Class"),
      magic: (raw) => (isBlank(raw) ? ("" as const) : readKey(raw, "TI.Actor.FIELDS.magic.label", MAGICS, "TI.Magic")),
      stats: readStats,
      spells: (raw) => [...new Set(listOf(raw ?? []).map(spellOf))],
      weapon: (raw) => readKey(raw ?? "shortSword", "TYPES.Item.titanWeapon", STARTING_WEAPONS, "TI.Create"),
    }),
  ]),
  levelUp: forMacros(levelUp, (actor, options) => [
    creatureOf(actor),
    readEach(options, {
      stats: readStats,
      shells: (raw) =>
        readIntegerOr(null, raw, i18nText("TI.Actor.FIELDS.shells.label"), { min: 0, max: LIMITS.money }),
    }),
  ]),
  learnSpell: forMacros(learnSpell, (actor, spell, options) => [
    creatureOf(actor),
    spellOf(spell),
    readEach(options, { forget: ifGiven(spellOf) }),
  ]),
  learnSkill: forMacros(learnSkill, (actor, skill, options) => [
    creatureOf(actor),
    itemOf(TradeSkillModel, "titanSkill")(skill),
    readEach(options, { station }),
  ]),
};
