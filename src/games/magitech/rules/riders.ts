/** What a user's rules add to a use besides its pool: damage, its cost, and whatever counts against some targets only. */
import {
  type Counted,
  EVENTS_OF_A_USE,
  isAboutTheTarget,
  type Rider,
  ridersFrom,
  ridersOn,
  sourcesIn,
  totalOfRows,
  triggersIn,
} from "../../../kernel/engine/index.ts";
import { refuse, slug, sum, workedOut } from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { hinders, type Modifier } from "./character.ts";
import { attributesOf, goesByTarget, type MagitechCreature, modifiersOfRoll } from "./creature.ts";
import type { MagitechMeans } from "./means.ts";
import { chosenRows, PLAIN_TASK, type Plan, type Task } from "./task.ts";

type Aimed = Pick<Task, "skill" | "situations" | "luck" | "extraMp">;

export const damageRows = (user: MagitechCreature, means: MagitechMeans, skill: string): Counted<Modifier>[] =>
  means.damage === null ? [] : modifiersOfRoll(user, ["damage"], skill, means);

/** More dice against one target are thrown apart from the pool, and Luck drops what hinders as it does from the pool. */
const poolRiders = (user: MagitechCreature, means: MagitechMeans, task: Aimed): Rider[] =>
  chosenRows(user, task, means)
    .filter((row) => goesByTarget(row) && !(task.luck && hinders(row)))
    .map(({ name, kind, value, if: conditions = [] }) => ({
      name,
      kind,
      formula: kind === "dice" && value > 0 ? `${value}d6` : String(value),
      faces: [],
      if: conditions.filter(isAboutTheTarget),
    }));

export function ridersOf(user: MagitechCreature, means: MagitechMeans, task: Aimed): Rider[] {
  // The extra successes are not known until a row has a target.
  const scope = { ...attributesOf(user), extraMp: task.extraMp ?? 0, degrees: NaN, damage: 0, severity: 1 };
  const damage = ridersFrom(BOOK, damageRows(user, means, task.skill), { self: user, using: means.using }, scope);
  return [...poolRiders(user, means, task), ...damage];
}

/** The damage against anyone, before extra successes and Armor. */
export function damageFormula(user: MagitechCreature, means: MagitechMeans, skill: string): string {
  const riders = ridersOn(ridersOf(user, means, { ...PLAIN_TASK, skill }), "damage");
  return workedOut([means.damage ?? 0, ...riders.map(({ formula }) => formula)].join(" + "));
}

/** The dice or the DT that a rider adds. */
export const valueOfRider = ({ formula }: Rider): number => Number.parseInt(formula);

export const totalOfKind = (riders: readonly Rider[], wanted: Modifier["kind"]): number =>
  sum(riders.filter(({ kind }) => kind === wanted).map(valueOfRider));

export const givesEdge = (riders: readonly Rider[]): boolean => riders.some(({ kind }) => kind === "edge");

/** The pool that a plan comes to with some riders. */
export const planWith = (plan: Plan, riders: readonly Rider[]): Plan => ({
  ...plan,
  size: Math.max(0, plan.size - plan.shortfall + totalOfKind(riders, "dice")),
  edge: plan.edge || givesEdge(riders),
  shift: plan.shift + totalOfKind(riders, "difficulty"),
});

/** Whether any of its user's rules for it does more with extra Spell Pool. */
export function takesExtraMp(user: MagitechCreature, means: MagitechMeans, skill: string): boolean {
  const triggers = EVENTS_OF_A_USE.flatMap((on) => triggersIn(sourcesIn(user.state, means.sources), on));
  const rows = [...damageRows(user, means, skill), ...triggers.flatMap(({ trigger }) => trigger.then)];
  return means.isItem && rows.some(({ formula }) => slug(formula).includes("extramp"));
}

/** The Spell Pool that it takes, and the rules that change that. What costs nothing stays free. */
export function costOf(
  user: MagitechCreature,
  means: MagitechMeans,
  { skill, extraMp = 0 }: Pick<Task, "skill" | "extraMp">,
): { cost: number; rows: Counted<Modifier>[] } {
  if (extraMp && !takesExtraMp(user, means, skill)) refuse("MC.Refused.noExtraMp", { name: means.name });
  const rows = means.cost ? modifiersOfRoll(user, ["cost"], skill, means).filter((row) => !goesByTarget(row)) : [];
  return { cost: Math.max(0, means.cost + totalOfRows(rows)) + extraMp, rows };
}
