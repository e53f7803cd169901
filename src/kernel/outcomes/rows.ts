/** What cards with a row for each target share: each row is applied once, by its owner, on a card of its own. */
import type { Who } from "../models/card-model.ts";
import { refuse } from "../rules/refusal.ts";
import type { Text } from "../rules/text.ts";
import { audienceOf } from "./audience.ts";
import type { Card, Press } from "./card-kind.ts";
import { carryOut, saveCard } from "./cards.ts";
import type { Ledger } from "./ledger.ts";
import { actorAt, ownsWho } from "./who.ts";

export interface TargetRow {
  who: Who;
  /** The id of the card that applied it, or "here" where its own card did. */
  applied: string | null;
}

interface Rows<Row = TargetRow> {
  rows: Row[];
}

/** The rows that a press is about, by their numbers: the one that its key names, or all that the user could press. */
export function openRows<Row extends TargetRow>(
  { data, key, user }: Press<Rows<Row>>,
  isWanted: (row: Row) => boolean = () => true,
): [number, Row][] {
  const rows = [...data.rows.entries()].filter(
    ([index, row]) =>
      (key === "all" || key === String(index)) &&
      !row.applied &&
      actorAt(row.who.uuid) &&
      ownsWho(user, row.who) &&
      isWanted(row),
  );
  return rows.length ? rows : refuse("KERNEL.Refused.rowClosed");
}

export function withRows<Data extends Rows>(data: Data, changes: [number, Partial<Data["rows"][number]>][]): Data {
  const byIndex = new Map(changes);
  return { ...data, rows: data.rows.map((row, index) => ({ ...row, ...byIndex.get(index) })) };
}

export function requireUnapplied({ rows }: Rows): void {
  if (rows.some(({ applied }) => applied)) refuse("KERNEL.Refused.applied");
}

export function applyRows<Data extends Rows>(
  press: Press<Data>,
  indexes: number[],
  title: Text,
  work: (ledger: Ledger, row: Data["rows"][number], index: number) => unknown,
): Promise<ChatMessage> {
  const { data, message, user } = press;
  return carryOut(
    async (ledger) => {
      for (const [index, row] of data.rows.entries()) if (indexes.includes(index)) await work(ledger, row, index);
      return {
        type: "report",
        data: { title, icon: "burst", source: message.id },
        audience: audienceOf(message),
        author: user,
      };
    },
    ({ id }) =>
      saveCard(press, {
        data: withRows<Rows>(
          data,
          indexes.map((index) => [index, { applied: id }]),
        ) as Data,
      }),
  );
}

/** Undoing an application opens its rows again, and must come before undoing the card itself. */
export const rowUndo = {
  reopen: (data: Rows, reportId: string): Rows => ({
    ...data,
    rows: data.rows.map((row) => (row.applied === reportId ? { ...row, applied: null } : row)),
  }),
  checkUndo({ data }: Card<Rows>): void {
    if (data.rows.some(({ applied }) => applied && game.messages.has(applied))) refuse("KERNEL.Refused.applied");
  },
};
