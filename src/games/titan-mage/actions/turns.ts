import { changed } from "../../../kernel/rules/index.ts";
import { setInitiatives } from "../../../kernel/table/index.ts";
import { defineAction } from "../../../kernel/transactions/index.ts";
import { creatureOf, type TitanActorModel } from "../data/actor/creature.ts";
import * as rules from "../rules/turn.ts";

/** Turn order is by Reflex, with no roll. */
export const orderByReflex = (combatants: Combatant[]): Promise<void> =>
  setInitiatives(combatants.map((combatant) => [combatant, creatureOf(combatant.actor).stats.reflex.total]));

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
