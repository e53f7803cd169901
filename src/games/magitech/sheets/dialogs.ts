import { previewOf } from "../../../kernel/chat/preview.ts";
import {
  type Asked,
  type CheckSource,
  rollOrRequest,
  rollTogether,
} from "../../../kernel/features/roll-request/roll-request.ts";
import type { Game, InlineLink } from "../../../kernel/games.ts";
import { named, words } from "../../../kernel/language.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { current } from "../../../kernel/models/model.ts";
import { oddsChart } from "../../../kernel/rolls/odds-chart.ts";
import { takeDifficulty } from "../../../kernel/rolls/scale.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { passes, refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { openSheet } from "../../../kernel/sheets/document-sheet.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askWho } from "../../../kernel/sheets/party-window.ts";
import { askThen, prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askTogether } from "../../../kernel/sheets/targets.ts";
import { companionsOf, targeted } from "../../../kernel/table/selection.ts";
import { observes } from "../../../kernel/utils/actor-ref.ts";
import { awardXp, growthOptions, raise, spendXp, sufferFlaw } from "../actions/bookkeeping.ts";
import {
  check,
  COUNTS,
  payFor,
  readAttribute,
  readSkill,
  rowFor,
  throwTask,
  use,
  usualAttribute,
} from "../actions/roll.ts";
import { Hero, heroOf } from "../models/hero.ts";
import { Deed, Flaw, modifierText } from "../models/items.ts";
import { DIFFICULTY, modifiersFor, PLAIN_TASK, planTask, resultOf, type Task, taskTitle } from "../rolls/pool-roll.ts";
import { type Attribute, ATTRIBUTES, SKILLS, USUAL_ATTRIBUTE } from "../rules/character.ts";
import { DIFFICULTIES, lowestSuccess, MAX_FAVOR, shifted, spread } from "../rules/pool.ts";

interface Opening {
  attribute: Attribute | "";
  skill: string;
  difficulty?: number | null;
  deed?: Deed;
}

const askedFor = (task: Task): Asked<Task> => ({
  title: taskTitle(task),
  difficulty: task.difficulty === null ? "" : phrase("MC.Tag.difficulty", { difficulty: task.difficulty }),
  check: task,
});

function askPair(form: Form, { attribute, skill, deed }: Opening, hero?: Hero): Pick<Task, "attribute" | "skill"> {
  const chosen = deed
    ? skill
    : form.select("skill", phrase("MC.ItemField.skill"), named(["", ...SKILLS], "MC.Skill"), skill);
  const usual = (chosen === skill ? attribute : "") || (hero ? usualAttribute(hero, chosen) : USUAL_ATTRIBUTE[chosen]);
  const options = named<Attribute | "">(usual ? ATTRIBUTES : ["", ...ATTRIBUTES], "MC.Attribute");
  const paired = form.select(`attribute.${chosen}`, phrase("MC.ItemField.attribute"), options, usual);
  return { skill: chosen, attribute: paired || refuse("MC.Refused.noAttribute") };
}

function askModifiers(
  form: Form,
  hero: Hero,
  skill: string,
  deed: Deed | undefined,
  mayUseLuck: boolean,
): Omit<Task, "attribute" | "skill" | "difficulty"> {
  const count = (key: string, max: number = COUNTS.max): number =>
    form.whole(key, phrase(`MC.Roll.${key}`), { min: 0, max }, 0, { narrow: true, stepper: false });
  return {
    ...recordOf(["bonus", "penalty", "harder"], (key) => count(key)),
    favor: game.user.isGM ? count("favor", MAX_FAVOR) : 0,
    situations: modifiersFor(hero, skill, deed)
      .filter((row) => row.situational && form.check(row.key, row.name, false, modifierText(row)))
      .map(({ key }) => key),
    edge: form.check("edge", phrase("MC.Roll.edge"), false, phrase("MC.Roll.edgeDoes")),
    nullified: form.check("nullified", phrase("MC.Roll.nullified")),
    luck:
      mayUseLuck && hero.luck > 0 && form.check("luck", phrase("MC.Roll.spendLuck"), false, phrase("MC.Roll.luckDoes")),
  };
}

/** A target's defense, and the odds against it, are shown only to those who may observe it. */
function showOdds(form: Form, hero: Hero, task: Task, deed: Deed | undefined, targets: Hero[]): void {
  const plan = planTask(hero, task, deed);
  const rows = targets.map((target) => rowFor(target, { defense: deed?.defense ?? "", skill: task.skill }));
  const known = rows.length === 1 ? rows.find(({ who }) => observes(who)) : undefined;
  const base = task.difficulty ?? known?.defense ?? null;
  const chart = oddsChart(
    spread({ ...plan, edge: plan.edge && !known?.nullifies }, plan.mastery),
    base === null ? null : shifted(base, plan.shift),
  );
  form.chart = { ...chart, formula: words("MC.Roll.pool", { size: plan.size, face: lowestSuccess(plan.mastery) }) };
  form.preview([
    ...plan.reasons.map(({ name, amount }) => phrase("KERNEL.Sheet.control", { label: name, name: amount })),
    ...rows.map(({ who }) => phrase("KERNEL.target", { name: who })),
  ]);
}

