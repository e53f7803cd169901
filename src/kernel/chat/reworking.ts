/** Buttons on a card whose rows settle: those that answer a row's question, and those that work a settled row again. */
import { actorModelOf, type ChangeRecord, type UndoRecord } from "../data/index.ts";
import { isInLine, type Rows, type TargetRow } from "../engine/index.ts";
import { same, valueAt } from "../rules/index.ts";
import { isLive, type Logged, takeBack, Transaction, Undoing } from "../transactions/index.ts";
import { actorAt, now, ownsRef, turnUnderWay, writingGM } from "../utils/index.ts";
import type { Button, Press } from "./button.ts";
import { cardOf, ChatCard } from "./card.ts";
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

/** Whether all that a record did is damage and healing, which mean the same at any later time. */
const isPlain = ({ changes }: UndoRecord): boolean =>
  changes.every(
    (change) => change.kind === "state" && ["hit", "heal"].includes(String(valueAt(change.intent, "kind"))),
  );

/** The rows that a press could take back. One of an earlier turn would land in this one, so only a GM reworks it, and only a plain one. */
function settledRows<Data extends Rows>(press: Press<Data>, isChanged: RowsOfPress<Data>): number[] {
  const { data, records, user } = press;
  if (!isSettling(press) || !writingGM()) return [];
  return data.rows.flatMap((row, index) => {
    const isFresh = (record: UndoRecord): boolean =>
      (record.settledIn === turnUnderWay(actorAt(row.who.uuid)) && record.time === now()) ||
      (user.isGM && isPlain(record));
    const own = row.applied ? records.filter((record) => isLive(record) && record.row === index) : [];
    return own.length && own.every(isFresh) && isChanged(press, row, index) ? index : [];
  });
}

/** A hit that landed again after later healing would leave less than it should. */
function requireNoHealingSince(transaction: Transaction, { data }: Press<Rows>, taken: Logged[]): void {
  const undoing = new Undoing(transaction, taken);
  for (const { record } of taken) {
    const who = data.rows[record.row ?? -1]?.who;
    const pools = actorModelOf(actorAt(who?.uuid ?? ""))?.kind.healthBars.map((pool) => `${pool}.value`) ?? [];
    const heals = (change: ChangeRecord): boolean =>
      change.kind === "state" &&
      change.uuid === who?.uuid &&
      change.changes.some(({ path, from, to }) => pools.includes(path) && Number(to) > Number(from));
    const later = undoing.after(record).find((one) => one.record.changes.some(heals));
    if (who && later) undoing.refuseFor(later, who);
  }
}

/** Lets a button for open rows work on settled ones too. They are taken back, and settle again with their other dice kept. */
export function reworking<Data extends Rows>(button: Button<Data>, isChanged: RowsOfPress<Data>): Button<Data> {
  /** A miss that was applied for its triggers has had no defence yet. */
  const reopened = (press: Press<Data>): Press<Data> => {
    const changes = settledRows(press, isChanged).map((index): [number, Partial<TargetRow>] => [
      index,
      { applied: false, waits: cardOf(ChatCard, press.message).landsOn?.(index) ? "reworked" : undefined },
    ]);
    return changes.length ? { ...press, data: withRows<Rows>(press.data, changes) as Data } : press;
  };
  return {
    ...button,
    check: (press) => button.check(reopened(press)),
    ask: (press, skipDialog) => button.ask?.(reopened(press), skipDialog) ?? Promise.resolve(undefined),
    async run(transaction, press, answer) {
      const { message, records } = press;
      const rows = settledRows(press, isChanged);
      const own = records.filter((record) => isLive(record) && rows.includes(record.row ?? -1));
      const taken = own.map((record) => ({ message, record }));
      if (taken.length) requireNoHealingSince(transaction, press, taken);
      takeBack(transaction, taken);
      transaction.reuseThrows(own);
      const open = { ...reopened(press), records: transaction.amend(message).records };
      return (await button.run?.(transaction, open, answer)) ?? open.data;
    },
  };
}
