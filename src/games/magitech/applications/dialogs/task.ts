import { type Form, prompt, ROLL } from "../../../../kernel/applications/index.ts";
import type { Asked, CheckSource } from "../../../../kernel/config/index.ts";
import { plain, plainAsSeen, type Target } from "../../../../kernel/data/index.ts";
import { oddsChart } from "../../../../kernel/dice/index.ts";
import { unmeasured } from "../../../../kernel/dialogs/index.ts";
import { reasonLine, type Rider, ridersAgainst } from "../../../../kernel/engine/index.ts";
import { i18nText, recordOf, refuse, type Text, workedOut } from "../../../../kernel/rules/index.ts";
import { failRequestedCheck } from "../../../../kernel/table/index.ts";
import { localize, localizedChoices, observes } from "../../../../kernel/utils/index.ts";
import { COUNTS, meansFrom, rollTask, usualAttribute } from "../../actions/roll.ts";
import { creatureOf, type MagitechActorModel } from "../../data/actor.ts";
import type { RollableModel } from "../../data/item.ts";
import { DIFFICULTY, resultOf } from "../../dice/pool-roll.ts";
import { BOOK, exceptionsOfRoll } from "../../rules/book.ts";
import { type Attribute, ATTRIBUTES, POOL_KINDS, SKILLS, USUAL_ATTRIBUTE } from "../../rules/character.ts";
import { type MagitechCreature, modifiersOfRoll } from "../../rules/creature.ts";
import { hasLuckFor, luckCost } from "../../rules/luck.ts";
import { outcomeOf } from "../../rules/outcome.ts";
import { DIFFICULTIES, favorAllowed, lowestSuccess, shifted, spread } from "../../rules/pool.ts";
import { planWith, ridersOf, takesExtraMp, valueOfRider } from "../../rules/riders.ts";
import { edgeText, modifierText, PLAIN_TASK, planTask, reasonFor, type Task, taskTitle } from "../../rules/task.ts";
import { rowFor } from "../../rules/use-steps.ts";

export interface RollDefaults {
  attribute: Attribute | "";
  skill: string;
  difficulty?: number | null;
  rollable?: RollableModel;
}

export const askedFor = (task: Task): Asked<Task> => ({
  title: taskTitle(task),
  difficulty: task.difficulty === null ? "" : i18nText("MC.Tag.difficulty", { difficulty: task.difficulty }),
  check: task,
});

export function askPair(
  form: Form,
  { attribute, skill, rollable }: RollDefaults,
  creature?: MagitechActorModel,
): Pick<Task, "attribute" | "skill"> {
  const chosen = rollable
    ? skill
    : form.select(
        "skill",
        i18nText("MC.Item.FIELDS.skill.label"),
        localizedChoices(["", ...SKILLS], "MC.Skill"),
        skill,
      );
  const usual =
    (chosen === skill ? attribute : "") || (creature ? usualAttribute(creature, chosen) : USUAL_ATTRIBUTE[chosen]);
  const options = localizedChoices<Attribute | "">(usual ? ATTRIBUTES : ["", ...ATTRIBUTES], "MC.Attribute");
  const paired = form.select(`attribute.${chosen}`, i18nText("MC.Item.FIELDS.attribute.label"), options, usual);
  return { skill: chosen, attribute: paired || refuse("MC.Refused.noAttribute") };
}

export function askModifiers(
  form: Form,
  creature: MagitechActorModel,
  skill: string,
  rollable: RollableModel | undefined,
  mayUseLuck: boolean,
): Omit<Task, "attribute" | "skill" | "difficulty"> {
  const user = plain(creature);
  const means = meansFrom(rollable ?? creature);
  const changed = exceptionsOfRoll(user.state, means.sources);
  const count = (key: string, max: number = COUNTS.max): number =>
    form.integer(key, i18nText(`MC.Roll.${key}`), { min: 0, max }, 0, { narrow: true, stepper: false });
  return {
    ...recordOf(["bonus", "penalty", "harder"], (key) => count(key)),
    favor: game.user.isGM ? count("favor", favorAllowed(changed).max) : 0,
    extraMp: takesExtraMp(user, means, skill) ? count("extraMp") : 0,
    situations: modifiersOfRoll(user, POOL_KINDS, skill, means)
      .filter((row) => row.situational && form.check(row.key, row.name, false, modifierText(row)))
      .map(({ key }) => key),
    edge: form.check("edge", i18nText("MC.Roll.edge"), false, edgeText(changed)),
    nullified: form.check("nullified", i18nText("MC.Roll.nullified")),
    luck:
      mayUseLuck &&
      hasLuckFor(user.state, "edge") &&
      form.check(
        "luck",
        i18nText("MC.Roll.spendLuck", { cost: luckCost(user.state, "edge") }),
        false,
        i18nText("MC.Roll.luckDoes"),
      ),
  };
}