/** A skill with no attribute yet always asks. */
export function askToRoll(roller: Hero, opening: Opening, skip: boolean): Promise<void> {
  const { deed, difficulty = skip || deed?.defense ? null : DIFFICULTIES.moderate } = opening;

  const others = deed ? [] : companionsOf(Hero, roller);
  return askThen(
    { ...ROLL, title: deed?.name ?? roller.parent.name, skip: skip && Boolean(opening.attribute), width: 500 },
    (form) => {
      const hero = current(roller);
      const targets = deed ? targeted(Hero) : [];
      const pair = askPair(form, opening, hero);
      const against = deed?.defense && !game.user.isGM ? null : form.onScale(DIFFICULTY, difficulty);
      const together = askTogether(form, others);
      const task = { ...pair, difficulty: against, ...askModifiers(form, hero, pair.skill, deed, !together) };
      showOdds(form, hero, task, deed, targets);
      previewOf(form, (transaction) => payFor(transaction, hero, task, deed));
      const { skill, ...options } = task;
      if (together)
        return () =>
          rollTogether(
            [hero, ...others].map(({ parent }) => parent),
            askedFor(task),
          );
      return () =>
        deed
          ? use(deed.parent, { ...options, targets: targets.map(({ parent }) => parent) })
          : check(hero.parent, { ...options, skill });
    },
  );
}

export const checks: CheckSource = {
  choose: (form) =>
    askedFor({
      ...PLAIN_TASK,
      ...askPair(form, { attribute: "intuition", skill: "perception" }),
      difficulty: form.onScale(DIFFICULTY, DIFFICULTIES.moderate),
    }),
  async roll(actor, asked: Task, audience, skip) {
    const hero = heroOf(actor);
    const task = skip
      ? asked
      : await prompt({ ...ROLL, title: taskTitle(asked) }, (form) => {
          const chosen = { ...asked, ...askModifiers(form, hero, asked.skill, undefined, false) };
          showOdds(form, hero, audience.blind ? { ...chosen, difficulty: null } : chosen, undefined, []);
          return chosen;
        });
    if (!task) return null;
    const { roll, data } = await throwTask(hero, task, planTask(hero, task), audience);
    return { roll, result: resultOf(data), card: { type: "magitechCheck", data } };
  },
};

export const useShortcut: Game["useShortcut"] = (actor, { item: id = "", roll = "" }, skip) => {
  const [hero, item] = [heroOf(actor), itemModelOf(actor.items.get(id))];
  if (item instanceof Flaw) return sufferFlaw(item.parent);
  if (item instanceof Deed)
    return askToRoll(hero, { deed: item, skill: item.skill, attribute: usualAttribute(hero, item.skill, item) }, skip);
  if (item) return openSheet(item.parent);
  const [kind, key] = roll.split(":");
  return askToRoll(
    hero,
    kind === "stat"
      ? { attribute: readAttribute(key), skill: "" }
      : { attribute: usualAttribute(hero, readSkill(key)), skill: readSkill(key) },
    skip,
  );
};

export function checkLink(given: string[]): InlineLink {
  const [[first, ...rest], difficulty] = takeDifficulty(given, DIFFICULTY);
  const isPaired = passes(() => readAttribute(first));
  const skill = readSkill([isPaired ? "" : first, ...rest].join(" "));
  const task = {
    ...PLAIN_TASK,
    attribute: readAttribute(isPaired ? first : USUAL_ATTRIBUTE[skill]),
    skill,
    difficulty,
  };
  return {
    text: difficulty === null ? taskTitle(task) : phrase("KERNEL.against", { title: taskTitle(task), difficulty }),
    icon: "dice-six",
    follow: (skip) => rollOrRequest(Hero, askedFor(task), (hero) => askToRoll(hero, task, skip)),
  };
}

export function askToSpendXp(hero: Hero): Promise<void> {
  return askThen({ title: phrase("MC.Sheet.spendXp"), icon: "star", confirm: phrase("MC.Sheet.spendXp") }, (form) => {
    const path = form.select("path", phrase("MC.Sheet.raise"), growthOptions(hero), undefined, { wide: true });
    previewOf(form, (transaction) => raise(transaction, hero, path));
    return () => spendXp(hero.parent, path);
  });
}

export function askToAwardXp(members: Actor[]): Promise<void> {
  return askThen({ title: phrase("MC.Sheet.awardXp"), icon: "star", confirm: phrase("MC.Sheet.awardXp") }, (form) => {
    const amount = form.whole("amount", phrase("MC.Field.xp"), { min: 1, max: LIMITS.stat }, 3, {
      hint: words("MC.Sheet.awardHint"),
    });
    const actors = askWho(form, members);
    return () => awardXp(actors, amount);
  });
}
