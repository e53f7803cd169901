import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { companionsOf, targeted, userTargets } from "../../../../kernel/canvas/index.ts";
import { areaOf, current, modelsIn, type Target } from "../../../../kernel/data/index.ts";
import {
  Aiming,
  askTogether,
  askWhichOf,
  askWhichTarget,
  askWhomToHelp,
  knownTargets,
  listTargets,
  previewItem,
  previewOf,
  showDistances,
} from "../../../../kernel/dialogs/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import { trapTargets } from "../../../../kernel/features/party/index.ts";
import { dealOut, i18nText, LIMITS, workedOut } from "../../../../kernel/rules/index.ts";
import { actorRef, isUnknownToPlayers, nameOf, observes } from "../../../../kernel/utils/index.ts";
import { bonusAlone, useAlone } from "../../actions/hazard.ts";
import {
  checkOf,
  damageFormula,
  dealsFire,
  doesAnything,
  helpsOneTarget,
  isHarmful,
  openings,
  PLAIN,
  planAttack,
  type StrikeChoices,
  type Usable,
  weaponOf,
} from "../../actions/plan-attack.ts";
import { attack, payFor, use } from "../../actions/roll-attack.ts";
import { CreatureModel, ownerOf } from "../../data/actor/creature.ts";
import { damageText } from "../../data/item/describe.ts";
import { WeaponModel } from "../../data/item/equipment.ts";
import { canAct } from "../../rules/ailments.ts";
import { attackThreshold } from "../../rules/attack.ts";
import { chance } from "../../rules/check.ts";
import { askDice, askSwitches, askThreshold, showOdds } from "./check.ts";

/** Each other selected token attacks with its own copy of the weapon, or else with the first that it holds. */
function companionWeapons(weapon: WeaponModel): WeaponModel[] {
  return companionsOf(CreatureModel, ownerOf(weapon))
    .filter(
      (other) =>
        canAct(other.state()) &&
        !targeted(CreatureModel).includes(other) &&
        isUnknownToPlayers(other.parent) === isUnknownToPlayers(ownerOf(weapon).parent),
    )
    .flatMap(
      (other) =>
        other.itemsOf(WeaponModel).find(({ name }) => name === weapon.name) ??
        other.itemsOf(WeaponModel).find(({ equipped }) => equipped) ??
        [],
    );
}

function askAttackRoll(form: Form, item: Usable, targets: CreatureModel[], tokens: boolean): StrikeChoices {
  const usual = checkOf(item, PLAIN);
  const threshold =
    game.user.isGM || item.usage.roll === "check"
      ? askThreshold(
          form,
          usual.threshold,
          false,
          i18nText(item.usage.roll === "attack" ? "TM.Strike.base" : "TM.Check.threshold"),
        )
      : null;
  const exposed = targets.flatMap((target) =>
    Object.entries(askSwitches(form, openings(target, usual, ownerOf(item)), nameOf(target))),
  );
  const choices = askDice(form, ownerOf(item), usual, { weapon: weaponOf(item), tokens });
  return { ...PLAIN, ...choices, threshold, switched: { ...choices.switched, ...Object.fromEntries(exposed) } };
}

/** A target's threshold and the odds against it are shown only to those who may observe it. */
function showTargets(form: Form, item: Usable, targets: CreatureModel[], choices: StrikeChoices): void {
  const plan = planAttack(item, targets, choices);
  const base = plan.threshold ?? 0;
  const thresholds = targets.map((target) => {
    if (item.usage.roll === "check") return base;
    return observes(actorRef(target.parent)) ? attackThreshold(base, target.armorRating, plan.penetration) : null;
  });
  const isOneChance = new Set(thresholds).size === 1 && !plan.extraDice.some(Boolean);
  const shared = isOneChance ? (thresholds[0] ?? null) : null;
  showOdds(form, plan, targets.length ? shared : base);
  const lines = targets.map((target, index) => {
    const name = actorRef(target.parent);
    const threshold = thresholds[index] ?? null;
    return threshold === null
      ? i18nText("KERNEL.target", { name })
      : i18nText("TM.Strike.odds", {
          name,
          threshold,
          chance: percent(chance(plan.bonus, plan.net + (plan.extraDice[index] ?? 0), threshold)),
        });
  });
  form.preview(lines);
}

