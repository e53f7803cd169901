import { askThen, type Form, prompt, ROLL } from "../../../../kernel/applications/index.ts";
import { companionsOf } from "../../../../kernel/canvas/index.ts";
import { current, plainAsKnown } from "../../../../kernel/data/index.ts";
import { askTogether } from "../../../../kernel/dialogs/index.ts";
import { oddsChart } from "../../../../kernel/dice/index.ts";
import { rollTogether } from "../../../../kernel/roll-requests/index.ts";
import { addedTerm, i18nText, type Text } from "../../../../kernel/rules/index.ts";
import { localizedChoices, localizeText } from "../../../../kernel/utils/index.ts";
import { check as rollCheck } from "../../actions/check.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { checkTitle } from "../../data/item/describe.ts";
import { DICE_RANGE, THRESHOLD } from "../../data/parsing.ts";
import { skillAt, skillOptions } from "../../data/settings.ts";
import { ruled } from "../../rules/book.ts";
import { spread, THRESHOLDS } from "../../rules/check.ts";
import type { Wielded } from "../../rules/creature.ts";
import { amountText, type Influence } from "../../rules/modifiers.ts";
import { type Check, type Choices, NO_CHOICES, type Plan, planCheck } from "../../rules/plan.ts";
import { type Stat, STATS } from "../../rules/stats.ts";

export const askThreshold = (
  form: Form,
  initial: number | null,
  mayBeNone = true,
  label = THRESHOLD.label,
): number | null => form.onScale({ ...THRESHOLD, label }, initial, mayBeNone);

/** Choosing a skill brings its own stat, until another stat is chosen for it. */
export function askPair(form: Form, initial: { stat: Stat; skill: string }): { stat: Stat; skill: string } {
  const skill = form.select("skill", i18nText("TM.Check.skill"), skillOptions(), initial.skill);
  const usual = skill === initial.skill ? initial.stat : (skillAt(skill)?.stat ?? initial.stat);
  return {
    skill,
    stat: form.select(`stat.${skill}`, i18nText("TM.Check.stat"), localizedChoices(STATS, "TM.Stat"), usual),
  };
}

export const askSwitches = (form: Form, rows: readonly Influence[], of = ""): Record<string, boolean> =>
  Object.fromEntries(
    rows
      .filter(({ situational }) => situational)
      .map(({ key, name, kind, value, on }) => [
        key,
        form.check(key, of ? `${of}: ${localizeText(name)}` : name, on, amountText(kind, value)),
      ]),
  );

export const askAdvantages = (form: Form): Pick<Choices, "advantage" | "disadvantage"> => ({
  advantage: form.integer("advantage", i18nText("TM.Check.advantage"), DICE_RANGE),
  disadvantage: form.integer("disadvantage", i18nText("TM.Check.disadvantage"), DICE_RANGE),
});

/** Lists where each die comes from, and asks for what the roller may change. */
export function askDice(
  form: Form,
  creature: CreatureModel,
  check: Omit<Check, keyof Choices>,
  { weapon, tokens = true }: { weapon?: Wielded; tokens?: boolean } = {},
): Choices {
  const { rows } = planCheck(plainAsKnown(creature), { ...check, ...NO_CHOICES }, weapon);
  const fixed = planCheck(
    plainAsKnown(creature),
    { ...check, ...NO_CHOICES, switched: Object.fromEntries(rows.map(({ key }) => [key, false])) },
    weapon,
  );
  const cost = ruled(creature.state(), "advantageCost");
  const canBoost = tokens && Boolean(check.skill) && creature.tokens >= cost;
  const boostLabel = i18nText("TM.Tokens.spendFor", { cost });
  return form.section("dice", () => {
    form.heading(i18nText("TM.Check.dice"));
    for (const { name, amount } of fixed.reasons) form.note(name, localizeText(amount));
    return {
      switched: askSwitches(form, rows),
      boost: canBoost && form.check("boost", boostLabel, false, amountText("dice", 1)),
      ...askAdvantages(form),
    };
  });
}

/** A check's dice, as a player would say them. */
export const checkFormula = ({ bonus, net }: Plan): string =>
  `d20${addedTerm(bonus)}${addedTerm(net, "d4")}`.replaceAll("-", "−");

export function showOdds(form: Form, plan: Plan, threshold: number | null): void {
  form.chart = { ...oddsChart(spread(plan.bonus, plan.net), threshold), formula: checkFormula(plan) };
}

/** The dice and the odds of a settled check. `margin` is how far past its threshold it must go to do any good. */
export function askSettled(
  form: Form,
  roller: CreatureModel,
  check: Check,
  { tokens = true, secret = false, margin = 0 } = {},
): Choices {
  const creature = current(roller);
  const choices = askDice(form, creature, check, { tokens });
  const plan = planCheck(plainAsKnown(creature), { ...check, ...choices });
  showOdds(form, plan, secret || plan.threshold === null ? null : plan.threshold + margin);
  return choices;
}

export function askChoices(
  creature: CreatureModel,
  check: Check,
  { title = checkTitle(check), skip = false, tokens = true, secret = false, margin = 0 },
): Promise<Choices | null> {
  return prompt({ ...ROLL, title, skip }, (form) => askSettled(form, creature, check, { tokens, secret, margin }));
}

export const difficultyText = (threshold: number | null): Text =>
  threshold === null ? "" : i18nText("TM.Tag.threshold", { threshold });

interface CheckDefaults {
  stat: Stat;
  skill: string;
  threshold?: number | null;
  opposes?: ChatMessage;
}

/** A skipped dialog names no threshold, so its card gives no verdict that nobody asked for. */
export function askForCheck(creature: CreatureModel, defaults: CheckDefaults, skip = false): Promise<void> {
  const { opposes, threshold: initial = skip ? null : THRESHOLDS.average } = defaults;
  const others = opposes ? [] : companionsOf(CreatureModel, creature);
  return askThen(
    {
      ...ROLL,
      title: i18nText(opposes ? "TM.Check.opposing" : "TM.Check.title", { name: creature.name }),
      skip,
      template: "terra-magia/dialogs/check",
    },
    (form) => {
      const asked = { ...askPair(form, defaults), threshold: askThreshold(form, initial) };
      const together = askTogether(form, others);
      const choices = askSettled(
        form,
        creature,
        { ...asked, uses: opposes ? ["defence"] : [], ...NO_CHOICES },
        { tokens: !together },
      );
      if (!together) return () => rollCheck(creature, { ...asked, ...choices, opposes });
      return () =>
        rollTogether(
          [creature, ...others].map(({ parent }) => parent),
          {
            title: checkTitle(asked),
            difficulty: difficultyText(asked.threshold),
            check: { ...asked, uses: [], ...choices },
          },
        );
    },
  );
}
