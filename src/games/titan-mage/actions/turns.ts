import { changed, phrase } from "../../../kernel/rules/text.ts";
import { recordOfTurn } from "../../../kernel/rules/turns.ts";
import { setInitiatives } from "../../../kernel/table/encounter.ts";
import { everyone } from "../../../kernel/table/selection.ts";
import { defineAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { latestTurnOf } from "../../../kernel/utils/encounters.ts";
import { Adventurer, adventurerOf } from "../models/adventurer.ts";
import { ruledTotal } from "../rolls/rolls.ts";
import { intend } from "../rules/intents.ts";
import { type Boon, endBoons, type Turn } from "../rules/state.ts";
import * as rules from "../rules/turn.ts";
import { applyAndHarvest, applyRule } from "./harm.ts";

/** Turn order is by Reflex, with no roll. */
export const orderByReflex = (combatants: Combatant[]): Promise<void> =>
  setInitiatives(combatants.map((combatant) => [combatant, adventurerOf(combatant.actor).stats.reflex.total]));

/** Ends what was to last until this turn of its caster's. */
function releaseHolds(transaction: Transaction, caster: Adventurer, round: number): void {
  const isOver = ({ holds }: Boon): boolean => holds?.caster === caster.parent.uuid && holds.round < round;
  for (const held of everyone(Adventurer).filter(({ liveBoons }) => liveBoons.some(isOver)))
    transaction.apply(held, (state) => endBoons(state, isOver));
}

const turnIn = ({ parent, turn }: Adventurer, round: number): Turn =>
  recordOfTurn(turn, rules.NEW_TURN, { combat: latestTurnOf(parent)?.combat ?? "", round });

export async function startTurn(
  transaction: Transaction,
  adventurer: Adventurer,
  round: number,
): Promise<Draft | undefined> {
  releaseHolds(transaction, adventurer, round);
  const turn = turnIn(adventurer, round);
  const { boons } = transaction.state(adventurer);
  if (!turn.started && boons.some(({ lasts }) => lasts === "turn" || lasts === "turns")) {
    const potions = boons.flatMap(({ mana }) => mana ?? []).join(" + ");
    if (potions) transaction.apply(adventurer, intend({ kind: "mana", by: await ruledTotal(transaction, potions) }));
    transaction.apply(adventurer, (state) => rules.startTurn({ ...state, turn }));
  }
  return transaction.sections.length
    ? report(phrase("TI.Turn.start"), "hourglass-start", { speaker: actorRef(adventurer.parent) })
    : undefined;
}

export async function endTurn(
  transaction: Transaction,
  adventurer: Adventurer,
  round: number,
): Promise<Draft | undefined> {
  // A fallen caster's turn is skipped, and so never starts.
  releaseHolds(transaction, adventurer, round);
  const turn = turnIn(adventurer, round);
  const rule = intend({ kind: "endTurn", turn });
  if (!(turn.ended && turn.round === round) && rule(transaction.state(adventurer)).facts.length)
    await applyRule(transaction, adventurer, rule);
  return transaction.sections.length
    ? report(phrase("TI.Turn.end"), "hourglass-end", { speaker: actorRef(adventurer.parent) })
    : undefined;
}

export function endCombat(transaction: Transaction, fighters: Adventurer[]): Draft | undefined {
  // The last deaths come first, while Soul Siphon lasts.
  const dyingFirst = fighters.toSorted(
    (a, b) => Number(rules.isLingering(b.state())) - Number(rules.isLingering(a.state())),
  );
  for (const adventurer of dyingFirst) applyAndHarvest(transaction, adventurer, intend({ kind: "endFight" }), fighters);
  return transaction.sections.length ? report(phrase("TI.Turn.fightEnds"), "flag") : undefined;
}

/** What had run out before the clock was set back stays ended. */
export function timeSetBack(transaction: Transaction, from: number): void {
  const hadEnded = ({ until }: Boon): boolean => until !== null && until <= from;
  for (const adventurer of everyone(Adventurer).filter(({ liveBoons }) => liveBoons.some(hadEnded)))
    transaction.apply(adventurer, (state) => endBoons(state, hadEnded));
}

/** Spends an action on something that the system does not roll, or takes one back. */
export const markAction = defineAction(
  "titanMage.markAction",
  (transaction, adventurer: Adventurer, kind: rules.Action, isSpent: boolean) =>
    transaction.apply(adventurer, (state) =>
      isSpent
        ? rules.spendAction(state, kind)
        : changed(state, { turn: { ...state.turn, [kind]: Math.max(0, state.turn[kind] - 1) } }),
    ),
);
