import { change, effectsOf, effectToShakeOff, noteAttempt, settleAttempt } from "../../../kernel/engine/index.ts";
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
import { type Stat, statName } from "./character.ts";
import type { TitanCreature, TitanWorld } from "./creature.ts";
import { addedBy, rulesIn } from "./effects.ts";
import { joined } from "./formula.ts";
import { ruleFor } from "./intents.ts";
import type { Lasting } from "./state.ts";
import type { Save } from "./use-card.ts";

export interface Check {
  stat: Stat;
  difficulty: number | null;
  modifier: number;
}

/** The formula of a check, and why. A Clover Potion's die joins the check that uses it up. */
export function planCheck(
  { state, traits }: TitanCreature,
  { stat, modifier }: Omit<Check, "difficulty">,
): { formula: string; reasons: Reason[] } {
  const total = traits.scope[stat];
  const added = effectsOf(state).flatMap((effect) =>
    addedBy(effect, "check").map((term) => ({ name: effect.item.name, term })),
  );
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
export function payForCheck(world: TitanWorld, roller: TitanCreature): void {
  world.record.relyOn(roller, { of: "check" });
  useUp(
    world,
    roller,
    effectsOf(roller.state).filter((effect) => addedBy(effect, "check").length),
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
  payForCheck(world, roller);
  if (shakesOff && roller.state.effects[shakesOff]) settleAttempt(world, roller, shakesOff, total >= (difficulty ?? 0));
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
