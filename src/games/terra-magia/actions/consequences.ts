import { publicLine, refuse } from "../../../kernel/rules/index.ts";
import type { Transaction, Transition } from "../../../kernel/transactions/index.ts";
import { actorRef, type ItemData, itemFromPack, packId } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { canAct } from "../rules/ailments.ts";
import { injuryFor, injuryIsDue, type InjuryKey } from "../rules/injury.ts";
import { ruleFor } from "../rules/intents.ts";
import type { State } from "../rules/state.ts";
import { type Action, spendAction } from "../rules/turn.ts";

export const bookInjury = (key: InjuryKey): Promise<ItemData> => itemFromPack("injuries", packId(key));

async function rollInjury(transaction: Transaction, creature: CreatureModel): Promise<void> {
  transaction.markConsequence(creature);
  const face = await transaction.rollDie(creature, 8);
  const key = injuryFor(face);
  const injury = key && (await bookInjury(key));
  if (injury) transaction.createItem(creature, injury);
  transaction.addFacts(
    creature,
    publicLine(injury ? "TM.Fact.injured" : "TM.Fact.unhurt", { roll: face, name: injury?.name ?? "" }),
  );
}

/** HP that returns to someone who went deep enough brings an injury. */
export async function addInjury(
  transaction: Transaction,
  creature: CreatureModel,
  { before, after }: Transition<State>,
): Promise<void> {
  if (injuryIsDue(before.life, after.life)) await rollInjury(transaction, creature);
}

/** Spends actions. With Bleeding that is a hit too, which an undo must be able to work again. */
export function takeAction(transaction: Transaction, creature: CreatureModel, action: Action | "", count = 1): void {
  const { turn, ailments } = transaction.state(creature);
  const bleeds = action && turn.combat && ailments.bleeding;
  transaction.apply(
    creature,
    bleeds ? ruleFor({ kind: "action", action, count, turn }) : (state) => spendAction(state, action, count),
  );
}

export function requireAble(creature: CreatureModel): void {
  if (!canAct(creature.state())) refuse("TM.Refused.cannotAct", { name: actorRef(creature.parent) });
}
