/** What cards with a row for each target share: each row is applied once, by its owner, and can be undone alone. */
import { cardModelOf } from "../data/index.ts";
import { indexesOf, type Rows, standingRows, type TargetRow } from "../engine/index.ts";
import { type ActorRef, refuse } from "../rules/index.ts";
import { actorAt, ownsRef, requireGM } from "../utils/index.ts";
import type { Button, Card, Press } from "./button.ts";

export const isSettling = ({ message }: Card<unknown>): boolean => cardModelOf(message)?.isSettling ?? false;

export const targetsOfRows = ({ rows }: Rows): ActorRef[] => standingRows(rows).map(({ who }) => who);

/** A macro may leave the key out to mean every row. */
export const namesRow = (key: string, index: number): boolean => ["", "all", String(index)].includes(key);

/** The rows that a press is about, by their numbers: the one that its key names, or all that the user could press. */
export function openRows<Row extends TargetRow>(
  { data, key, user }: Press<Rows<Row>>,
  isWanted: (row: Row) => boolean = () => true,
): [number, Row][] {
  const rows = [...data.rows.entries()].filter(
    ([index, row]) =>
      namesRow(key, index) &&
      !row.applied &&
      !row.removed &&
      actorAt(row.who.uuid) &&
      ownsRef(user, row.who) &&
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

export const mayAim = ({ user, message }: Press<unknown>): boolean => user.isGM || message.author?.id === user.id;

function removable(press: Press<Rows>): number[] {
  if (!mayAim(press)) requireGM(press.user);
  const isKnown = ({ who }: TargetRow): boolean => press.user.isGM || !who.hidden;
  const indexes = indexesOf(press.data.rows, (row) => !row.applied && !row.removed && isKnown(row)).filter((index) =>
    namesRow(press.key, index),
  );
  return indexes.length ? indexes : refuse("KERNEL.Refused.rowClosed");
}

export const removeButton = <Data extends Rows>(): Button<Data> => ({
  check: (press) => void removable(press),
  run: (_transaction, press) =>
    withRows<Rows>(
      press.data,
      removable(press).map((index) => [index, { removed: true }]),
    ) as Data,
});
