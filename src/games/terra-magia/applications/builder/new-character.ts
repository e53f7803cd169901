import type { ChoiceCard, Form } from "../../../../kernel/applications/index.ts";
import { PhysicalModel, plain, unsavedActor } from "../../../../kernel/data/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import {
  askForItems,
  askIdentity,
  askToBuild,
  choicesOf,
  itemChoice,
  showBudget,
  type Steps,
} from "../../../../kernel/features/builder/index.ts";
import {
  catchRefusal,
  commaList,
  i18nText,
  oneLine,
  present,
  recordOf,
  Refusal,
  refuse,
  slug,
  sum,
} from "../../../../kernel/rules/index.ts";
import { dataOf, iconPath, localize, packId } from "../../../../kernel/utils/index.ts";
import { asStartingGear, create, type NewCharacter } from "../../actions/growth.ts";
import { type CreatureModel, creatureOf, ownerOf } from "../../data/actor/creature.ts";
import { PerkModel, RaceModel, SpellModel } from "../../data/item/traits.ts";
import { meansOfItem } from "../../data/item/usable.ts";
import { growth, skills } from "../../data/settings.ts";
import { chance } from "../../rules/check.ts";
import { BUDGETS, suggestedRanks, suggestedStats } from "../../rules/growth.ts";
import { poolName, POOLS } from "../../rules/state.ts";
import { STATS } from "../../rules/stats.ts";
import { PLAIN, planAttack } from "../../rules/usage.ts";
import { readyItems } from "../sheets/uses.ts";
import { CALLINGS, PORTRAITS, suggestedUuids } from "./callings.ts";
import { askRanks, askStats, askToLearn, learnableBy } from "./fields.ts";

const NO_STATS = recordOf(STATS, () => 0);

function askRace(form: Form, creature: CreatureModel, races: RaceModel[]): RaceModel | string {
  form.note(i18nText("TM.Growth.raceHint"));
  const cards = races.map((race) => itemChoice(race));
  const other = { id: "other", label: localize("TM.Growth.otherRace"), img: iconPath("three-friends") };
  const usual = creature.raceName
    ? (races.find(({ name }) => slug(name) === slug(creature.raceName))?.parent.uuid ?? other.id)
    : (races.find(({ id }) => id === packId("human"))?.parent.uuid ?? other.id);
  const uuid = form.card("race", [...cards, other], usual);
  return (
    races.find(({ parent }) => parent.uuid === uuid) ??
    oneLine(form.text("typedRace", creature.label("race"), creature.raceName, { wide: true }))
  );
}

/** As many of a calling's items as the table's gold buys. */
function affordable(uuids: string[], items: PhysicalModel[]): string[] {
  let left = growth.get().gold;
  return uuids.filter((uuid) => {
    const worth = items.find(({ parent }) => parent.uuid === uuid)?.worth ?? Infinity;
    return worth <= left && (left -= worth) >= 0;
  });
}

/** The character as they would be, for their numbers to be worked out by the usual rules. */
function trialOf(
  { parent, stored }: CreatureModel,
  { stats, skills: ranks, race, perks, spells, equipment }: NewCharacter,
): CreatureModel {
  const known = [race, ...perks, ...spells]
    .filter((one) => typeof one !== "string")
    .map((item) => ({ item, system: {} }));
  const items = [...known, ...asStartingGear(equipment)].map(({ item, system }) => ({
    ...dataOf(item.parent),
    _id: foundry.utils.randomID(),
    system: { ...item.stored, ...system },
  }));
  const system = {
    ...stored,
    stats: recordOf(STATS, (stat) => ({ value: stats[stat] })),
    skills: recordOf(Object.keys(ranks), (key) => ({ rank: ranks[key] })),
  };
  return creatureOf(unsavedActor({ name: parent.name, type: parent.type, system, items }));
}

