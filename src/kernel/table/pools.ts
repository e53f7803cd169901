/** A number that is typed into a pool, on a sheet or on a token's bar. */
import type { ActorModel } from "../data/index.ts";
import { isSigned, LIMITS, numberAt, readInteger, refuse } from "../rules/index.ts";
import { defineAction, rulesOf } from "../transactions/index.ts";
import { applyRuleAndPost } from "./rules.ts";

const changePool = defineAction(
  "editPool",
  (transaction, model: ActorModel, pool: string, value: number, isMove: boolean) => {
    const rule = rulesOf(model).pools?.[isMove ? "move" : "set"](pool, value);
    const state = transaction.state(model);
    const label = model.labelAt(`${pool}.value`);
    const max = numberAt(state, `${pool}.max`);
    const isFull = numberAt(state, `${pool}.value`) === max;
    if (!isMove && isFull && value > max) refuse("KERNEL.Refused.aboveMaximum", { label, max });
    const changesNothing = !isMove && value === numberAt(state, `${pool}.value`);
    if (!rule || changesNothing || !rule(state).facts.length) return undefined;
    return applyRuleAndPost(transaction, model, label, "pen", rule);
  },
);

/** The pool whose value is at a path, if any. */
export const poolAt = ({ kind }: ActorModel, path: string): string | undefined =>
  kind.bars.find((pool) => path === `${pool}.value`);

/** A signed number moves the pool, as damage or healing where the game says so. A bare number sets it. */
export async function editPool(model: ActorModel, pool: string, raw: unknown, isDelta = isSigned(raw)): Promise<void> {
  const value = readInteger(raw, model.labelAt(`${pool}.value`), { min: -LIMITS.pool, max: LIMITS.pool });
  const isMove = isDelta || value < 0;
  if (isMove && !value) return;
  const asAction = isMove ? rulesOf(model).pools?.asAction?.(model, pool, value) : undefined;
  await (asAction ?? changePool(model, pool, value, isMove));
}
