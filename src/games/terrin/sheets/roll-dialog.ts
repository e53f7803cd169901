import { type Asked, type CheckSource, rollOrRequest } from "../../../kernel/features/roll-request/roll-request.ts";
import type { InlineLink } from "../../../kernel/games.ts";
import { named, say, words } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { oddsChart, percent } from "../../../kernel/rolls/odds-chart.ts";
import { readOnScale, takeDifficulty } from "../../../kernel/rolls/scale.ts";
import { oneLine } from "../../../kernel/rules/entry.ts";
import { atLeast } from "../../../kernel/rules/odds.ts";
import { phrase, signed } from "../../../kernel/rules/text.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askWhichTarget, listTargets } from "../../../kernel/sheets/targets.ts";
import { targeted } from "../../../kernel/table/selection.ts";
import { aimFor, MODIFIERS, readSkill, requireUsable, roll } from "../actions/roll.ts";
import type { Manifestation, Power } from "../models/items.ts";
import { Persona, personaOf } from "../models/persona.ts";
import { skillName, skillNames } from "../models/skills.ts";
import {
  type Attempt,
  bonusesFor,
  bonusOf,
  DIFFICULTY,
  edgesFor,
  newExchange,
  resultOf,
  throwSide,
} from "../rolls/fate-roll.ts";
import { type Action, ACTIONS, LADDER, onLadder, spread } from "../rules/fate.ts";

/** Eleven rungs are too many for buttons, so the ladder is a list. */
export function askDifficulty(form: Form, initial: number | null, least: number = LADDER.terrible): number | null {
  const rungs = [...new Set([...Object.values(LADDER), initial ?? least])].filter(
    (value) => value >= least || value === initial,
  );
  const options = Object.fromEntries([
    ...(least === LADDER.terrible ? [["none", words("KERNEL.none")] as const] : []),
    ...rungs.map((value) => [signed(value), say(onLadder(value))] as const),
  ]);
  const chosen = form.select("difficulty", DIFFICULTY.label, options, initial === null ? "none" : signed(initial));
  return chosen === "none" ? null : readOnScale(chosen, DIFFICULTY);
}

export const askSkill = (form: Form, initial: string): string =>
  form.select("skill", phrase("TE.ItemField.skill"), skillNames(), initial);

export const askAction = (form: Form, initial: Action = "overcome"): Action =>
  form.select("action", phrase("TE.ItemField.action"), named(ACTIONS, "TE.Action"), initial);

export const askAspect = (form: Form): string =>
  form.read("aspect", phrase("TE.Roll.aspect"), "", oneLine, { wide: true, placeholder: words("TE.Roll.aspectHint") });

/** Asks for stunts and help, and shows the exact odds of each outcome. */
export function askBonuses(
  form: Form,
  persona: Persona,
  skill: string,
  action: Action,
  difficulty: number | null,
  tieWins = false,
): Omit<Attempt, "skill" | "action"> {
  const chosen = {
    modifier: form.whole("modifier", phrase("TE.Roll.modifier"), MODIFIERS),
    helpers: form.whole("helpers", phrase("TE.Roll.helpers"), { ...MODIFIERS, min: 0 }),
    stunts: edgesFor(persona, skill, action)
      .filter(({ id, name, bonus }) => form.check(id, name, false, signed(bonus)))
      .map(({ id }) => id),
  };
  const bonus = bonusOf({ bonuses: bonusesFor(current(persona), { ...chosen, skill, action }) });
  form.chart = {
    ...oddsChart(spread(bonus), difficulty === null ? null : difficulty + Number(!tieWins)),
    formula: `4dF ${signed(bonus)}`,
  };
  if (difficulty === null) return chosen;
  const [tie = 0, success = 0, style = 0] = [0, 1, 3].map((shifts) => atLeast(spread(bonus), difficulty + shifts));
  form.preview(
    Object.entries({ style, success: success - style, tie: tie - success, fail: 1 - tie }).map(([key, chance]) =>
      phrase("KERNEL.Sheet.control", { label: phrase(`TE.Degree.${key}`), name: percent(chance) }),
    ),
  );
  return chosen;
}

export function targetOf(form: Form, persona: Persona): Actor | undefined {
  const targets = askWhichTarget(
    form,
    targeted(Persona).filter(({ parent }) => parent !== persona.parent),
  );
  listTargets(form, targets);
  return targets[0]?.parent;
}

export function askToRoll(
  persona: Persona,
  opening: { skill: string; difficulty?: number | null; using?: Manifestation | Power },
  skip: boolean,
): Promise<void> {
  const { using } = opening;
  if (using) requireUsable(using);
  const isAimed = targeted(Persona).some(({ parent }) => parent !== persona.parent);
  return askThen({ ...ROLL, title: using?.name ?? persona.parent.name, skip: skip && !using }, (form) => {
    const [skill, action] = [askSkill(form, opening.skill), askAction(form, isAimed ? "attack" : "overcome")];
    const aspect = action === "advantage" ? askAspect(form) : undefined;
    const difficulty = askDifficulty(form, opening.difficulty ?? (isAimed || skip ? null : LADDER.fair));
    const options = {
      skill,
      action,
      aspect,
      difficulty,
      ...askBonuses(form, persona, skill, action, difficulty),
      target: targetOf(form, persona),
      using: using?.parent,
    };
    aimFor(persona, options);
    return () => roll(persona.parent, options);
  });
}

interface Requested {
  skill: string;
  difficulty: number | null;
}

const askedFor = (asked: Requested): Asked<Requested> => ({
  title: skillName(asked.skill),
  difficulty: asked.difficulty === null ? "" : onLadder(asked.difficulty),
  check: asked,
});

export const checks: CheckSource = {
  choose: (form) => askedFor({ skill: askSkill(form, "notice"), difficulty: askDifficulty(form, LADDER.fair) }),
  async roll(actor, { skill, difficulty }: Requested, audience, skip) {
    const persona = personaOf(actor);
    const chosen = await prompt({ ...ROLL, title: skillName(skill), skip }, (form) =>
      askBonuses(form, persona, skill, "overcome", audience.blind ? null : difficulty),
    );
    if (!chosen) return null;
    const thrown = await throwSide(persona, bonusesFor(persona, { ...chosen, skill, action: "overcome" }), audience);
    const data = newExchange(thrown.side, { difficulty });
    return { roll: thrown.roll, result: resultOf(data), card: { type: "terrinExchange", data } };
  },
};

export function checkLink(given: string[]): InlineLink {
  const [rest, difficulty] = takeDifficulty(given, DIFFICULTY);
  const asked = { skill: readSkill(rest.join(" ")), difficulty };
  const title = skillName(asked.skill);
  return {
    text: difficulty === null ? title : phrase("KERNEL.against", { title, difficulty: onLadder(difficulty) }),
    icon: "dice",
    follow: (skip) => rollOrRequest(Persona, askedFor(asked), (persona) => askToRoll(persona, asked, skip)),
  };
}
