/** A list on its way in: its source, what the GM has answered, and what that comes to. */
import type { ImportKind } from "../../config/index.ts";
import { catchRefusal, clamp, Refusal, refuse } from "../../rules/index.ts";
import type { Answers } from "./answers.ts";
import type { Planned } from "./plan.ts";
import { countsOf } from "./preview.ts";
import { type Choices, review } from "./review.ts";
import type { Line, Sheet } from "./sheet.ts";
import { readTable, type Row, type Table } from "./table.ts";

export const PAGE_ROWS = 50;

export interface Reviewed {
  table: Table;
  planned: Planned;
}

export class Draft {
  kind: ImportKind;
  answers: Answers = {};
  choices: Choices = {};
  lines: Line[] | Refusal = [];
  result: Reviewed | Refusal | undefined;
  page = 0;
  /** The places of the rows as they are shown. */
  #order: number[] = [];

  constructor(kind: ImportKind) {
    this.kind = kind;
  }

  /** The answers about words hold for any list, and those about columns for one with the same first line. */
  open(sheet: Sheet | undefined): void {
    const firstOf = (): string =>
      this.lines instanceof Refusal ? "" : JSON.stringify([...(this.lines[0]?.cells ?? [])]);
    const before = firstOf();
    this.lines = catchRefusal(() => sheet?.lines() ?? []);
    const { words, columns, units, remedies, headingRow } = this.answers;
    this.answer(firstOf() === before ? { words, columns, units, remedies, headingRow } : { words });
  }

  /** `keepsOrder` is for an answer about one cell or row, which then stays under the pointer. */
  answer(answers: Answers, keepsOrder = false): void {
    const { lines, kind } = this;
    this.answers = answers;
    if (lines instanceof Refusal || !lines.length)
      return void (this.result = lines instanceof Refusal ? lines : undefined);
    this.result = catchRefusal(() => {
      const table = readTable(
        lines,
        kind,
        { part: 0, ...answers },
        { earlier: keepsOrder ? this.reviewed?.table : undefined },
      );
      return { table, planned: review(kind, table, this.choices) };
    });
    if (!keepsOrder) this.sort();
  }

  /** Goes on to the next part of a long list, if there is one. */
  nextPart(): boolean {
    const part = (this.answers.part ?? 0) + 1;
    const isThere = part < (this.reviewed?.table.layout.parts.length ?? 0);
    if (isThere) this.answer({ ...this.answers, part });
    return isThere;
  }

  get reviewed(): Reviewed | undefined {
    return this.result instanceof Refusal ? undefined : this.result;
  }

  /** Problems come first, then what is set aside, then changes to entries, and then the rest. */
  sort(): void {
    const { table, planned } = this.reviewed ?? {};
    const changed = new Set(
      planned?.reports.filter((one) => countsOf([one]).updated || one.changes.length).map(({ row }) => row),
    );
    const rankOf = ({ state, line }: Row): number =>
      state === "marked" ? 0 : state === "skipped" ? 1 : changed.has(line.number) ? 2 : 3;
    const ranks = table?.rows.map(rankOf) ?? [];
    this.#order = [...ranks.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
    this.page = 0;
  }

  turn(by: number): void {
    this.page = clamp(this.page + by, 0, Math.max(0, Math.ceil(this.#order.length / PAGE_ROWS) - 1));
  }

  get shownRows(): Row[] {
    const rows = this.reviewed?.table.rows ?? [];
    return this.#order.slice(this.page * PAGE_ROWS, (this.page + 1) * PAGE_ROWS).flatMap((place) => rows[place] ?? []);
  }

  /** What can be imported, or why nothing can. */
  get ready(): Reviewed {
    if (this.result instanceof Refusal) throw this.result;
    const { table, planned } = this.result ?? refuse("KERNEL.Import.waiting");
    requireRows(table);
    return { table, planned };
  }
}

export function requireRows({ rows, layout }: Table): void {
  if (!rows.length) refuse("KERNEL.Refused.noRows");
  if (!layout.columns.some(({ column }) => column?.path === "name")) refuse("KERNEL.Refused.noHeader");
}
