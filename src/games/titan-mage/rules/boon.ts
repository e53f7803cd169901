/** How an item's own fields become the effect that it gives. */
import {
  BLANK_CONSEQUENCE,
  type Consequence,
  type Exception,
  keyOfName,
  type Trigger,
} from "../../../kernel/engine/index.ts";
import { clamp, LIMITS, type Scope, slug } from "../../../kernel/rules/index.ts";
import { joined, readFormula, RULE_FORMULA } from "./formula.ts";
import type { LASTS, Modifier, TitanEffect } from "./state.ts";

/** The rules of that effect, whose formulas go by the giver's stats, and how long it lasts. */
export interface Boon extends Pick<TitanEffect, "weapon" | "turnMp" | "negates"> {
  lasts: (typeof LASTS)[number];
  turns: number;
  hours: number;
  /** It ends once one of its triggers has fired. */
  once: boolean;
  modifiers: Modifier[];
  exceptions: Exception[];
  triggers: Trigger[];
  /** Formulas: what its rows add to damage from Presence 10, and the MP for each attack. */
  strongDamage: string;
  upkeep: string;
}

const STRONG_PRESENCE = 10;

export function lengthOfBoon({
  lasts,
  turns,
  hours,
}: Pick<Boon, "lasts" | "turns" | "hours">): Pick<TitanEffect, "duration" | "endsOn"> {
  if (lasts === "turn" || lasts === "turns")
    return { duration: { value: lasts === "turn" ? 1 : turns, unit: "turns" }, endsOn: "" };
  const endsOn = lasts === "use" || lasts === "spell" ? lasts : "";
  if (hours) return { duration: { value: hours, unit: "hours" }, endsOn: lasts === "combat" ? "fight" : endsOn };
  return { duration: { value: 1, unit: lasts === "combat" ? "fight" : "none" }, endsOn };
}

/** These kinds keep their dice, and any other comes to a number. */
const ROLLED: readonly Modifier["kind"][] = ["check", "damage", "healing"];

function rowsOfBoon({ modifiers, strongDamage }: Boon, scope: Scope): TitanEffect["modifiers"] {
  const isStrong = (scope.presence ?? 0) >= STRONG_PRESENCE;
  return modifiers.flatMap((row) => {
    const text = (row.kind === "damage" && isStrong && strongDamage) || row.formula;
    const { dice, flat } = text ? readFormula(text, scope, RULE_FORMULA) : { dice: "", flat: row.value };
    const formula = dice && ROLLED.includes(row.kind) ? joined({ dice, flat }) : "";
    const value = formula ? 0 : clamp(flat, -LIMITS.stat, LIMITS.stat);
    return formula || value ? { ...row, value, formula, from: 1 } : [];
  });
}

/** A trigger's formula is worked out as it fires, so only the giver's numbers are put in now. */
const withNumbers = (formula: string, scope: Scope): string =>
  formula.replace(/\p{L}+/gu, (word) =>
    String(Object.entries(scope).find(([name]) => slug(name) === slug(word))?.[1] ?? word),
  );

/** The row with which an effect ends itself. */
export const endingOf = (name: string): Consequence => ({
  ...BLANK_CONSEQUENCE,
  do: "endEffect",
  effect: keyOfName({ name }),
});

/** What the effect does, with the giver's stats worked in. `name` is the effect's. */
export function rulesOfBoon(
  boon: Boon,
  name: string,
  scope: Scope,
): Partial<TitanEffect> & Pick<TitanEffect, "modifiers"> {
  const { exceptions, turnMp, negates, weapon } = boon;
  const ending = boon.once || boon.lasts === "use" ? [endingOf(name)] : [];
  return {
    ...lengthOfBoon(boon),
    modifiers: rowsOfBoon(boon, scope),
    exceptions,
    triggers: boon.triggers.map((trigger) => ({
      ...trigger,
      then: [...trigger.then.map((row) => ({ ...row, formula: withNumbers(row.formula, scope) })), ...ending],
    })),
    upkeep: Math.max(0, readFormula(boon.upkeep, scope).flat),
    turnMp,
    weapon: weapon && joined(readFormula(weapon, scope)),
    negates,
  };
}
