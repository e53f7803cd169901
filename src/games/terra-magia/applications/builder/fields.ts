/** The steps that making a character and gaining a level share. */
import type { ChoiceCard, Form } from "../../../../kernel/applications/index.ts";
import type { ItemModel } from "../../../../kernel/data/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import {
  askForItems,
  choicesOf,
  itemChoice,
  showBudget,
  type Steps,
} from "../../../../kernel/features/builder/index.ts";
import { type Bounds, clamp, i18nText, passes, recordOf, type Text } from "../../../../kernel/rules/index.ts";
import { requireUnknown } from "../../../../kernel/transactions/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { PerkModel, SpellModel } from "../../data/item/traits.ts";
import { growth, skills } from "../../data/settings.ts";
import { chance, THRESHOLDS } from "../../rules/check.ts";
import { BUDGETS, levelForTier } from "../../rules/growth.ts";
import { unmetNeeds } from "../../rules/perks.ts";
import { MAX_RANK, type Stat, statName, STATS } from "../../rules/stats.ts";

/** `base` is what they have already, and `bounds` are for what is added to it. */
export function askStats(
  form: Form,
  name: string,
  base: Record<Stat, number>,
  initial: Record<Stat, number>,
  bounds: Bounds,
): Record<Stat, number> {
  return recordOf(STATS, (stat) => {
    const from = base[stat];
    const hint = localize(`TM.StatAbout.${stat}`);
    const range = { min: Math.max(from, bounds.min), max: Math.max(from, bounds.max) };
    return form.integer(`${name}.${stat}`, statName(stat), range, initial[stat], { narrow: true, hint }) - from;
  });
}

/** Each skill shows its chance against an Average threshold. It returns the ranks that are added. */
export function askRanks(
  form: Form,
  name: string,
  stats: Record<Stat, number>,
  base: (skill: string) => number,
  initial: (skill: string) => number,
  cap: number,
): Record<string, number> {
  const added = skills().map(({ key, stat, name: label }) => {
    const field = `${name}.${key}`;
    const typed = clamp(Number(form.answers[field] ?? initial(key)) || 0, 0, MAX_RANK);
    const hint = localize("TM.Growth.odds", {
      stat: statName(stat),
      chance: percent(chance(stats[stat], typed, THRESHOLDS.average)),
    });
    return [
      key,
      form.integer(field, label, { min: base(key), max: Math.max(base(key), cap) }, initial(key), {
        narrow: true,
        hint,
      }) - base(key),
    ] as const;
  });
  return Object.fromEntries(added.filter(([, ranks]) => ranks));
}

interface Learner {
  stats: Record<Stat, number>;
  level: number;
  held: readonly PerkModel[];
}

function outOfReach(perk: PerkModel, { stats, level, held }: Learner): Text[] {
  const needed = levelForTier(perk.tier, growth.get());
  return [
    ...unmetNeeds(perk, stats, held),
    ...(level < needed ? [i18nText("TM.Perk.needsLevel", { level: needed })] : []),
  ];
}

export interface Learnable {
  perks: PerkModel[];
  spells: SpellModel[];
}

/** Those that the character does not have yet. */
export async function learnableBy(creature: CreatureModel): Promise<Learnable> {
  const isNew = (item: ItemModel): boolean => passes(() => requireUnknown(creature, item));
  return {
    perks: (await choicesOf(PerkModel, ["perk"])).filter(isNew),
    spells: (await choicesOf(SpellModel, ["spell"])).filter(isNew),
  };
}

/** The perks in reach come first. One that is not says why, and can be taken all the same, as on the sheet. */
export function askToLearn(
  form: Form,
  steps: Steps,
  name: string,
  { perks, spells }: Learnable,
  learner: Learner,
  allowed: number,
  suggested: string[] = [],
): Learnable {
  const card = (perk: PerkModel): ChoiceCard => ({
    ...itemChoice(perk),
    warning: outOfReach(perk, learner).map(localizeText).join(", "),
  });
  const { near = [], far = [] } = Object.groupBy(perks, (perk) => (outOfReach(perk, learner).length ? "far" : "near"));
  return steps.add(i18nText("TM.Growth.Step.picks"), () => {
    const isPerks =
      form.card(
        "kind",
        (["perk", "spell"] as const).map((id) => ({ id, label: localize(`TM.List.${id}.heading`) })),
        spells.some(({ parent }) => suggested[0] === parent.uuid) ? "spell" : "perk",
      ) === "perk";
    const shownIf = <Value>(isShown: boolean, ask: () => Value): Value => form.section(isShown ? "main" : "", ask);
    const chosen = {
      perks: shownIf(isPerks, () =>
        askForItems(form, { name: `${name}.perks`, items: [...near, ...far], suggested, card }),
      ),
      spells: shownIf(!isPerks, () => askForItems(form, { name: `${name}.spells`, items: spells, suggested })),
    };
    showBudget(form, BUDGETS.picks, chosen.perks.length + chosen.spells.length, allowed);
    return chosen;
  });
}
