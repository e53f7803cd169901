import { askThen, type Form, prompt, ROLL } from "../../../../kernel/applications/index.ts";
import { targeted, userTargets } from "../../../../kernel/canvas/index.ts";
import type { Asked, CheckSource } from "../../../../kernel/config/index.ts";
import { current, type Target } from "../../../../kernel/data/index.ts";
import { askWhichTarget, listTargets } from "../../../../kernel/dialogs/index.ts";
import { oddsChart, percent, readOnScale } from "../../../../kernel/dice/index.ts";
import { atLeast, i18nText, oneLine, signed } from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices, localizeText } from "../../../../kernel/utils/index.ts";
import { MODIFIERS, purposeOf, requireUsable, roll } from "../../actions/roll.ts";
import { characterOf, TerrinActorModel } from "../../data/actor/character.ts";
import type { ManifestationModel, PowerModel } from "../../data/item.ts";
import { skillName, skillNames } from "../../data/skills.ts";
import {
  type Attempt,
  bonusesFor,
  bonusItemsFor,
  bonusOf,
  DIFFICULTY,
  newExchange,
  resultOf,
  rollSide,
} from "../../dice/fate-roll.ts";
import { type Action, ACTIONS, LADDER, onLadder, spread } from "../../rules/fate.ts";

/** Eleven rungs are too many for buttons, so the ladder is a list. */
export function askDifficulty(form: Form, initial: number | null, least: number = LADDER.terrible): number | null {
  const rungs = [...new Set([...Object.values(LADDER), initial ?? least])].filter(
    (value) => value >= least || value === initial,
  );
  const options = Object.fromEntries([
    ...(least === LADDER.terrible ? [["none", localize("KERNEL.none")] as const] : []),
    ...rungs.map((value) => [signed(value), localizeText(onLadder(value))] as const),
  ]);
  const chosen = form.select("difficulty", DIFFICULTY.label, options, initial === null ? "none" : signed(initial));
  return chosen === "none" ? null : readOnScale(chosen, DIFFICULTY);
}

export const askSkill = (form: Form, initial: string): string =>
  form.select("skill", i18nText("TE.Item.FIELDS.skill.label"), skillNames(), initial);

export const askAction = (form: Form, initial: Action = "overcome"): Action =>
  form.select("action", i18nText("TE.Item.FIELDS.action.label"), localizedChoices(ACTIONS, "TE.Action"), initial);

export const askAspect = (form: Form): string =>
  form.read("aspect", i18nText("TE.Roll.aspect"), "", oneLine, {
    wide: true,
    placeholder: localize("TE.Roll.aspectHint"),
  });

/** Asks for stunts and help, and shows the exact odds of each outcome. */
export function askBonuses(
  form: Form,
  character: TerrinActorModel,
  skill: string,
  action: Action,
  difficulty: number | null,
  tieWins = false,
): Omit<Attempt, "skill" | "action"> {
  const chosen = {
    modifier: form.integer("modifier", i18nText("TE.Roll.modifier"), MODIFIERS),
    helpers: form.integer("helpers", i18nText("TE.Roll.helpers"), { ...MODIFIERS, min: 0 }),
    stunts: bonusItemsFor(character, skill, action)
      .filter(({ id, name, bonus }) => form.check(id, name, false, signed(bonus)))
      .map(({ id }) => id),
  };
  const bonus = bonusOf({ bonuses: bonusesFor(current(character), { ...chosen, skill, action }) });
  form.chart = {
    ...oddsChart(spread(bonus), difficulty === null ? null : difficulty + Number(!tieWins)),
    formula: `4dF ${signed(bonus)}`,
  };
  if (difficulty === null) return chosen;
  const [tie = 0, success = 0, style = 0] = [0, 1, 3].map((shifts) => atLeast(spread(bonus), difficulty + shifts));
  form.preview(
    Object.entries({ style, success: success - style, tie: tie - success, fail: 1 - tie }).map(([key, chance]) =>
      i18nText("KERNEL.Sheet.control", { label: i18nText(`TE.Degree.${key}`), name: percent(chance) }),
    ),
  );
  return chosen;
}

export function targetOf(form: Form, character: TerrinActorModel): Target<TerrinActorModel> | undefined {
  const targets = askWhichTarget(
    form,
    userTargets(TerrinActorModel).filter(({ model }) => model.parent !== character.parent),
  );
  listTargets(form, targets);
  return targets[0];
}

export function askToRoll(
  character: TerrinActorModel,
  defaults: { skill: string; difficulty?: number | null; using?: ManifestationModel | PowerModel },
  skip: boolean,
): Promise<void> {
  const { using } = defaults;
  if (using) requireUsable(using);
  const isAimed = targeted(TerrinActorModel).some(({ parent }) => parent !== character.parent);
  return askThen(
    { ...ROLL, title: using?.name ?? character.parent.name, skip: skip && !using, template: "terrin/dialogs/roll" },
    (form) => {
      const skill = askSkill(form, defaults.skill);
      const action = askAction(form, isAimed ? "attack" : "overcome");
      const aspect = action === "advantage" ? askAspect(form) : undefined;
      const difficulty = askDifficulty(form, defaults.difficulty ?? (isAimed || skip ? null : LADDER.fair));
      const options = {
        skill,
        action,
        aspect,
        difficulty,
        ...form.section("bonuses", () => ({
          ...askBonuses(form, character, skill, action, difficulty),
          target: targetOf(form, character),
        })),
        using,
      };
      purposeOf(character, options);
      return () => roll(character, options);
    },
  );
}

interface Requested {
  skill: string;
  difficulty: number | null;
}

export const askedFor = (asked: Requested): Asked<Requested> => ({
  title: skillName(asked.skill),
  difficulty: asked.difficulty === null ? "" : onLadder(asked.difficulty),
  check: asked,
});

export const checks: CheckSource = {
  choose: (form) => askedFor({ skill: askSkill(form, "notice"), difficulty: askDifficulty(form, LADDER.fair) }),
  async roll(actor, { skill, difficulty }: Requested, audience, skip) {
    const character = characterOf(actor);
    const chosen = await prompt({ ...ROLL, title: skillName(skill), skip }, (form) =>
      askBonuses(form, character, skill, "overcome", audience.blind ? null : difficulty),
    );
    if (!chosen) return null;
    const thrown = await rollSide(character, bonusesFor(character, { ...chosen, skill, action: "overcome" }), audience);
    const data = newExchange(thrown.side, { difficulty });
    return { roll: thrown.roll, result: resultOf(data), card: { type: "terrinExchange", data } };
  },
};
