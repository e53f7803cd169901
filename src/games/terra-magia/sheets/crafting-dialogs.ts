import { previewOf } from "../../../kernel/chat/preview.ts";
import { catalogue } from "../../../kernel/documents/packs.ts";
import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { label, named, words } from "../../../kernel/language.ts";
import { percent } from "../../../kernel/rolls/odds-chart.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { Refusal, tried } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import {
  betterStat,
  buyBlueprint,
  buyMaterials,
  drawBlueprint,
  madeOf,
  readWork,
  requireAtHand,
  requireNoBlueprint,
} from "../actions/blueprints.ts";
import { craft, planCraft, salvage } from "../actions/craft.ts";
import { fitMod, isSpokenFor } from "../actions/projects.ts";
import { type Being, ownerOf } from "../models/being.ts";
import type { ModModel } from "../models/equipment.ts";
import { EquipmentModel, MadeModel } from "../models/item.ts";
import { skillOptions } from "../models/settings.ts";
import { BlueprintModel } from "../models/workshop.ts";
import { planCheck } from "../rolls/plan.ts";
import { chance, THRESHOLDS } from "../rules/check.ts";
import * as rules from "../rules/crafting.ts";
import { QUALITIES } from "../rules/state.ts";
import { askSettled } from "./check-dialog.ts";

function askWork(form: Form, being: Being): { stat: string; skill: string } {
  return {
    stat: form.select("stat", phrase("TM.Check.stat"), named(rules.CRAFTING_STATS, "TM.Stat"), betterStat(being)),
    skill: form.select("skill", phrase("TM.Check.skill"), skillOptions()),
  };
}

const freeHosts = (being: Being): EquipmentModel[] =>
  being.itemsOf(EquipmentModel).filter((item) => item.quantity && !isSpokenFor(item));

export async function askForBlueprint(being: Being, chosen?: MadeModel): Promise<void> {
  const items = chosen
    ? []
    : [...being.itemsOf(MadeModel), ...(await catalogue(["weapon", "armor", "gear", "mod"])).map(madeOf)];
  const caption = ({ name, price, parent }: MadeModel): string =>
    words(parent.actor ? "TM.Craft.carried" : "TM.Craft.listed", {
      name,
      price,
      type: label(`TYPES.Item.${parent.type}`),
    });
  return askThen(
    { title: phrase("TM.Craft.getBlueprint"), icon: "compass-drafting", confirm: phrase("TM.Craft.getBlueprint") },
    (form) => {
      const item = chosen ?? form.pick("item", phrase("TM.Craft.ofItem"), items, caption, phrase("TM.Refused.noItems"));
      const price = rules.blueprintPrice(item.price);
      const ways = {
        buy: words("TM.Craft.buyFor", { price }),
        draw: words("TM.Craft.draw"),
        ...(game.user.isGM && { free: words("TM.Craft.free") }),
      };
      const way = form.select("way", phrase("TM.Treat.method"), ways as Record<string, string>, "buy", { wide: true });
      requireNoBlueprint(being, item);
      if (way === "draw") {
        requireAtHand(being, item);
        const work = askWork(form, being);
        const choices = askSettled(form, being, readWork(being, work, THRESHOLDS.average));
        return () => drawBlueprint(being.parent, item.parent, { ...work, ...choices });
      }
      form.preview(
        [
          phrase("TM.Tag.materials", { cost: rules.materialCost(item.price) }),
          phrase("TM.Tag.threshold", { threshold: rules.craftThreshold(item.level) }),
        ],
        item.name,
      );
      previewOf(form, (transaction) => changeCount(transaction, being, way === "free" ? 0 : -price));
      return () => buyBlueprint(being.parent, item.parent, { free: way === "free" });
    },
  );
}

export function askToBuyMaterials(being: Being): Promise<void> {
  return askThen(
    { title: phrase("TM.Craft.buyMaterials"), icon: "cubes", confirm: phrase("TM.Craft.buyMaterials") },
    (form) => {
      form.note(phrase("TM.Craft.shopsSell"));
      const amount = form.whole("amount", phrase("TM.Craft.worth"), { min: 1, max: LIMITS.money }, 50);
      previewOf(form, (transaction) => {
        changeCount(transaction, being, -amount);
        changeCount(transaction, being, amount, "materials.average");
      });
      return () => buyMaterials(being.parent, amount);
    },
  );
}

