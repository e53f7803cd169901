/** `game.system.api.terraMagia`: reads what a macro passes, and calls the action. */
import { AIM_OPTIONS, readAim } from "../../kernel/canvas/index.ts";
import type { Forecaster } from "../../kernel/config/index.ts";
import { distinct, type ModelOf, modelOf, readName, requireCard } from "../../kernel/data/index.ts";
import { makeFoeForMacros } from "../../kernel/features/foes/index.ts";
import { forecastsForMacros } from "../../kernel/features/party/index.ts";
import { turnsForMacros } from "../../kernel/features/suggested-turn/index.ts";
import {
  flagReaders,
  i18nText,
  ifGiven,
  isBlank,
  isList,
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
  readSomeOptions,
  recordOf,
  refuse,
} from "../../kernel/rules/index.ts";
import { forMacros, query } from "../../kernel/transactions/index.ts";
import { readKey } from "../../kernel/utils/index.ts";
import { afflict, SEVERITY_RANGE, staunch } from "./actions/ailments.ts";
import { buyBlueprint, buyMaterials, craftableOf, drawBlueprint } from "./actions/blueprints.ts";
import { check, type CheckOptions } from "./actions/check.ts";
import { blueprintOf, craft, salvage } from "./actions/craft.ts";
import { callForDeathCheck, deathCheck, firstAid, setLife, willUp } from "./actions/dying.ts";
import { shakeOff } from "./actions/effects.ts";
import { awardLevel, awardXp, create, levelUp } from "./actions/growth.ts";
import { damage, heal } from "./actions/health.ts";
import { faceInjury, swapInjury, treat } from "./actions/injuries.ts";
import { finishProject, fitMod } from "./actions/projects.ts";
import { MAX_DAYS, passTime, rest } from "./actions/rest.ts";
import { type RevivalCost, revive } from "./actions/revive.ts";
import { awardTokens, rescue, spendTokens, TOKEN_RANGE } from "./actions/tokens.ts";
import { spendAction, stopSustaining } from "./actions/turns.ts";
import { attack, use, type UseOptions } from "./actions/use.ts";
import { CreatureModel, creatureOf } from "./data/actor/creature.ts";
import { CraftableModel, EquipmentModel } from "./data/item/base.ts";
import { ProjectModel } from "./data/item/crafting.ts";
import { terraEffectOf } from "./data/item/effect.ts";
import { ModModel } from "./data/item/equipment.ts";
import { InjuryModel, PerkModel, RaceModel, SpellModel } from "./data/item/traits.ts";
import { type Usable, usableOf } from "./data/item/usable.ts";
import {
  AMOUNT_RANGE,
  DICE_RANGE,
  readAilment,
  readDamageType,
  readPair,
  readSkill,
  readStat,
  readThreshold,
  THRESHOLD,
} from "./data/parsing.ts";
import { growth } from "./data/settings.ts";
import { EXCEPTIONS } from "./rules/book.ts";
import { chance } from "./rules/check.ts";
import { CRAFTING_STATS } from "./rules/crafting.ts";
import { INJURIES, TREATMENTS } from "./rules/injury.ts";
import { type Choices, requireFewDice } from "./rules/plan.ts";
import { RESTS } from "./rules/rest.ts";
import { LIFE_STATES, MOST_STAGES, poolName, POOLS, QUALITIES } from "./rules/state.ts";
import { STATS } from "./rules/stats.ts";
import { RESCUES } from "./rules/tokens.ts";
import { ACTIONS } from "./rules/turn.ts";

const creaturesOf = (raw: unknown): CreatureModel[] => distinct(listOf(raw ?? []).map(creatureOf));
const injuryOf = (raw: unknown): InjuryModel => modelOf(InjuryModel, raw, i18nText("TM.Wanted.injury"));
const equipmentOf = (raw: unknown): EquipmentModel => modelOf(EquipmentModel, raw, i18nText("TM.Wanted.equipment"));

const readTokens = (raw: unknown): number => readInteger(raw, i18nText("TM.Actor.FIELDS.tokens.label"), TOKEN_RANGE);

