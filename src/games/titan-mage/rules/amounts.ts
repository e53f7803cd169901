/** What a user's rules add to the damage, the healing and the cost of a use. */
import {
  type Counted,
  EVENTS_OF_A_USE,
  holds,
  isAboutTheTarget,
  type ModifierRow,
  type Rider,
  ridersFrom,
  rowsIn,
  sourcesIn,
  triggersIn,
} from "../../../kernel/engine/index.ts";
import { type Reason, refuse, slug, type Text } from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { modifiersOn, scopeOf, type TitanCreature } from "./creature.ts";
import { rulesIn, runeRows } from "./effects.ts";
import { joined, type Split } from "./formula.ts";
import { activeRunes } from "./magic.ts";
import { amountText, type Lasting, type Modifier } from "./state.ts";
import { splitFor, type TitanMeans, type TitanUse, USUAL_CHOICES } from "./usage.ts";

type Choices = Pick<TitanUse["choices"], "offhand" | "runes" | "extraMp">;

export const attackRunes = ({ state }: TitanCreature): Lasting[] =>
  activeRunes(state).filter((rune) => runeRows(rune, "damage").length);

export const paidRunes = (attacker: TitanCreature, ids: readonly string[]): Lasting[] =>
  ids.map(
    (id) => attackRunes(attacker).find((rune) => rulesIn(rune).origin === id) ?? refuse("TI.Refused.runeInactive"),
  );

export const usingOf = ({ using }: TitanMeans, { offhand }: Pick<Choices, "offhand">): string[] =>
  offhand ? [...using, "offhand"] : using;

const isForCriticals = (row: ModifierRow): boolean =>
  row.if?.some(({ test, value }) => test === "using" && value === "critical") ?? false;

/** A row that adds to damage counts on weapon attacks, unless it says what it is for, or is the item's own. */
export function amountRows(user: TitanCreature, means: TitanMeans, choices: Choices): Counted<Modifier>[] {
  const using = [...usingOf(means, choices), ...(means.weapon ? ["critical"] : [])];
  const isMeant = (row: Counted<Modifier>): boolean =>
    row.kind === "healing" ||
    means.weapon !== null ||
    means.sources.some(({ key }) => key === row.source) ||
    Boolean(row.if?.some(({ test }) => test === "using"));
  const isDealt = ({ kind }: Modifier): boolean =>
    kind === "damage" ? Boolean(means.weapon ?? means.damage) : kind === "healing" && means.healing !== "";
  return [
    ...rowsIn(sourcesIn(user.state, means.sources), isDealt),
    ...paidRunes(user, choices.runes).flatMap((rune) => runeRows(rune, "damage")),
  ].filter(
    (row) =>
      isMeant(row) &&
      holds(
        BOOK,
        row.if?.filter((one) => !isAboutTheTarget(one)),
        { self: user, using },
      ),
  );
}

/** Damage that only a critical hit deals is a kind of rider by itself. */
function additionsTo(user: TitanCreature, means: TitanMeans, choices: Choices): Rider[] {
  return amountRows(user, means, choices).flatMap((row) => {
    const scope = { ...scopeOf(user), extraMp: choices.extraMp, severity: 1 };
    const riders = ridersFrom(BOOK, [{ ...row, if: row.if?.filter(isAboutTheTarget) ?? [] }], { self: user }, scope);
    return isForCriticals(row) ? riders.map((rider) => ({ ...rider, kind: "critical" })) : riders;
  });
}

/** Damage that counts against every target joins the formula itself. */
const joinsFormula = (rider: Rider): boolean => rider.kind === "damage" && !rider.failure && !rider.if.length;

export const ridersOf = (user: TitanCreature, means: TitanMeans, choices: Choices): Rider[] =>
  additionsTo(user, means, choices).filter((rider) => !joinsFormula(rider));

export const riderText = ({ kind, formula }: Pick<Rider, "kind" | "formula">): Text =>
  amountText(kind === "healing" ? kind : "damage", formula);

/** Some damage with all that joins it, and the items that this comes from. Added dice count as the attack's own do. */
export function damageWith(
  user: TitanCreature | null,
  means: TitanMeans,
  choices: Choices,
  own: Split,
): Split & { reasons: Reason[] } {
  const added = user ? additionsTo(user, means, choices).filter(joinsFormula) : [];
  const split = added.length ? splitFor(user, [joined(own), ...added.map(({ formula }) => formula)].join(" + ")) : own;
  return { ...split, reasons: added.map((rider) => ({ name: rider.name, amount: riderText(rider) })) };
}

/** Whether a spell can take more MP: it says so, or a rule for it does more with that. */
export function takesExtraMp(user: TitanCreature, means: TitanMeans): boolean {
  const triggers = EVENTS_OF_A_USE.flatMap((on) => triggersIn(sourcesIn(user.state, means.sources), on));
  const rows = [
    ...amountRows(user, means, USUAL_CHOICES),
    ...triggers.flatMap(({ trigger }) => trigger.then),
    ...means.boon.modifiers,
  ];
  const formulas = [means.damage, means.healing, ...rows.map(({ formula }) => formula)];
  return Boolean(means.spell?.variable) || formulas.some((formula) => slug(formula).includes("extramp"));
}

export const costRows = (user: TitanCreature, means: TitanMeans): Counted<Modifier>[] =>
  modifiersOn(user, "cost", means);
