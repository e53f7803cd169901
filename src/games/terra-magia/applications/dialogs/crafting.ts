import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { current, fullSummary, type ItemModel, plain, requireIdentified } from "../../../../kernel/data/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import { catchRefusal, duration, i18nText, LIMITS, Refusal } from "../../../../kernel/rules/index.ts";
import { changeCount } from "../../../../kernel/transactions/index.ts";
import { catalogue, localize, localizedChoices, localizeIfKey } from "../../../../kernel/utils/index.ts";
import {
  betterStat,
  buyBlueprint,
  buyMaterials,
  craftableOf,
  drawBlueprint,
  requireAtHand,
  requireNoBlueprint,
  type Work,
  workCheck,
} from "../../actions/blueprints.ts";
import { costOfCraft, craft, type CraftOptions, planCraft, salvage } from "../../actions/craft.ts";
import { fitMod, hasModOrProject } from "../../actions/projects.ts";
import { type CreatureModel, ownerOf } from "../../data/actor/creature.ts";
import { CraftableModel, type EquipmentModel } from "../../data/item/base.ts";
import { BlueprintModel } from "../../data/item/crafting.ts";
import { ArmorModel, GearModel, type ModModel, WeaponModel } from "../../data/item/equipment.ts";
import { skillOptions } from "../../data/settings.ts";
import { chance, THRESHOLDS } from "../../rules/check.ts";
import { NO_CHOICES, planCheck } from "../../rules/plan.ts";
import { QUALITIES } from "../../rules/state.ts";
import { askSettled } from "./check.ts";
import * as rules from "../../rules/crafting.ts";

function askWork(form: Form, creature: CreatureModel): Work {
  return {
    ...NO_CHOICES,
    stat: form.select(
      "stat",
      i18nText("TM.Check.stat"),
      localizedChoices(rules.CRAFTING_STATS, "TM.Stat"),
      betterStat(creature),
    ),
    skill: form.select("skill", i18nText("TM.Check.skill"), skillOptions()),
  };
}

/** Weapons come first, and a mod would be wasted on what is used up. */
const freeHosts = (creature: CreatureModel): EquipmentModel[] =>
  [...creature.itemsOf(WeaponModel), ...creature.itemsOf(ArmorModel), ...creature.itemsOf(GearModel)].filter(
    (item) =>
      item.quantity &&
      !item.isUnidentified &&
      !hasModOrProject(item) &&
      !(item instanceof GearModel && item.consumable),
  );

export async function askForBlueprint(creature: CreatureModel, chosen?: CraftableModel): Promise<void> {
  const items = chosen
    ? []
    : [
        ...creature.itemsOf(CraftableModel),
        ...(await catalogue(["weapon", "armor", "gear", "mod"])).map(craftableOf),
      ].filter(({ isUnidentified }) => !isUnidentified);
  if (chosen) requireIdentified(chosen);
  const caption = ({ name, price, parent }: CraftableModel): string =>
    localize(parent.actor ? "TM.Craft.carried" : "TM.Craft.listed", {
      name,
      price,
      type: localizeIfKey(`TYPES.Item.${parent.type}`),
    });
  return askThen(
    { title: i18nText("TM.Craft.getBlueprint"), icon: "compass-drafting", confirm: i18nText("TM.Craft.getBlueprint") },
    (form) => {
      const item =
        chosen ?? form.pick("item", i18nText("TM.Craft.ofItem"), items, caption, i18nText("TM.Refused.noItems"));
      const price = rules.blueprintPrice(item.price, creature.state());
      const ways = {
        buy: localize("TM.Craft.buyFor", { price }),
        draw: localize("TM.Craft.draw"),
        ...(game.user.isGM && { free: localize("TM.Craft.free") }),
      };
      const way = form.select("way", i18nText("TM.Treat.method"), ways as Record<string, string>, "buy", {
        wide: true,
      });
      requireNoBlueprint(creature, item);
      if (way === "draw") {
        requireAtHand(creature, item);
        const work = askWork(form, creature);
        const choices = askSettled(form, creature, workCheck(creature, work, THRESHOLDS.average));
        return () => drawBlueprint(creature, item, { ...work, ...choices });
      }
      form.preview(
        [
          ...fullSummary(item).sentences,
          i18nText("TM.Tag.materials", { cost: rules.materialCost(item.price, creature.state()) }),
          i18nText("TM.Tag.threshold", { threshold: rules.craftThreshold(item.level) }),
        ],
        item.name,
      );
      previewOf(form, (transaction) => changeCount(transaction, creature, way === "free" ? 0 : -price));
      return () => buyBlueprint(creature, item, { free: way === "free" });
    },
  );
}

export function askToBuyMaterials(creature: CreatureModel): Promise<void> {
  return askThen(
    { title: i18nText("TM.Craft.buyMaterials"), icon: "cubes", confirm: i18nText("TM.Craft.buyMaterials") },
    (form) => {
      form.note(i18nText("TM.Craft.shopsSell"));
      const amount = form.integer("amount", i18nText("TM.Craft.worth"), { min: 1, max: LIMITS.money }, 50);
      previewOf(form, (transaction) => {
        changeCount(transaction, creature, -amount);
        changeCount(transaction, creature, amount, "materials.average");
      });
      return () => buyMaterials(creature, amount);
    },
  );
}

