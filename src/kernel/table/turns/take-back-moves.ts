/** Returns what some moves cost, when Foundry puts their token back. */
import { type ActorModel, cardModelOf, type UndoRecord } from "../../data/index.ts";
import { forgetMoves, listOf, type Mover, movesSince, type PastMove, refundMoves, valueAt } from "../../rules/index.ts";
import { isLive, takeBack, type Transaction } from "../../transactions/index.ts";

/** An actor of a game in which moving spends actions. */
export type MoverModel = ActorModel & { state(): Mover };

const recordsOn = (message: ChatMessage): UndoRecord[] => cardModelOf(message)?.records ?? [];

/** A player can edit their own history, so a card counts only if its own record shows this move. */
function cardOf(mover: ActorModel, { card }: PastMove): ChatMessage | undefined {
  const message = game.messages.get(card);
  const showsMove = (message ? recordsOn(message) : [])
    .flatMap(({ changes }) => changes)
    .flatMap((change) => (change.kind === "state" && change.uuid === mover.parent.uuid ? change.changes : []))
    .some(({ to }) => listOf(valueAt(to, "history") ?? []).some((made) => valueAt(made, "card") === card));
  return showsMove ? message : undefined;
}

/** A move that posted a card is undone with it, which also mends what followed from it and withdraws what it offered. */
export function takeBackMoves(transaction: Transaction, mover: MoverModel, place: string): void {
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
