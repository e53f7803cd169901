import type { Move } from "../../../kernel/config/index.ts";
import { measuresAt, type Target } from "../../../kernel/data/index.ts";
import { noteMove } from "../../../kernel/rules/index.ts";
import { cardOfMove, play } from "../../../kernel/table/index.ts";
import type { Draft, Transaction } from "../../../kernel/transactions/index.ts";
import { hasTheTurn } from "../../../kernel/utils/index.ts";
import { creatureOf } from "../data/actor/creature.ts";
import { canAct } from "../rules/ailments.ts";
import { move } from "../rules/movement.ts";

/** Whoever moves outside their own turn, or while they cannot act, is being pushed or carried, and spends nothing. */
export async function moved(
  transaction: Transaction,
  { model, token }: Required<Target>,
  { from, cost }: Move & { kind: "made" },
): Promise<Draft | undefined> {
  const mover = creatureOf(model);
  if (!hasTheTurn(mover.parent)) return undefined;
  const before = transaction.state(mover);
  const metres = canAct(before) ? cost * measuresAt(token).length : 0;
  await play(transaction, mover, (world, own) => move(world, own, metres, mover.movement));
  transaction.apply(mover, (state) => noteMove(state, before, { from, card: transaction.cardId }));
  return cardOfMove(transaction, mover);
}