/** What a rider will add, where its dice and the extra successes are not known yet. */
function riderLine(rider: Rider): Text {
  const { name, kind, formula } = rider;
  if (kind !== "damage") return reasonLine(reasonFor({ name, kind, value: valueOfRider(rider) }));
  const count = Number(rider.if.find(({ test }) => test === "degrees")?.value ?? 0);
  const amount = i18nText(count ? "MC.Roll.addsAt" : "MC.Roll.adds", { amount: workedOut(formula), count });
  return reasonLine({ name, amount });
}

/** A target's defense, and the odds against it, are shown only to those who may observe it. */
export function showOdds(
  form: Form,
  creature: MagitechActorModel,
  task: Task,
  rollable: RollableModel | undefined,
  targets: Target<MagitechActorModel>[],
): void {
  const user = plain(creature);
  const means = meansFrom(rollable ?? creature);
  const { using } = means;
  const plan = planTask(user, task, means);
  const riders = rollable ? ridersOf(user, means, task) : [];
  const ridersFor = (other?: MagitechCreature): Rider[] =>
    ridersAgainst(BOOK, riders, { self: user, other, using }).flatMap((index) => riders[index] ?? []);
  const seen = targets.map(({ model }) => plainAsSeen(model));
  const only = seen.length === 1 ? seen[0] : undefined;
  const known =
    only && observes(only.who)
      ? rowFor(only, { ...means, ...plan, skill: task.skill }, { other: user, using })
      : undefined;
  const pool = planWith(plan, ridersFor(only));
  const base = task.difficulty ?? known?.defense ?? null;
  const chart = oddsChart(
    spread({ ...pool, edge: pool.edge && !task.nullified && !known?.nullifies }),
    base === null ? null : shifted(base, pool.shift),
  );
  form.chart = { ...chart, formula: localize("MC.Roll.pool", { size: pool.size, face: lowestSuccess(pool) }) };
  const forAll = ridersFor();
  const unnamed = unmeasured(creature, targets).map(({ model }) => model.parent.uuid);
  form.preview([
    ...plan.reasons.map(({ name, amount }) => i18nText("KERNEL.Sheet.control", { label: name, name: amount })),
    ...forAll.map(riderLine),
    ...seen.flatMap((target) => {
      const own = ridersFor(target).filter((rider) => !forAll.includes(rider));
      const isNamed = own.length > 0 || !rollable || unnamed.includes(target.id);
      return isNamed ? [i18nText("KERNEL.target", { name: target.who }), ...own.map(riderLine)] : [];
    }),
    ...(known?.guards ?? []).map(reasonLine),
  ]);
}

export const checks: CheckSource = {
  choose: (form) =>
    askedFor({
      ...PLAIN_TASK,
      ...askPair(form, { attribute: "intuition", skill: "perception" }),
      difficulty: form.onScale(DIFFICULTY, DIFFICULTIES.moderate),
    }),
  fail: failRequestedCheck,
  async roll(actor, asked: Task, audience, skip) {
    const creature = creatureOf(actor);
    const task = skip
      ? asked
      : await prompt({ ...ROLL, title: taskTitle(asked) }, (form) => {
          const chosen = { ...asked, ...askModifiers(form, creature, asked.skill, undefined, false) };
          showOdds(form, creature, audience.blind ? { ...chosen, difficulty: null } : chosen, undefined, []);
          return chosen;
        });
    if (!task) return null;
    const { roll, data } = await rollTask(creature, task, audience);
    const outcome = outcomeOf(data);
    const failedBy = outcome?.passed === false ? outcome.degrees : undefined;
    return { roll, failedBy, result: resultOf(data), card: { type: "magitechCheck", data } };
  },
};
