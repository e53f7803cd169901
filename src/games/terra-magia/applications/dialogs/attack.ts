import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { type Aim, companionsOf, targeted, userTargets } from "../../../../kernel/canvas/index.ts";
import {
  areaOf,
  current,
  modelsIn,
  plain,
  plainAsKnown,
  plainAsSeen,
  type Target,
} from "../../../../kernel/data/index.ts";
import {
  Aiming,
  askTogether,
  askWhichTarget,
  askWhomToHelp,
  knownTargets,
  listTargets,
  previewItem,
  previewUse,
  showDistances,
  unmeasured,
  warnOfStrayTargets,
} from "../../../../kernel/dialogs/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import { askToSpring } from "../../../../kernel/features/party/index.ts";
import { dealOut, i18nText, LIMITS, workedOut } from "../../../../kernel/rules/index.ts";
import { actorRef, isUnknownToPlayers, localize, nameOf, observes } from "../../../../kernel/utils/index.ts";
import { attack, blindSidesOf, orderOf, use, uses } from "../../actions/use.ts";
import { CreatureModel, ownerOf } from "../../data/actor/creature.ts";
import { WeaponModel } from "../../data/item/equipment.ts";
import { meansOfItem, type Usable } from "../../data/item/usable.ts";
import { canAct } from "../../rules/ailments.ts";
import { damageFormula, ridersFor, takesExtraMp } from "../../rules/amounts.ts";
import { attackThreshold } from "../../rules/attack.ts";
import { chance } from "../../rules/check.ts";
import { damageText, formulaInWords } from "../../rules/damage-types.ts";
import { armorAgainst, bonusAgainst } from "../../rules/matchup.ts";
import {
  type AttackChoices,
  attackingWith,
  checkOf,
  dealsFire,
  doesAnything,
  helpsOneTarget,
  isHarmful,
  openings,
  PLAIN,
  planAttack,
} from "../../rules/usage.ts";
import { askAdvantages, askDice, askSwitches, askThreshold, showOdds } from "./check.ts";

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

function askAttackRoll(form: Form, item: Usable, targets: Target<CreatureModel>[], tokens: boolean): AttackChoices {
  const means = meansOfItem(item);
  const usual = checkOf(means, PLAIN);
  const blindSides = blindSidesOf(ownerOf(item), targets);
  const threshold =
    game.user.isGM || (item.usage.roll === "check" && !item.isUnreadable)
      ? askThreshold(
          form,
          usual.threshold,
          false,
          i18nText(item.usage.roll === "attack" ? "TM.Strike.base" : "TM.Check.threshold"),
        )
      : null;
  if (item.isUnreadable) {
    const { advantage, disadvantage } = form.section("dice", () => askAdvantages(form));
    return { ...PLAIN, advantage, disadvantage, blindSides };
  }
  const exposed = targets.flatMap(({ model }) =>
    Object.entries(
      askSwitches(
        form,
        openings(means, plainAsSeen(model), plainAsKnown(ownerOf(item)), { ...PLAIN, blindSides }),
        nameOf(model),
      ),
    ),
  );
  const choices = askDice(form, ownerOf(item), usual, { weapon: means, tokens });
  return {
    ...PLAIN,
    ...choices,
    threshold,
    blindSides,
    switched: { ...choices.switched, ...Object.fromEntries(exposed) },
  };
}

/** A target's threshold and the odds against it are shown only to those who may observe it, and not beside the same chart. */
function showTargets(form: Form, item: Usable, targets: CreatureModel[], choices: AttackChoices): void {
  const means = meansOfItem(item);
  const user = plainAsKnown(ownerOf(item));
  const attacking = attackingWith(means, user);
  const plan = planAttack(user, means, targets.map(plainAsSeen), choices);
  const base = plan.threshold ?? 0;
  const thresholds = targets.map((target) => {
    if (item.usage.roll === "check") return base;
    return observes(actorRef(target.parent))
      ? attackThreshold(base, armorAgainst(attacking, plain(target)), plan.penetration) -
          bonusAgainst(attacking, plain(target), means).bonus
      : null;
  });
  const isOneChance = new Set(thresholds).size === 1 && !plan.extraDice.some(Boolean);
  const shared = isOneChance ? (thresholds[0] ?? null) : null;
  showOdds(form, plan, targets.length ? shared : base);
  const lines = targets.flatMap((target, index) => {
    const name = actorRef(target.parent);
    const threshold = thresholds[index] ?? null;
    return threshold === null || shared !== null
      ? []
      : i18nText("TM.Strike.odds", {
          name,
          threshold,
          chance: percent(chance(plan.bonus, plan.net + (plan.extraDice[index] ?? 0), threshold)),
        });
  });
  form.preview(lines);
}

