/** The damage, the healing and the cost of a use, with what its user's rules add. */
import {
  type Counted,
  EVENTS_OF_A_USE,
  holds,
  isAboutTheTarget,
  type Rider,
  ridersAgainst,
  ridersFrom,
  rowsIn,
  sourcesIn,
  totalOfRows,
  triggersIn,
} from "../../../kernel/engine/index.ts";
import {
  addedTerm,
  i18nText,
  LIMITS,
  memoized,
  refuse,
  type Scope,
  slug,
  toRollFormula,
  within,
} from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { modifiersOn, scopeOf, type TerraCreature } from "./creature.ts";
import { isPlainRow, type Modifier } from "./modifiers.ts";
import { type AttackChoices, DAMAGE_NAMES, dealsFire, type TerraMeans } from "./usage.ts";

/** A fight works the same few formulas out for the same stats over and over. */
const notations = memoized<Scope, Map<string, string>>(() => new Map());
const NO_STATS: Scope = {};

/** The degrees are not known until a row has a target. */
const scopeFor = (stats: Scope, extraMp: number): Scope => ({ ...stats, extraMp, degrees: NaN, severity: 1 });

/** A formula in Foundry's notation, which may still name `degrees`. With no user, a stat counts as 0. */
export function notationFor(user: TerraCreature | null, formula: string, extraMp = 0): string {
  const stats = user ? scopeOf(user) : NO_STATS;
  const key = `${extraMp} ${formula}`;
  const notation = notations(stats).get(key) ?? toRollFormula(formula, DAMAGE_NAMES, scopeFor(stats, extraMp));
  notations(stats).set(key, notation);
  return notation;
}

/** A row that adds to damage counts on attacks, unless it says what it is for, or is the item's own. */
function amountRows(user: TerraCreature, means: TerraMeans): Counted<Modifier>[] {
  const isMeant = (row: Counted<Modifier>): boolean =>
    row.kind === "healing" ||
    means.roll === "attack" ||
    means.sources.some(({ key }) => key === row.source) ||
    Boolean(row.if?.some(({ test }) => test === "using"));
  return rowsIn(
    sourcesIn(user.state, means.sources),
    ({ kind }) => (kind === "damage" || kind === "healing") && means[kind] !== "",
  ).filter(isMeant);
}

/** A plain number joins the formula itself. */
export const addedToDamage = (user: TerraCreature | null, means: TerraMeans): Counted<Modifier>[] =>
  user ? amountRows(user, means).filter((row) => row.kind === "damage" && isPlainRow(row)) : [];

export function ridersOf(
  user: TerraCreature,
  means: TerraMeans,
  { extraMp = 0 }: Pick<AttackChoices, "extraMp">,
): Rider[] {
  const rows = amountRows(user, means).filter((row) => row.kind === "healing" || !isPlainRow(row));
  return rows.length
    ? ridersFrom(BOOK, rows, { self: user, using: means.using }, scopeFor(scopeOf(user), extraMp))
    : [];
}

/** The damage in Foundry's notation, or nothing. */
export function damageFormula(
  user: TerraCreature | null,
  means: TerraMeans,
  { air, extraMp }: Pick<AttackChoices, "air" | "extraMp">,
): string {
  const { damage, damageType } = means;
  if (!damage) return "";
  const fanned = air && dealsFire(means) ? ` + 1d6${damageType === "fire" ? "" : "[fire]"}` : "";
  return notationFor(user, `${damage}${fanned}${addedTerm(totalOfRows(addedToDamage(user, means)))}`, extraMp);
}

/** The riders that count against a target, or with none those that count against everyone. */
export function ridersFor(
  user: TerraCreature,
  means: TerraMeans,
  choices: AttackChoices,
  other?: TerraCreature,
): Rider[] {
  const riders = ridersOf(user, means, choices);
  return ridersAgainst(BOOK, riders, { self: user, other, using: means.using }).flatMap((index) => riders[index] ?? []);
}

/** Whether any of its formulas, or of its user's rules for it, does more with extra MP. */
export function takesExtraMp(user: TerraCreature, means: TerraMeans): boolean {
  const triggers = EVENTS_OF_A_USE.flatMap((on) => triggersIn(sourcesIn(user.state, means.sources), on));
  const rows = amountRows(user, means).filter((row) =>
    holds(
      BOOK,
      row.if?.filter((one) => !isAboutTheTarget(one)),
      { self: user, using: means.using },
    ),
  );
  const formulas = [
    means.damage,
    means.healing,
    ...[...rows, ...triggers.flatMap(({ trigger }) => trigger.then)].map(({ formula }) => formula),
  ];
  return means.mostExtraMp !== 0 && formulas.some((formula) => slug(formula).includes("extramp"));
}

/** The MP that it takes, and the rules that change that. What costs nothing stays free. */
export function costOf(
  user: TerraCreature,
  means: TerraMeans,
  { extraMp = 0 }: Pick<AttackChoices, "extraMp">,
): { mp: number; rows: Counted<Modifier>[] } {
  if (extraMp && !takesExtraMp(user, means)) refuse("TM.Refused.noExtraMp", { name: means.name });
  if (extraMp) within(extraMp, i18nText("TM.Strike.extraMp"), { min: 0, max: means.mostExtraMp ?? LIMITS.pool });
  const rows = means.mp ? modifiersOn(user, ["cost"], means) : [];
  return { mp: Math.max(0, means.mp + totalOfRows(rows)) + extraMp, rows };
}
