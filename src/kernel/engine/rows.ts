/** The rows of a card, one for each target. */
import { type ActorRef, refuse } from "../rules/index.ts";

/**
 * Why a row has not settled. In line are `answer`, which asks its target, `queue`, which is behind such a row,
 * `answered`, and `reworked`, which had landed and has been taken back to be changed.
 * The rest are for someone's Apply: it is out of range or behind a wall, its rule is left to the table, the
 * GM has to allow it, its target has fallen, or it has been undone.
 */
export type Wait = "answer" | "queue" | "answered" | "reworked" | "far" | "wall" | "table" | "gm" | "fallen" | "undone";

/** One target on a card. */
export interface TargetRow {
  who: ActorRef;
  applied: boolean;
  waits?: Wait | undefined;
  /** A removed row keeps its place, so that the others keep their numbers. */
  removed?: boolean;
  /** It gets something of its own from the card, and is not one of those whom it is aimed at. */
  bystander?: boolean;
  /** The numbers of the riders that count against this target. */
  riders?: number[];
  /** A trigger may answer it if it is a hit, or a miss, so it is applied even where it does nothing itself. */
  answered?: ("hit" | "miss")[];
}

export interface Rows<Row = TargetRow> {
  rows: Row[];
  /** Whether it reaches one target at most, as a potion does. */
  single?: boolean;
}

export const standingRows = <Row extends TargetRow>(rows: readonly Row[]): Row[] =>
  rows.filter(({ removed }) => !removed);

export function requireInReach({ rows, single }: Rows): void {
  if (single && standingRows(rows).filter(({ bystander }) => !bystander).length > 1) refuse("KERNEL.Refused.oneTarget");
}

/** The numbers of the rows that pass a test. */
export const indexesOf = <Row>(rows: readonly Row[], isWanted: (row: Row) => boolean): number[] =>
  rows.flatMap((row, index) => (isWanted(row) ? index : []));

const IN_LINE: readonly (Wait | undefined)[] = ["answer", "queue", "answered", "reworked"];

const isOpen = ({ applied, removed }: TargetRow): boolean => !applied && !removed;

/** Whether a row will settle once its target has answered, so that later ones wait behind it. */
export const isInLine = (row: TargetRow): boolean => isOpen(row) && IN_LINE.includes(row.waits);

/** Whether a row needs nobody's Apply. */
export const maySettle = (row: TargetRow): boolean =>
  isOpen(row) && (!row.waits || row.waits === "table" || isInLine(row));
