import {
  change,
  type Counted,
  effectsOf,
  effectToShakeOff,
  failCheck,
  noteAttempt,
  type Rider,
  ridersFrom,
  settleAttempt,
  skippedRule,
} from "../../../kernel/engine/index.ts";
import {
  type Dice,
  type Face,
  headline,
  i18nText,
  type Reason,
  refuse,
  signed,
  totalOf,
} from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { type Stat, statName } from "./character.ts";
import { modifiersOn, scopeOf, type TitanCreature, type TitanWorld } from "./creature.ts";
import { rulesIn } from "./effects.ts";
import { joined } from "./formula.ts";
import { ruleFor } from "./intents.ts";
import type { Lasting, Modifier } from "./state.ts";
import type { Save } from "./use-card.ts";

export interface Check {
  stat: Stat;
  difficulty: number | null;
  modifier: number;
}

const rowsOnCheck = (roller: TitanCreature, stat?: Stat): Counted<Modifier>[] =>
  modifiersOn(roller, "check").filter((row) => !row.stat || !stat || row.stat === stat);

/** What rules add to a check, as terms of a formula. One that has no value adds nothing. */
export const addedToCheck = (roller: TitanCreature, stat?: Stat): Rider[] =>
  ridersFrom(BOOK, rowsOnCheck(roller, stat), { self: roller }, scopeOf(roller));

/** The formula of a check, and why. A Clover Potion's die joins the check that uses it up. */
export function planCheck(
  roller: TitanCreature,
  { stat, modifier }: Omit<Check, "difficulty">,
): { formula: string; reasons: Reason[] } {
  const total = scopeOf(roller)[stat];
  const added = addedToCheck(roller, stat).flatMap(({ name, formula: term }) => (term === "0" ? [] : { name, term }));
  const reasons = [
    { name: statName(stat), amount: signed(total) },
    ...(modifier ? [{ name: i18nText("TI.Check.modifier"), amount: signed(modifier) }] : []),
    ...added.map(({ name, term }) => ({ name, amount: `+${term}`.replace("+-", "−") })),
  ];
  const dice = ["1d12", ...added.map(({ term }) => term)].join(" + ").replaceAll("+ -", "- ");
  return { formula: joined({ dice, flat: total + modifier }), reasons };
}

export function throwCheck(
  dice: Dice,
  roller: TitanCreature,
  check: Check,
): { total: number; faces: Face[]; reasons: Reason[] } {
  const { formula, reasons } = planCheck(roller, check);
  const faces = dice.roll(formula, { kind: "check", difficulty: check.difficulty });
  return { total: totalOf(formula, faces), faces, reasons };
}

/** Ends those of some effects that one use spends. */
export function useUp(world: TitanWorld, bearer: TitanCreature, effects: Lasting[]): void {
  for (const { key } of effects.filter((effect) => rulesIn(effect).endsOn === "use"))
    change(world, bearer, ruleFor({ kind: "endEffect", key }));
}

/** A Clover Potion is spent on the check that its die joined. */
export function payForCheck(world: TitanWorld, roller: TitanCreature, stat?: Stat): void {
  const sources = rowsOnCheck(roller, stat).map(({ source }) => source);
  world.record.relyOn(roller, { of: "check" });
  for (const { name, failure } of addedToCheck(roller, stat))
    if (failure) world.addFacts(roller, skippedRule(name, failure));
  useUp(
    world,
    roller,
    effectsOf(roller.state).filter(({ key }) => sources.includes(key)),
  );
}

/** What follows from a check that has been rolled. `shakesOff` is the id of the effect that it was rolled to end. */
export function settleCheck(
  world: TitanWorld,
  roller: TitanCreature,
  { stat, difficulty }: Check,
  total: number,
  shakesOff?: string,
): void {
  world.record.relyOn(roller, { of: "formula", key: stat });
  if (shakesOff) noteAttempt(world, roller, shakesOff);
  payForCheck(world, roller, stat);
  if (shakesOff && roller.state.effects[shakesOff]) settleAttempt(world, roller, shakesOff, total >= (difficulty ?? 0));
  if (difficulty !== null && total < difficulty) failCheck(world, roller);
}

export function shakeOffCheck({ state }: TitanCreature, id: string): Check {
  const { stat, difficulty } = rulesIn(effectToShakeOff(state, id)).check;
  return {
    stat: stat || refuse("KERNEL.Refused.empty", { label: i18nText("TI.Check.stat") }),
    difficulty,
    modifier: 0,
  };
}

/** A target's check against a card, which is rolled as their row is applied. */
export function rollSave(world: TitanWorld, target: TitanCreature, { stat, difficulty }: Save): boolean {
  const face = world.die(target, 12);
  const added = planCheck(target, { stat, modifier: 0 }).formula.replace("1d12", "0");
  const total = face + totalOf(added, /\dd\d/.test(added) ? world.dice.roll(added, { kind: "amount" }) : []);
  settleCheck(world, target, { stat, difficulty, modifier: 0 }, total);
  world.addFacts(
    target,
    headline(total >= difficulty ? "TI.Fact.saves" : "TI.Fact.failsSave", { stat: statName(stat) }),
    i18nText("TI.Fact.saveTotal", { total, difficulty }),
  );
  return total >= difficulty;
}