function summarize(steps: Steps, trial: CreatureModel): void {
  const attacks = readyItems(trial)
    .filter((item) => item.usage.roll === "attack" && item.id)
    .flatMap((item) => {
      const plan = catchRefusal(() => planAttack(plain(ownerOf(item)), meansOfItem(item), [], PLAIN));
      return plan instanceof Refusal
        ? []
        : i18nText("TM.Growth.hits", {
            name: item.name,
            chance: percent(chance(plan.bonus, plan.net, plan.threshold ?? 0)),
          });
    });
  const picks = [...trial.itemsOf(PerkModel), ...trial.itemsOf(SpellModel)].map(({ name }) => name);
  steps.summarize(
    [
      ...POOLS.map((pool) => ({ value: trial[pool].max, label: poolName(pool) })),
      { value: trial.armorRating, label: i18nText("TM.Sheet.armor") },
    ],
    present([commaList(picks), ...attacks]),
  );
}

export async function buildCharacter(creature: CreatureModel): Promise<void> {
  const [races, learnable, goods] = await Promise.all([
    choicesOf(RaceModel, ["race"]),
    learnableBy(creature),
    choicesOf(PhysicalModel, ["weapon", "armor", "gear"]),
  ]);
  return askToBuild(creature, (form, steps) => {
    const table = growth.get();
    const race = steps.add(creature.label("race"), () => askRace(form, creature, races));
    const { key, calling, stats } = steps.add(i18nText("TM.Growth.Step.stats"), () => {
      form.heading(i18nText("TM.Growth.spread"));
      const cards = Object.entries(CALLINGS).map(([id, { img }]) => ({
        id,
        img,
        label: localize(`TM.Calling.${id}`),
        narrow: true,
      }));
      const id = form.card("calling", cards, "fighter");
      const chosen = CALLINGS[id] ?? refuse("KERNEL.Refused.nothingChosen");
      form.heading(i18nText("TM.Growth.Step.stats"));
      const values = askStats(form, id, NO_STATS, suggestedStats(chosen.stats, table), {
        min: table.lowestStat,
        max: table.statCap,
      });
      showBudget(form, BUDGETS.stats, sum(Object.values(values)), table.statPoints);
      return { key: id, calling: chosen, stats: values };
    });
    const ranks = steps.add(i18nText("TM.Setting.skills"), () => {
      const suggested = suggestedRanks([...new Set([...calling.skills, ...skills().map((skill) => skill.key)])], table);
      const values = askRanks(
        form,
        `${key}.skills`,
        stats,
        () => 0,
        (skill) => suggested[skill] ?? 0,
        table.rankCap,
      );
      showBudget(form, BUDGETS.skills, sum(Object.values(values)), table.ranks);
      return values;
    });
    const learner = { stats, level: creature.level, held: creature.itemsOf(PerkModel) };
    const learned = askToLearn(
      form,
      steps,
      key,
      learnable,
      learner,
      table.picks,
      suggestedUuids(calling, "perks", "spells").slice(0, table.picks),
    );
    const equipment = steps.add(i18nText("TM.Growth.Step.equipment"), () => {
      const items = goods.filter(({ worth }) => worth > 0 && worth <= table.gold);
      const card = (item: PhysicalModel): ChoiceCard =>
        itemChoice(item, i18nText("TM.Party.gold", { gold: item.worth }));
      const chosen = askForItems(form, {
        name: `${key}.equipment`,
        items,
        card,
        suggested: affordable(suggestedUuids(calling, "equipment"), items),
      });
      showBudget(form, creature.label("gold"), sum(chosen.map(({ worth }) => worth)), table.gold, { isKept: true });
      return chosen;
    });
    const identity = steps.add(i18nText("KERNEL.Builder.identity"), () => askIdentity(form, creature, PORTRAITS));
    const choices = { race, stats, skills: ranks, ...learned, equipment, ...identity };
    summarize(steps, trialOf(creature, choices));
    return () => create(creature, choices);
  });
}
