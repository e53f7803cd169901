import type { ActorModel, FieldPath } from "../data/index.ts";
import { i18nText, numberAt, requireEnough, withValueAt } from "../rules/index.ts";
import { actorRef } from "../utils/index.ts";
import type { Transaction } from "./transaction.ts";

/** What the actor has, if that covers the cost. */
export function requireFunds(
  model: ActorModel,
  state: object,
  cost: number,
  path = model.kind.currencies[0] ?? "",
): number {
  const held = numberAt(state, path);
  requireEnough(model.labelAt(path), held, cost, actorRef(model.parent));
  return held;
}

/** Adds to one of the actor's counts, or takes from it if there is enough. */
export function moveCount(transaction: Transaction, model: ActorModel, path: string, amount: number): void {
  if (!amount) return;
  transaction.apply(model, (state) => {
    const from = requireFunds(model, state, -amount, path);
    const to = from + amount;
    return {
      state: withValueAt(state, path, to),
      facts: [i18nText("KERNEL.Fact.moves", { label: model.labelAt(path), from, to })],
    };
  });
}

/** Adds to one of the actor's counts, by default their money, or takes from it if there is enough. */
export const changeCount = <Model extends ActorModel>(
  transaction: Transaction,
  model: Model,
  amount: number,
  path?: FieldPath<Model>,
): void => moveCount(transaction, model, path ?? model.kind.currencies[0] ?? "", amount);
