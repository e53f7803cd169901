/** Damage, healing or a condition that comes from no item: a link in a journal, or a plain chat roll. */
import type { Rows } from "../data/index.ts";
import { defineRoll, type Transaction } from "../transactions/index.ts";
import { type Audience, ownsRef } from "../utils/index.ts";
import { applyRows, indexesOf } from "./rows.ts";

export interface HazardOptions {
  audience?: Audience;
  /** Applies the rows that this user owns as the card is posted. */
  atOnce?: boolean;
}

/** Returns the function that posts a game's hazard, as a card of the given type with a row for each target. */
export const defineHazard = <Data extends Rows>(
  type: string,
  applyRow: (transaction: Transaction, data: Data, row: Data["rows"][number]) => unknown,
) =>
  defineRoll(`${type}.hazard`, async (transaction, hazard: Data, rolls: Roll[], options: HazardOptions) => {
    const own = indexesOf(hazard.rows, ({ who }) => Boolean(options.atOnce) && ownsRef(transaction.user, who));
    const data = await applyRows(transaction, hazard, own, (row) => applyRow(transaction, hazard, row));
    return { type, data, rolls, audience: options.audience ?? transaction.audience };
  });