/** A mod's blueprint asks what it goes on, and an item's asks whether a mod goes with it. */
function askPartner(form: Form, blueprint: BlueprintModel): { onto?: Item | undefined; mod?: Item | undefined } {
  const being = ownerOf(blueprint);
  const partners = blueprint.isForMod
    ? freeHosts(being)
    : being.itemsOf(BlueprintModel).filter(({ isForMod }) => isForMod);
  const key = blueprint.isForMod ? "onto" : "mod";
  if (!partners.length) return {};
  const options = {
    "": words(`TM.Craft.Without.${key}`),
    ...Object.fromEntries(
      partners.map((item) => [item.id, item instanceof BlueprintModel ? item.design.name : item.name]),
    ),
  };
  const id = form.select<string>(key, phrase(`TM.Craft.${key}`), options, blueprint.isForMod ? partners[0]?.id : "", {
    wide: true,
  });
  return { [key]: being.parent.items.get(id) };
}

/** With too few materials there is no mix, and the dialog goes on to say so. */
function usualMix(blueprint: BlueprintModel, partner: ReturnType<typeof askPartner>): rules.Materials {
  const plan = tried(() => planCraft(blueprint, partner));
  return plan instanceof Refusal ? ownerOf(blueprint).materials : plan.job.mix;
}

export function askToCraft(blueprint: BlueprintModel, skip: boolean): Promise<void> {
  const being = ownerOf(blueprint);
  return askThen({ ...ROLL, title: phrase("TM.Craft.crafting", { name: blueprint.design.name }), skip }, (form) => {
    const partner = askPartner(form, blueprint);
    const usual = rules.qualityOf(usualMix(blueprint, partner)) === "poor" ? "poor" : "average";
    const given = {
      ...partner,
      quality: form.select("quality", phrase("TM.Craft.quality"), named(QUALITIES, "TM.Quality"), usual, {
        wide: true,
        hint: words("TM.Craft.qualityHint"),
      }),
      ...askWork(form, being),
    };
    const { job, check } = planCraft(blueprint, given);
    const choices = askSettled(form, being, check);
    const used = QUALITIES.filter((quality) => job.mix[quality]).map((quality) =>
      phrase("TM.Craft.uses", { amount: job.mix[quality], label: being.labelAt(`materials.${quality}`) }),
    );
    form.preview([
      ...used,
      phrase("TM.Craft.takes", {
        most: duration(rules.craftSeconds(0)),
        least: duration(rules.craftSeconds(LIMITS.stat)),
      }),
      phrase("TM.Craft.risks", { lost: rules.worthOf(rules.lostOnFailure(job.mix)) }),
    ]);
    return () => craft(blueprint.parent, { ...given, ...choices });
  });
}

/** Salvage destroys, so it always asks. */
export function askToSalvage(item: MadeModel): Promise<void> {
  const being = ownerOf(item);
  return askThen(
    { title: phrase("TM.Craft.salvaging", { name: item.name }), icon: "recycle", confirm: phrase("TM.Craft.destroy") },
    (form) => {
      form.note(phrase("TM.Craft.usedUp", { name: item.name }));
      const work = askWork(form, being);
      const check = readWork(being, work, null);
      const choices = askSettled(form, being, check);
      const { bonus, net } = planCheck(being, { ...check, ...choices });
      form.preview(
        Object.values(THRESHOLDS).flatMap((total) => {
          const gained = rules.salvageYield(total, item.worth, item.salvageCap);
          return gained
            ? phrase("TM.Craft.yields", {
                total,
                chance: percent(chance(bonus, net, total)),
                amount: gained.amount,
                quality: phrase(`TM.Quality.${gained.quality}`),
              })
            : [];
        }),
      );
      return () => salvage(item.parent, { ...work, ...choices });
    },
  );
}

export function askToFit(mod: ModModel): Promise<void> {
  return askThen({ title: mod.name, icon: "screwdriver-wrench", confirm: phrase("TM.Craft.fit") }, (form) => {
    const host = form.pick(
      "host",
      phrase("TM.Craft.onto"),
      freeHosts(ownerOf(mod)),
      ({ name }) => name,
      phrase("TM.Refused.noHost"),
    );
    return () => fitMod(mod.parent, host.parent);
  });
}
