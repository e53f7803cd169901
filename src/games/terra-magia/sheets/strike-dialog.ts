import { previewOf } from "../../../kernel/chat/preview.ts";
import { nameOf } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { spoken } from "../../../kernel/rolls/dice.ts";
import { percent } from "../../../kernel/rolls/odds-chart.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { dealOut } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askTogether, askWhichTarget, askWhomToHelp, listTargets } from "../../../kernel/sheets/targets.ts";
import { companionsOf, targeted } from "../../../kernel/table/selection.ts";
import { actorRef, isUnknownToPlayers, observes } from "../../../kernel/utils/actor-ref.ts";
import {
  checkOf,
  damageFormula,
  doesAnything,
  isDose,
  isHarmful,
  openings,
  planAim,
  type StrikeChoices,
  type Usable,
  weaponOf,
} from "../actions/strike-plan.ts";
import { attack, payFor, use } from "../actions/strike.ts";
import { Being, ownerOf } from "../models/being.ts";
import { damageText } from "../models/describe.ts";
import { WeaponModel } from "../models/equipment.ts";
import { NO_CHOICES } from "../rolls/plan.ts";
import { canAct } from "../rules/ailments.ts";
import { attackThreshold } from "../rules/attack.ts";
import { chance } from "../rules/check.ts";
import { askDice, askSwitches, askThreshold, showOdds } from "./check-dialog.ts";

const PLAIN: StrikeChoices = { ...NO_CHOICES, base: null, air: false, water: false };

/** Each other selected token attacks with its own copy of the weapon, or else with the first that it holds. */
function companionWeapons(weapon: WeaponModel): WeaponModel[] {
  return companionsOf(Being, ownerOf(weapon))
    .filter(
      (other) =>
        canAct(other.state()) &&
        !targeted(Being).includes(other) &&
        isUnknownToPlayers(other.parent) === isUnknownToPlayers(ownerOf(weapon).parent),
    )
    .flatMap(
      (other) =>
        other.itemsOf(WeaponModel).find(({ name }) => name === weapon.name) ??
        other.itemsOf(WeaponModel).find(({ equipped }) => equipped) ??
        [],
    );
}

function askAim(form: Form, item: Usable, targets: Being[], tokens: boolean): StrikeChoices {
  const usual = checkOf(item, PLAIN);
  const base =
    game.user.isGM || item.usage.roll === "check"
      ? askThreshold(
          form,
          usual.threshold,
          false,
          phrase(item.usage.roll === "attack" ? "TM.Strike.base" : "TM.Check.threshold"),
        )
      : null;
  const exposed = targets.flatMap((target) =>
    Object.entries(askSwitches(form, openings(target, usual), nameOf(target))),
  );
  const choices = askDice(form, ownerOf(item), usual, { weapon: weaponOf(item), tokens });
  return { ...PLAIN, ...choices, base, switched: { ...choices.switched, ...Object.fromEntries(exposed) } };
}

/** A target's threshold and the odds against it are shown only to those who may observe it. */
function showTargets(form: Form, item: Usable, targets: Being[], choices: StrikeChoices): void {
  const plan = planAim(item, targets, choices);
  const base = plan.threshold ?? 0;
  const thresholds = targets.map((target) =>
    item.usage.roll === "check"
      ? base
      : observes(actorRef(target.parent))
        ? attackThreshold(base, target.armorRating, plan.penetration)
        : null,
  );
  showOdds(
    form,
    plan,
    !targets.length
      ? base
      : new Set(thresholds).size === 1 && !plan.extraDice.some(Boolean)
        ? (thresholds[0] ?? null)
        : null,
  );
  const lines = targets.map((target, index) => {
    const name = actorRef(target.parent);
    const threshold = thresholds[index] ?? null;
    return threshold === null
      ? phrase("KERNEL.target", { name })
      : phrase("TM.Strike.odds", {
          name,
          threshold,
          chance: percent(chance(plan.bonus, plan.net + (plan.extraDice[index] ?? 0), threshold)),
        });
  });
  form.preview(lines);
}

function showPairs(form: Form, items: Usable[], targets: Being[]): void {
  const pairs = dealOut(items.length, targets).map((own, index) => ({ item: items[index], own }));
  form.preview(
    pairs.flatMap(({ item, own }) =>
      item && own.length
        ? phrase("TM.Strike.pair", {
            name: nameOf(ownerOf(item)),
            weapon: item.name,
            targets: own.map(nameOf).join(", "),
          })
        : [],
    ),
  );
}

export function askToUse(opened: Usable, skip: boolean): Promise<void> {
  return askThen(
    { ...ROLL, confirm: phrase(opened.usage.roll ? "KERNEL.roll" : "KERNEL.use"), title: opened.name, skip },
    (form) => {
      const item = current(opened);
      const { roll, damageType } = item.usage;
      const isHelpful = doesAnything(item) && !isHarmful(item);
      const others = item instanceof WeaponModel ? companionWeapons(item) : [];
      const together = askTogether(form, others.map(ownerOf));
      const marked = isHelpful ? askWhomToHelp(form, ownerOf(item), targeted(Being)) : targeted(Being);
      const targets = isDose(item) ? askWhichTarget(form, marked) : marked;
      const items = together ? [item, ...others] : [item];
      const choices = roll ? askAim(form, item, targets, !together) : { ...PLAIN };
      if (damageType === "fire")
        Object.assign(choices, {
          air: form.check("air", phrase("TM.Strike.air")),
          water: form.check("water", phrase("TM.Strike.water")),
        });

      if (roll) showTargets(form, item, dealOut(items.length, targets)[0] ?? [], choices);
      else listTargets(form, targets);
      if (together) showPairs(form, items, targets);
      const damage = damageFormula(item, choices);
      form.preview([
        ...(damage ? [damageText(spoken(damage), damageType)] : []),
        ...(targets.length || !doesAnything(item) ? [] : [phrase("TM.Strike.noTarget")]),
      ]);
      previewOf(form, (transaction) => {
        for (const one of items) payFor(transaction, one, choices);
      });
      const { base, ...rest } = choices;
      return () =>
        (item instanceof WeaponModel ? attack : use)(
          items.map(({ parent }) => parent),
          { ...rest, threshold: base, targets: targets.map(({ parent }) => parent) },
        );
    },
  );
}