const readDice = (label: string) => (raw: unknown) =>
  readIntegerOr(0, typeof raw === "boolean" ? Number(raw) : raw, i18nText(label), DICE_RANGE);

function readSwitches(raw: unknown = {}): Choices["switched"] {
  if (!isRecord(raw)) refuse("KERNEL.Refused.options", { names: "switched" });
  return recordOf(Object.keys(raw), (key) => readFlag(raw[key], key));
}

const DICE = {
  advantage: readDice("TM.Check.advantage"),
  disadvantage: readDice("TM.Check.disadvantage"),
  switched: readSwitches,
  boost: (raw: unknown) => readFlag(raw, i18nText("TM.Actor.FIELDS.tokens.label")),
};

const WORK = {
  stat: ifGiven((raw) => readKey(raw, "TM.Check.stat", CRAFTING_STATS, "TM.Stat")),
  skill: readSkill,
  ...DICE,
};

function readCheck(raw: unknown): CheckOptions {
  const readCard = (card: unknown): ChatMessage =>
    card instanceof ChatMessage && card.type === "check" ? requireCard(card).parent : refuse("KERNEL.Refused.notACard");
  const asGiven = (value: unknown): unknown => value;
  const { stat, skill, ...rest } = readEach(raw, {
    stat: asGiven,
    skill: asGiven,
    threshold: readThreshold,
    opposes: ifGiven(readCard),
    ...DICE,
  });
  return { ...readPair(stat, skill), ...rest };
}

function readUse(given: unknown, options: unknown): [Usable[], UseOptions] {
  const items = listOf(given).map(usableOf);
  const { targets, at, ...choices } = readEach(options, {
    ...AIM_OPTIONS,
    threshold: readThreshold,
    ...flagReaders("air", "water", "settle"),
    extraMp: (raw) => (isBlank(raw) ? 0 : readInteger(raw, i18nText("TM.Strike.extraMp"), AMOUNT_RANGE)),
    ...DICE,
  });
  return [items, { ...choices, ...readAim(items[0], { targets, at }, CreatureModel, creatureOf) }];
}

const poolReaders = (max: number) =>
  recordOf(POOLS, (pool) => (raw: unknown) => readIntegerOr(0, raw, poolName(pool), { min: 0, max }));

function readRevivalCost(raw: unknown): RevivalCost {
  const { donors, payer } = readOptions(raw, ["donors", "payer"]);
  if (Boolean(donors) === Boolean(payer)) refuse("TM.Refused.donorsOrPayer");
  if (payer) return { payer: creatureOf(payer) };
  return {
    donors: listOf(donors).map((donor) =>
      readEach(donor, { actor: creatureOf, ...poolReaders(EXCEPTIONS.revivalPoints.max) }),
    ),
  };
}

const itemsOf =
  <Instance>(kind: ModelOf<Instance>, wanted: string) =>
  (raw: unknown): Instance[] =>
    listOf(raw ?? []).map((item) => modelOf(kind, item, i18nText(wanted)));

/** Amounts by name, or a list of names in which each counts for 1. */
function readPoints(raw: unknown, readName: (name: unknown) => string): Record<string, number> {
  const entries =
    isRecord(raw) && !(raw instanceof Set) ? Object.entries(raw) : listOf(raw ?? []).map((name) => [name, 1] as const);
  const points: Record<string, number> = {};
  for (const [name, amount] of entries)
    points[readName(name)] =
      (points[readName(name)] ?? 0) + readInteger(amount, normalize(name), { min: 0, max: LIMITS.stat });
  return points;
}

const growthReaders = (leftOut: number) => ({
  stats: (raw: unknown) => ({ ...recordOf(STATS, () => leftOut), ...readPoints(raw, readStat) }),
  skills: (raw: unknown) =>
    readPoints(raw, (name) => readSkill(name) || refuse("KERNEL.Refused.empty", { label: i18nText("TM.Check.skill") })),
  perks: itemsOf(PerkModel, "TYPES.Item.perk"),
  spells: itemsOf(SpellModel, "TYPES.Item.spell"),
});