function showPairs(form: Form, items: Usable[], targets: CreatureModel[]): void {
  const pairs = dealOut(items.length, targets).map((own, index) => ({ item: items[index], own }));
  form.preview(
    pairs.flatMap(({ item, own }) =>
      item && own.length
        ? i18nText("TM.Strike.pair", {
            name: nameOf(ownerOf(item)),
            weapon: item.name,
            targets: own.map(nameOf).join(", "),
          })
        : [],
    ),
  );
}

/** A GM springs an item that nobody holds. */
export function askToUseAlone(item: Usable, skip: boolean, chosen?: Target<CreatureModel>[]): Promise<void> {
  const aiming = new Aiming(CreatureModel);
  return askThen({ ...ROLL, confirm: i18nText("KERNEL.use"), title: item.name, skip }, (form) => {
    const range = { min: -LIMITS.stat, max: LIMITS.stat };
    const bonus =
      item.usage.roll === "attack"
        ? form.integer("bonus", i18nText("TM.Item.FIELDS.bonus.label"), range, bonusAlone(item))
        : 0;
    const aim = (chosen ? undefined : aiming.ask(form, item)) ?? {
      targets: askWhichOf(form, chosen ?? trapTargets(CreatureModel)),
    };
    previewItem(form, item);
    return () => useAlone(item, aim, bonus);
  });
}

export function askToUse(opened: Usable, skip: boolean): Promise<void> {
  const aiming = new Aiming(CreatureModel);
  return askThen(
    {
      ...ROLL,
      confirm: i18nText(opened.usage.roll ? "KERNEL.roll" : "KERNEL.use"),
      title: opened.name,
      skip,
      template: "terra-magia/dialogs/attack",
    },
    (form) => {
      const item = current(opened);
      const { roll, damageType } = item.usage;
      const isHelpful = doesAnything(item) && !isHarmful(item);
      const inArea = aiming.ask(form, item, isHelpful);
      const others = item instanceof WeaponModel && !inArea ? companionWeapons(item) : [];
      const together = askTogether(form, others.map(ownerOf));
      const aimed = inArea ? knownTargets(inArea.targets) : userTargets(CreatureModel);
      const marked = isHelpful && !inArea ? askWhomToHelp(form, ownerOf(item), aimed) : aimed;
      const targets = helpsOneTarget(item) ? askWhichTarget(form, marked) : marked;
      const items = together ? [item, ...others] : [item];
      const choices = roll ? askAttackRoll(form, item, modelsIn(targets), !together) : { ...PLAIN };
      if (dealsFire(item))
        form.section("fire", () => {
          choices.air = form.check("air", i18nText("TM.Strike.air"));
          choices.water = form.check("water", i18nText("TM.Strike.water"));
        });

      if (roll) showTargets(form, item, dealOut(items.length, modelsIn(targets))[0] ?? [], choices);
      else if (!inArea) listTargets(form, targets);
      if (!inArea) showDistances(form, ownerOf(item), areaOf(item) ? null : item.usage.range, targets);
      if (together) showPairs(form, items, modelsIn(targets));
      const damage = damageFormula(item, choices);
      if (!(item instanceof WeaponModel)) previewItem(form, item);
      form.preview([
        ...(damage ? [damageText(workedOut(damage), damageType)] : []),
        ...(targets.length || inArea || !doesAnything(item) ? [] : [i18nText("TM.Strike.noTarget")]),
      ]);
      previewOf(form, (transaction) => {
        for (const one of items) payFor(transaction, one, choices);
      });
      return () => (item instanceof WeaponModel ? attack : use)(items, { ...choices, targets, ...inArea });
    },
  );
}