/** The rules that will add to it: against everyone, and against each target alone. */
function showRiders(form: Form, item: Usable, targets: CreatureModel[], choices: AttackChoices): void {
  const means = meansOfItem(item);
  const user = plainAsKnown(ownerOf(item));
  const riders = (targets.length ? targets.map(plainAsSeen) : [undefined]).flatMap((target) =>
    ridersFor(user, means, choices, target),
  );
  const edges = targets.flatMap((target) => bonusAgainst(attackingWith(means, user), plainAsSeen(target), means).edges);
  const added = riders.map(({ name, kind, formula, if: conditions }) => {
    const amount = kind === "damage" ? formulaInWords(formula, means.damageType) : formula;
    const degrees = conditions.find(({ test }) => test === "degrees")?.value;
    return {
      name,
      amount: i18nText(degrees ? "TM.Strike.addsAt" : "TM.Strike.adds", { amount, count: Number(degrees ?? 0) }),
    };
  });
  form.preview([
    ...new Set(
      [...edges, ...added].map(({ name, amount }) => localize("KERNEL.Rule.line", { rule: name, line: amount })),
    ),
  ]);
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

export function askToSpringTrap(item: Usable, skip: boolean, chosen?: Target<CreatureModel>[]): Promise<void> {
  const ask = (form: Form) => {
    const range = { min: -LIMITS.stat, max: LIMITS.stat };
    const label = i18nText("TM.Item.FIELDS.bonus.label");
    const bonus = item.usage.roll === "attack" ? form.integer("bonus", label, range, meansOfItem(item).bonus) : 0;
    return (aim: Aim<CreatureModel>) => use([item], { ...PLAIN, ...aim, bonus });
  };
  return askToSpring(CreatureModel, item, skip, ask, chosen);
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
      const means = meansOfItem(item);
      const { roll, damageType } = means;
      const { isUnreadable } = item;
      // Whether a potion heals or harms is not for its dialog to tell.
      const isHelpful = isUnreadable ? roll !== "attack" : doesAnything(means) && !isHarmful(means);
      const inArea = aiming.ask(form, item, isHelpful);
      const others = item instanceof WeaponModel && !inArea ? companionWeapons(item) : [];
      const together = askTogether(form, others.map(ownerOf));
      const aimed = inArea ? knownTargets(inArea.targets) : userTargets(CreatureModel);
      const marked = isHelpful && !inArea ? askWhomToHelp(form, ownerOf(item), aimed) : aimed;
      const targets = helpsOneTarget(means) ? askWhichTarget(form, marked) : marked;
      const items = together ? [item, ...others] : [item];
      const choices = roll ? askAttackRoll(form, item, targets, !together) : { ...PLAIN };
      if (takesExtraMp(plainAsKnown(ownerOf(item)), means))
        choices.extraMp = form.integer("extraMp", i18nText("TM.Strike.extraMp"), {
          min: 0,
          max: means.mostExtraMp ?? LIMITS.pool,
        });
      if (dealsFire(means) && !isUnreadable)
        form.section("fire", () => {
          choices.air = form.check("air", i18nText("TM.Strike.air"));
          choices.water = form.check("water", i18nText("TM.Strike.water"));
        });

      if (roll && !isUnreadable) showTargets(form, item, dealOut(items.length, modelsIn(targets))[0] ?? [], choices);
      if (!inArea) listTargets(form, unmeasured(ownerOf(item), targets));
      if (!inArea) showDistances(form, ownerOf(item), areaOf(item) ? null : item.usage.range, targets);
      if (!inArea && isHarmful(means) && !isHelpful)
        warnOfStrayTargets(
          form,
          ownerOf(item),
          targets,
          item instanceof WeaponModel && !means.hasArea ? items.length : undefined,
        );
      if (together) showPairs(form, items, modelsIn(targets));
      const damage = damageFormula(plainAsKnown(ownerOf(item)), means, choices);
      // Any item but a weapon says what it deals, so that is repeated only where the choices change it.
      const isNews = damage && !isUnreadable && (item instanceof WeaponModel || workedOut(damage) !== means.damage);
      if (isUnreadable || !(item instanceof WeaponModel)) previewItem(form, item);
      form.preview([
        ...(isNews ? [damageText(workedOut(damage), damageType)] : []),
        ...(targets.length || inArea || !doesAnything(means) ? [] : [i18nText("TM.Strike.noTarget")]),
      ]);
      if (!isUnreadable) showRiders(form, item, modelsIn(targets), choices);
      const options = { ...choices, targets, ...inArea };
      previewUse(form, item, (transaction) => void uses.prepare(transaction, orderOf(items, options)));
      return () => (item instanceof WeaponModel ? attack : use)(items, options);
    },
  );
}
