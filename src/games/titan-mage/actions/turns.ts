import { actorsInWorld } from "../../../kernel/data/index.ts";
import { changed, i18nText, recordOfTurn } from "../../../kernel/rules/index.ts";
import { applyRule, setInitiatives } from "../../../kernel/table/index.ts";
import { defineAction, type Draft, report, type Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, latestTurnOf } from "../../../kernel/utils/index.ts";
import { creatureOf, TitanActorModel } from "../data/actor/creature.ts";
import { ruledTotal } from "../dice/rolls.ts";
import { ruleFor } from "../rules/intents.ts";
import { type Boon, endBoons, type Turn } from "../rules/state.ts";
import { applyAndHarvest } from "./consequences.ts";
import * as rules from "../rules/turn.ts";

/** Turn order is by Reflex, with no roll. */
export const orderByReflex = (combatants: Combatant[]): Promise<void> =>
  setInitiatives(combatants.map((combatant) => [combatant, creatureOf(combatant.actor).stats.reflex.total]));

/** Ends what was to last until this turn of its caster's. */
function releaseHolds(transaction: Transaction, caster: TitanActorModel, round: number): void {
  const isOver = ({ holds }: Boon): boolean => holds?.caster === caster.parent.uuid && holds.round < round;
  for (const held of actorsInWorld(TitanActorModel).filter(({ liveBoons }) => liveBoons.some(isOver)))
    transaction.apply(held, (state) => endBoons(state, isOver));
}

const turnIn = ({ parent, turn }: TitanActorModel, round: number): Turn =>
  recordOfTurn(turn, rules.NEW_TURN, { combat: latestTurnOf(parent)?.combat ?? "", round });

export async function startTurn(
  transaction: Transaction,
  creature: TitanActorModel,
  round: number,
): Promise<Draft | undefined> {
  releaseHolds(transaction, creature, round);
  const turn = turnIn(creature, round);
  const { boons } = transaction.state(creature);
  if (!turn.started && boons.some(({ lasts }) => lasts === "turn" || lasts === "turns")) {
    const potions = boons.flatMap(({ mana }) => mana ?? []).join(" + ");
    if (potions) transaction.apply(creature, ruleFor({ kind: "mana", by: await ruledTotal(transaction, potions) }));
    transaction.apply(creature, (state) => rules.startTurn({ ...state, turn }));
  }
  return transaction.sections.length
    ? report(i18nText("TI.Turn.start"), "hourglass-start", { speaker: actorRef(creature.parent) })
    : undefined;
}

export async function endTurn(
  transaction: Transaction,
  creature: TitanActorModel,
  round: number,
): Promise<Draft | undefined> {
  // A fallen caster's turn is skipped, and so never starts.
  releaseHolds(transaction, creature, round);
  const turn = turnIn(creature, round);
  const rule = ruleFor({ kind: "endTurn", turn });
  if (!(turn.ended && turn.round === round) && rule(transaction.state(creature)).facts.length)
    await applyRule(transaction, creature, rule);
  return transaction.sections.length
    ? report(i18nText("TI.Turn.end"), "hourglass-end", { speaker: actorRef(creature.parent) })
    : undefined;
}

export function endCombat(transaction: Transaction, fighters: TitanActorModel[]): Draft | undefined {
  // The last deaths come first, while Soul Siphon lasts.
  const dyingFirst = fighters.toSorted(
    (a, b) => Number(rules.isLingering(b.state())) - Number(rules.isLingering(a.state())),
  );
  for (const creature of dyingFirst) applyAndHarvest(transaction, creature, ruleFor({ kind: "endFight" }), fighters);
  return transaction.sections.length ? report(i18nText("TI.Turn.fightEnds"), "flag") : undefined;
}

/** Spends an action on something that the system does not roll, or takes one back. */
export const markAction = defineAction(
  "titanMage.markAction",
  (transaction, creature: TitanActorModel, kind: rules.Action, isSpent: boolean) =>
    transaction.apply(creature, (state) =>
      isSpent
        ? rules.spendAction(state, kind)
        : changed(state, { turn: { ...state.turn, [kind]: Math.max(0, state.turn[kind] - 1) } }),
    ),
);