const odds = query((options: unknown): number => {
  const wide = { min: -LIMITS.pool, max: LIMITS.pool };
  const { bonus, dice, threshold } = readEach(options, {
    bonus: (raw) => readIntegerOr(0, raw, i18nText("TM.Check.bonus"), wide),
    dice: (raw) => readIntegerOr(0, raw, i18nText("TM.Check.dice"), wide),
    threshold: (raw) => readThreshold(raw) ?? refuse("KERNEL.Refused.empty", { label: THRESHOLD.label }),
  });
  requireFewDice(dice);
  return chance(bonus, dice, threshold);
});

export const forecaster: Forecaster = async () => (await import("./actions/fighters.ts")).forecastRules;

export const api = {
  odds,
  ...forecastsForMacros(forecaster, creatureOf),
  makeFoe: makeFoeForMacros("terraMagia"),
  ...turnsForMacros(creatureOf),
  check: forMacros(check, (actor, options) => [creatureOf(actor), readCheck(options)]),
  use: forMacros(use, readUse),
  attack: forMacros(attack, readUse),
  damage: forMacros(damage, (actor, amount, options) => [
    creatureOf(actor),
    readInteger(amount, i18nText("TM.Item.FIELDS.damage.label"), AMOUNT_RANGE),
    readEach(options, { type: readDamageType, direct: (raw) => readFlag(raw, i18nText("TM.Strike.direct")) }),
  ]),
  heal: forMacros(heal, (actor, amounts) => [
    creatureOf(actor),
    readEach(readSomeOptions(amounts, POOLS), poolReaders(LIMITS.pool)),
  ]),
  afflict: forMacros(afflict, (actor, ailment, severity, options) => [
    creatureOf(actor),
    readAilment(ailment),
    readInteger(severity, i18nText("TM.Item.FIELDS.severity.label"), SEVERITY_RANGE),
    readEach(options, { resist: (raw) => readFlag(raw, i18nText("TM.Ail.resist")), ...DICE }),
  ]),
  staunch: forMacros(staunch, (healer, patient, options) => [
    creatureOf(healer),
    creatureOf(patient),
    readEach(options, { threshold: readThreshold, ...DICE }),
  ]),
  spendAction: forMacros(spendAction, (actor, kind) => [
    creatureOf(actor),
    readKey(kind, "TM.Item.FIELDS.action.label", ACTIONS, "TM.Action"),
  ]),
  stopSustaining: forMacros(stopSustaining, (actor, id) => [creatureOf(actor), oneLine(id)]),

  callForDeathCheck: forMacros(callForDeathCheck, (actor) => [creatureOf(actor)]),
  deathCheck: forMacros(deathCheck, (actor, options) => [
    creatureOf(actor),
    readEach(options, { ...flagReaders("calledFor"), ...DICE }),
  ]),
  willUp: forMacros(willUp, (actor, options) => [creatureOf(actor), readEach(options, DICE)]),
  firstAid: forMacros(firstAid, (healer, patient, options) => [
    creatureOf(healer),
    creatureOf(patient),
    readEach(options, DICE),
  ]),
  rescue: forMacros(rescue, (actor, kind) => [
    creatureOf(actor),
    readKey(kind, "TM.Actor.FIELDS.tokens.label", RESCUES, "TM.Rescue"),
  ]),
  setLife: forMacros(setLife, (actor, life, options) => [
    creatureOf(actor),
    readKey(life, "TM.Actor.FIELDS.life.label", LIFE_STATES, "TM.Life"),
    readEach(options, {
      stage: ifGiven((raw) =>
        readInteger(raw, i18nText("TM.Actor.FIELDS.life.stage.label"), { min: 1, max: MOST_STAGES }),
      ),
    }),
  ]),
  revive: forMacros(revive, (actor, cost) => [creatureOf(actor), readRevivalCost(cost)]),

  faceInjury: forMacros(faceInjury, (injury, options) => [injuryOf(injury), readEach(options, DICE)]),
  shakeOff: forMacros(shakeOff, (effect, options) => [terraEffectOf(effect), readEach(options, DICE)]),
  treat: forMacros(treat, (injury, method, options) => [
    injuryOf(injury),
    readKey(method, "TM.Treat.method", TREATMENTS, "TM.Treatment"),
    readEach(options, { by: ifGiven(creatureOf), ...DICE }),
  ]),
  swapInjury: forMacros(swapInjury, (injury, key) => [
    injuryOf(injury),
    readKey(key, "TYPES.Item.injury", INJURIES, "TM.Injury"),
  ]),

  rest: forMacros(rest, (actors, kind, options) => [
    creaturesOf(actors),
    readKey(kind, "TM.Rest.title", RESTS, "TM.Rest.Kind"),
    readEach(options, {
      // A GM who passes a list rests the party.
      clock: (raw) => readFlag(raw ?? (game.user.isGM && isList(actors)), i18nText("TM.Rest.clock")),
      unarmored: creaturesOf,
    }),
  ]),
  passTime: forMacros(passTime, (options) => [
    readEach(options, {
      ...recordOf(
        ["days", "hours", "minutes"],
        (unit) => (raw: unknown) => readIntegerOr(0, raw, i18nText(`TM.Time.${unit}`), { min: 0, max: MAX_DAYS }),
      ),
      resting: creaturesOf,
    }),
  ]),
  create: forMacros(create, (actor, options) => [
    creatureOf(actor),
    readEach(options, {
      name: ifGiven(readName),
      img: ifGiven(oneLine),
      race: (raw) =>
        raw instanceof Item
          ? modelOf(RaceModel, raw, i18nText("TYPES.Item.race"))
          : oneLine(raw ?? creatureOf(actor).race),
      ...growthReaders(growth.get().lowestStat),
      equipment: itemsOf(CraftableModel, "TM.Wanted.made"),
    }),
  ]),
  levelUp: forMacros(levelUp, (actor, options) => [creatureOf(actor), readEach(options, growthReaders(0))]),
  awardXp: forMacros(awardXp, (actors, amount) => [
    creaturesOf(actors),
    readInteger(amount, i18nText("TM.Actor.FIELDS.xp.label"), { min: 1, max: LIMITS.money }),
  ]),
  awardLevel: forMacros(awardLevel, (actors) => [creaturesOf(actors)]),
  awardTokens: forMacros(awardTokens, (actors, amount) => [creaturesOf(actors), ifGiven(readTokens)(amount) ?? 1]),
  spendTokens: forMacros(spendTokens, (actor, cost, reason) => [creatureOf(actor), readTokens(cost), oneLine(reason)]),

  buyMaterials: forMacros(buyMaterials, (actor, worth) => [
    creatureOf(actor),
    readInteger(worth, i18nText("KERNEL.amount"), { min: 1, max: LIMITS.money }),
  ]),
  buyBlueprint: forMacros(buyBlueprint, (actor, item, options) => [
    creatureOf(actor),
    craftableOf(item),
    readEach(options, flagReaders("free")),
  ]),
  drawBlueprint: forMacros(drawBlueprint, (actor, item, options) => [
    creatureOf(actor),
    craftableOf(item),
    readEach(options, WORK),
  ]),
  craft: forMacros(craft, (blueprint, options) => [
    blueprintOf(blueprint),
    readEach(options, {
      quality: ifGiven((raw) => readKey(raw, "TM.Craft.quality", QUALITIES, "TM.Quality")),
      mod: ifGiven(blueprintOf),
      onto: ifGiven(equipmentOf),
      ...flagReaders("buy"),
      ...WORK,
    }),
  ]),
  finishProject: forMacros(finishProject, (project) => [modelOf(ProjectModel, project, i18nText("TM.Wanted.project"))]),
  fitMod: forMacros(fitMod, (mod, item) => [modelOf(ModModel, mod, i18nText("TM.Wanted.mod")), equipmentOf(item)]),
  salvage: forMacros(salvage, (item, options) => [craftableOf(item), readEach(options, WORK)]),
};