/** A mod's blueprint asks what it goes on, and an item's asks whether a mod goes with it. */
function askPartner(form: Form, blueprint: BlueprintModel): Pick<CraftOptions, "onto" | "mod"> {
  const creature = ownerOf(blueprint);
  function askFor<Partner extends ItemModel>(key: string, partners: Partner[], usual = ""): Partner | undefined {
    if (!partners.length) return undefined;
    const nameFor = (item: Partner): string => (item instanceof BlueprintModel ? item.design.name : item.name);
    const options = {
      "": localize(`TM.Craft.Without.${key}`),
      ...Object.fromEntries(partners.map((item) => [item.id, nameFor(item)])),
    };
    const id = form.select<string>(key, i18nText(`TM.Craft.${key}`), options, usual, { wide: true });
    return partners.find((item) => item.id === id);
  }
  const hosts = freeHosts(creature);
  const mods = creature.itemsOf(BlueprintModel).filter(({ isForMod }) => isForMod);
  return blueprint.isForMod ? { onto: askFor("onto", hosts, hosts[0]?.id) } : { mod: askFor("mod", mods) };
}

/** With too few materials there is no mix, and the dialog goes on to say so. */
function usualMix(blueprint: BlueprintModel, partner: ReturnType<typeof askPartner>): rules.Materials {
  const plan = catchRefusal(() => planCraft(blueprint, { ...NO_CHOICES, stat: undefined, skill: "", ...partner }));
  return plan instanceof Refusal ? ownerOf(blueprint).materials : plan.job.mix;
}

export function askToCraft(blueprint: BlueprintModel, skip: boolean): Promise<void> {
  const creature = ownerOf(blueprint);
  return askThen(
    {
      ...ROLL,
      title: i18nText("TM.Craft.crafting", { name: blueprint.design.name }),
      skip,
      template: "terra-magia/dialogs/craft",
    },
    (form) => {
      const partner = askPartner(form, blueprint);
      const usual = rules.qualityOf(usualMix(blueprint, partner)) === "poor" ? "poor" : "average";
      const given = {
        ...partner,
        quality: form.select(
          "quality",
          i18nText("TM.Craft.quality"),
          localizedChoices(QUALITIES, "TM.Quality"),
          usual,
          {
            wide: true,
            hint: localize("TM.Craft.qualityHint"),
          },
        ),
        ...askWork(form, creature),
      };
      const short = rules.shortfall(current(creature).materials, costOfCraft(blueprint, partner.mod), given.quality);
      form.needsAnswer ||= short > 0;
      const buy = short > 0 && form.check("buy", i18nText("TM.Craft.buyShort", { gold: short }), true);
      const { job, check } = planCraft(current(blueprint), { ...given, buy });
      const choices = askSettled(form, creature, check);
      const used = QUALITIES.filter((quality) => job.mix[quality]).map((quality) =>
        i18nText("TM.Craft.uses", { amount: job.mix[quality], label: creature.labelAt(`materials.${quality}`) }),
      );
      form.preview([
        ...used,
        i18nText("TM.Craft.takes", {
          most: duration(rules.craftSeconds(0, creature.state())),
          least: duration(rules.craftSeconds(LIMITS.stat)),
        }),
        i18nText("TM.Craft.risks", { lost: rules.worthOf(rules.lostOnFailure(job.mix, creature.state())) }),
      ]);
      return () => craft(blueprint, { ...given, ...choices, buy });
    },
  );
}

/** Salvage destroys, so it always asks. */
export function askToSalvage(item: CraftableModel): Promise<void> {
  requireIdentified(item);
  const creature = ownerOf(item);
  return askThen(
    {
      title: i18nText("TM.Craft.salvaging", { name: item.name }),
      icon: "recycle",
      confirm: i18nText("TM.Craft.destroy"),
    },
    (form) => {
      form.note(i18nText("TM.Craft.usedUp", { name: item.name }));
      const work = askWork(form, creature);
      const check = workCheck(creature, work, null);
      const choices = askSettled(form, creature, check);
      const { bonus, net } = planCheck(plain(creature), { ...check, ...choices });
      form.preview(
        Object.values(THRESHOLDS).flatMap((total) => {
          const gained = rules.salvageYield(total, item.worth, item.salvageCap);
          return gained
            ? i18nText("TM.Craft.yields", {
                total,
                chance: percent(chance(bonus, net, total)),
                amount: gained.amount,
                quality: i18nText(`TM.Quality.${gained.quality}`),
              })
            : [];
        }),
      );
      return () => salvage(item, { ...work, ...choices });
    },
  );
}

export function askToFit(mod: ModModel): Promise<void> {
  requireIdentified(mod);
  return askThen({ title: mod.name, icon: "screwdriver-wrench", confirm: i18nText("TM.Craft.fit") }, (form) => {
    const host = form.pick(
      "host",
      i18nText("TM.Craft.onto"),
      freeHosts(ownerOf(mod)),
      ({ name }) => name,
      i18nText("TM.Refused.noHost"),
    );
    return () => fitMod(mod, host);
  });
}
