/** Returns what some moves cost, when Foundry puts their token back. */
import { cardModelOf, type UndoRecord } from "../../../kernel/data/index.ts";
import { listOf, valueAt } from "../../../kernel/rules/index.ts";
import { isLive, takeBack, type Transaction } from "../../../kernel/transactions/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import { forgetMoves, movesSince, refundMoves } from "../rules/movement.ts";
import type { PastMove } from "../rules/state.ts";

const recordsOn = (message: ChatMessage): UndoRecord[] => cardModelOf(message)?.records ?? [];

/** A player can edit their own history, so a card counts only if its own record shows this move. */
function cardOf(mover: TitanActorModel, { card }: PastMove): ChatMessage | undefined {
  const message = game.messages.get(card);
  const showsMove = (message ? recordsOn(message) : [])
    .flatMap(({ changes }) => changes)
    .flatMap((change) => (change.kind === "state" && change.uuid === mover.parent.uuid ? change.changes : []))
    .some(({ to }) => listOf(valueAt(to, "history") ?? []).some((made) => valueAt(made, "card") === card));
  return showsMove ? message : undefined;
}

/** A move that posted a card is undone with it, which also mends the Engage that it broke and withdraws what it offered. */
export function takeBackMoves(transaction: Transaction, mover: TitanActorModel, place: string): void {
  const moves = movesSince(transaction.state(mover), place);
  if (!moves.length) return;
  const cards = moves.flatMap((made) => cardOf(mover, made) ?? []);
  const cardless = moves.filter(({ card }) => !cards.some(({ id }) => id === card));
  transaction.apply(mover, (state) => refundMoves(state, cardless));
  transaction.apply(mover, (state) => forgetMoves(state, moves));

  const taken = cards.flatMap((message) =>
    recordsOn(message)
      .filter(isLive)
      .map((record) => ({ message, record })),
  );
  takeBack(transaction, taken);
  for (const { message } of taken) transaction.amend(message).undone = true;
}
