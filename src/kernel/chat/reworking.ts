/** Buttons on a card whose rows settle: those that answer a row's question, and those that work a settled row again. */
import { indexesOf, isInLine, type Rows, type TargetRow } from "../engine/index.ts";
import { same } from "../rules/index.ts";
import { isLive, takeBack } from "../transactions/index.ts";
import { ownsRef } from "../utils/index.ts";
import type { Button, Press } from "./button.ts";
import { isSettling, namesRow, withRows } from "./rows.ts";

/** The button is its target's one answer, so the rows that it changes settle with no further question. */
export const answering = <Data extends Rows>(button: Button<Data>): Button<Data> => ({
  ...button,
  async run(transaction, press, answer) {
    const data = (await button.run?.(transaction, press, answer)) ?? press.data;
    const answered = data.rows.flatMap((row, index): [number, Partial<TargetRow>][] =>
      isInLine(row) && !same(row, press.data.rows[index]) ? [[index, { waits: "answered" }]] : [],
    );
    return withRows<Rows>(data, answered) as Data;
  },
});

/** Which rows a press would change. */
export type RowsOfPress<Data extends Rows> = (press: Press<Data>, row: Data["rows"][number], index: number) => boolean;

export const namedRows: RowsOfPress<Rows> = ({ key, user }, { who }, index) =>
  namesRow(key, index) && ownsRef(user, who);

export const everyRow: RowsOfPress<Rows> = () => true;

/** Lets a button for open rows work on settled ones too. They are taken back, and settle again with their other dice kept. */
export function reworking<Data extends Rows>(button: Button<Data>, isChanged: RowsOfPress<Data>): Button<Data> {
  const rowsOf = (press: Press<Data>): number[] =>
    isSettling(press)
      ? indexesOf(press.data.rows, (row) => row.applied && isChanged(press, row, press.data.rows.indexOf(row)))
      : [];
  const reopened = (press: Press<Data>): Press<Data> => {
    const changes = rowsOf(press).map((index): [number, Partial<TargetRow>] => [
      index,
      { applied: false, waits: "answered" },
    ]);
    return changes.length ? { ...press, data: withRows<Rows>(press.data, changes) as Data } : press;
  };
  return {
    ...button,
    check: (press) => button.check(reopened(press)),
    ask: (press, skipDialog) => button.ask?.(reopened(press), skipDialog) ?? Promise.resolve(undefined),
    async run(transaction, press, answer) {
      const { message, records } = press;
      const rows = rowsOf(press);
      const taken = records.filter((record) => isLive(record) && rows.includes(record.row ?? -1));
      takeBack(
        transaction,
        taken.map((record) => ({ message, record })),
      );
      const open = { ...reopened(press), records: transaction.amend(message).records };
      return (await button.run?.(transaction, open, answer)) ?? open.data;
    },
  };
}
