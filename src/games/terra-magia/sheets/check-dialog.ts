import { rollTogether } from "../../../kernel/features/roll-request/roll-request.ts";
import { named, say } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { oddsChart } from "../../../kernel/rolls/odds-chart.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askTogether } from "../../../kernel/sheets/targets.ts";
import { companionsOf } from "../../../kernel/table/selection.ts";
import { check as rollCheck } from "../actions/check.ts";
import { DICE_RANGE, THRESHOLD } from "../actions/inputs.ts";
import { Being } from "../models/being.ts";
import { amountText } from "../models/describe.ts";
import type { WeaponModel } from "../models/equipment.ts";
import { skillAt, skillOptions } from "../models/settings.ts";
import { type Check, checkTitle, type Choices, NO_CHOICES, type Plan, planCheck } from "../rolls/plan.ts";
import { spread, THRESHOLDS } from "../rules/check.ts";
import type { Influence } from "../rules/modifiers.ts";
import { type Stat, STATS } from "../rules/stats.ts";
import { TOKEN_COSTS } from "../rules/tokens.ts";

export const askThreshold = (
  form: Form,
  initial: number | null,
  mayBeNone = true,
  label = THRESHOLD.label,
): number | null => form.onScale({ ...THRESHOLD, label }, initial, mayBeNone);

/** Choosing a skill brings its own stat, until another stat is chosen for it. */
export function askPair(form: Form, initial: { stat: Stat; skill: string }): { stat: Stat; skill: string } {
  const skill = form.select("skill", phrase("TM.Check.skill"), skillOptions(), initial.skill);
  const usual = skill === initial.skill ? initial.stat : (skillAt(skill)?.stat ?? initial.stat);
  return { skill, stat: form.select(`stat.${skill}`, phrase("TM.Check.stat"), named(STATS, "TM.Stat"), usual) };
}

export const askSwitches = (form: Form, rows: readonly Influence[], of = ""): Record<string, boolean> =>
  Object.fromEntries(
    rows
      .filter(({ situational }) => situational)
      .map(({ key, name, kind, value, on }) => [
        key,
        form.check(key, of ? `${of}: ${name}` : name, on, amountText(kind, value)),
      ]),
  );

/** Lists where each die comes from, and asks for what the roller may change. */
export function askDice(
  form: Form,
  being: Being,
  check: Omit<Check, keyof Choices>,
  { weapon, tokens = true }: { weapon?: WeaponModel; tokens?: boolean } = {},
): Choices {
  const { rows } = planCheck(being, { ...check, ...NO_CHOICES }, weapon);
  const fixed = planCheck(
    being,
    { ...check, ...NO_CHOICES, switched: Object.fromEntries(rows.map(({ key }) => [key, false])) },
    weapon,
  );
  form.heading(phrase("TM.Check.dice"));
  for (const { name, amount } of fixed.reasons) form.note(name, say(amount));
  const switched = askSwitches(form, rows);
  const canBoost = tokens && Boolean(check.skill) && being.tokens >= TOKEN_COSTS.advantage;
  const boost =
    canBoost &&
    form.check("boost", phrase("TM.Tokens.spendFor", { cost: TOKEN_COSTS.advantage }), false, amountText("dice", 1));
  return {
    switched,
    boost,
    advantage: form.whole("advantage", phrase("TM.Check.advantage"), DICE_RANGE),
    disadvantage: form.whole("disadvantage", phrase("TM.Check.disadvantage"), DICE_RANGE),
  };
}

export function showOdds(form: Form, { bonus, net }: Plan, threshold: number | null): void {
  const term = (value: number, suffix = ""): string =>
    value ? ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}${suffix}` : "";
  form.chart = { ...oddsChart(spread(bonus, net), threshold), formula: `d20${term(bonus)}${term(net, "d4")}` };
}

/** The dice and the odds of a settled check. `margin` is how far past its threshold it must go to do any good. */
export function askSettled(
  form: Form,
  roller: Being,
  check: Check,
  { tokens = true, secret = false, margin = 0 } = {},
): Choices {
  const being = current(roller);
  const choices = askDice(form, being, check, { tokens });
  const plan = planCheck(being, { ...check, ...choices });
  showOdds(form, plan, secret || plan.threshold === null ? null : plan.threshold + margin);
  return choices;
}

export function askChoices(
  being: Being,
  check: Check,
  { title = checkTitle(check), skip = false, tokens = true, secret = false, margin = 0 },
): Promise<Choices | null> {
  return prompt({ ...ROLL, title, skip }, (form) => askSettled(form, being, check, { tokens, secret, margin }));
}

export const difficultyText = (threshold: number | null): Text =>
  threshold === null ? "" : phrase("TM.Tag.threshold", { threshold });

interface Opening {
  stat: Stat;
  skill: string;
  threshold?: number | null;
  opposes?: ChatMessage;
}

/** A skipped dialog names no threshold, so its card gives no verdict that nobody asked for. */
export function askForCheck(being: Being, opening: Opening, skip = false): Promise<void> {
  const { opposes, threshold: initial = skip ? null : THRESHOLDS.average } = opening;
  const others = opposes ? [] : companionsOf(Being, being);
  return askThen(
    { ...ROLL, title: phrase(opposes ? "TM.Check.opposing" : "TM.Check.title", { name: being.name }), skip },
    (form) => {
      const asked = { ...askPair(form, opening), threshold: askThreshold(form, initial) };
      const together = askTogether(form, others);
      const choices = askSettled(
        form,
        being,
        { ...asked, uses: opposes ? ["defence"] : [], ...NO_CHOICES },
        { tokens: !together },
      );
      if (!together) return () => rollCheck(being.parent, { ...asked, ...choices, opposes });
      return () =>
        rollTogether(
          [being, ...others].map(({ parent }) => parent),
          {
            title: checkTitle(asked),
            difficulty: difficultyText(asked.threshold),
            check: { ...asked, uses: [], ...choices },
          },
        );
    },
  );
}
