/** Puts a plan into words. */
import { i18nText, type Text } from "../../rules/index.ts";
import { localize } from "../../utils/index.ts";
import type { FieldChange } from "./changes.ts";
import { OTHER } from "./other-fields.ts";
import type { RowReport } from "./plan.ts";
import type { Table } from "./table.ts";

const LETTERS = 40;
const NAMES = 10;

export function countsOf(reports: readonly RowReport[]): { created: number; updated: number } {
  const updated = reports.filter(({ updates }) => updates !== undefined).length;
  return { created: reports.length - updated, updated };
}

function clipped(text: string, start = 0): string {
  const letters = Array.from(text);
  const part = letters.slice(start, start + LETTERS).join("");
  return `${start ? "…" : ""}${part}${letters.length > start + LETTERS ? "…" : ""}`;
}

/** Two long texts are shown from just before they differ. */
function changeText({ from, to, byHand }: FieldChange): string {
  const others = Array.from(to);
  const differs = [...Array.from(from), ""].findIndex((letter, index) => letter !== others[index]);
  const start = differs < LETTERS * 0.75 ? 0 : differs - LETTERS / 4;
  const shown = (text: string): string => clipped(text, start) || localize("KERNEL.Import.empty");
  return localize(`KERNEL.Import.Change.${byHand ?? "plain"}`, { from: shown(from), to: shown(to) });
}

function updateLines({ name, updates = name, changes, gains, reveals }: RowReport): string[][] {
  const title = updates === name ? name : localize("KERNEL.Import.renamed", { name: updates, row: name });
  const lines = changes.map((change) => [title, change.label, changeText(change)]);
  for (const gained of gains) lines.push([title, localize("KERNEL.Import.gains"), gained]);
  if (reveals) {
    const change = {
      label: localize("KERNEL.Import.seen"),
      from: localize("KERNEL.Import.no"),
      to: localize("KERNEL.yes"),
    };
    lines.push([title, change.label, changeText(change)]);
  }
  return lines;
}

/** One line for each change to a document that exists, and then one for each new document. */
export function linesOf(table: Table, reports: readonly RowReport[]): string[][] {
  const fresh = table.rows.filter((_, index) => reports[index]?.updates === undefined);
  const cellsOf = (cells: Record<string, string>): string =>
    table.columns
      .filter(({ path }) => !["name", OTHER].includes(path) && cells[path])
      .map(({ path, names }) =>
        localize("KERNEL.Import.cell", { label: names[0] ?? "", text: clipped(cells[path] ?? "") }),
      )
      .join("; ");
  return [
    ...reports.flatMap(updateLines),
    ...fresh.map(({ name, cells }) => [name, localize("KERNEL.Import.new"), cellsOf(cells)]),
  ];
}

export const someNames = (names: readonly string[]): string =>
  [...names.slice(0, NAMES), ...(names.length > NAMES ? ["…"] : [])].join(", ");

/** The counts, and whatever the lines do not show. */
export function summaryOf(table: Table, reports: readonly RowReport[]): Text[] {
  const namesWhere = (test: (report: RowReport) => unknown): string[] => reports.filter(test).map(({ name }) => name);
  const unchanged = namesWhere((report) => report.updates !== undefined && !updateLines(report).length);
  const namesakes = namesWhere(({ hasNamesakes }) => hasNamesakes);
  const note = (key: string, names: string[]): Text[] =>
    names.length ? [i18nText(key, { names: someNames(names) })] : [];
  return [
    i18nText("KERNEL.Import.preview", countsOf(reports)),
    ...note("KERNEL.Import.unchanged", unchanged),
    ...note("KERNEL.Import.namesakes", namesakes),
    ...note("KERNEL.Import.ignored", table.ignored),
  ];
}
