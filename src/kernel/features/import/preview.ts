/** Puts a plan into words. */
import { localize } from "../../utils/index.ts";
import type { FieldChange } from "./changes.ts";
import type { RowReport } from "./plan.ts";

const LETTERS = 40;
const NAMES = 10;

const isUpdate = ({ changes, gains, reveals }: RowReport): boolean =>
  changes.some(({ byHand }) => byHand !== "kept") || gains.length > 0 || Boolean(reveals);

export function countsOf(reports: readonly RowReport[]): { created: number; updated: number; unchanged: number } {
  const created = reports.filter(({ updates }) => updates === undefined).length;
  const updated = reports.filter(isUpdate).length;
  return { created, updated, unchanged: reports.length - created - updated };
}

export function clipped(text: string, start = 0, most = LETTERS): string {
  const letters = Array.from(text.slice(0, 2 * (start + most + 1)));
  const part = letters.slice(start, start + most).join("");
  return `${start ? "…" : ""}${part}${letters.length > start + most ? "…" : ""}`;
}

/** Two long texts are shown from just before they differ. */
function changeText({ label, from, to, byHand }: FieldChange): string {
  const others = Array.from(to);
  const differs = [...Array.from(from), ""].findIndex((letter, index) => letter !== others[index]);
  const start = differs < LETTERS * 0.75 ? 0 : differs - LETTERS / 4;
  const shown = (text: string): string => clipped(text, start) || localize("KERNEL.Import.empty");
  return localize(`KERNEL.Import.Change.${byHand ?? "plain"}`, { label, from: shown(from), to: shown(to) });
}

/** What the import does with a row that is ready, a line for each change. */
export function linesOf({ name, updates, changes, gains, reveals, hasNamesakes }: RowReport): string[] {
  if (updates === undefined) return [localize("KERNEL.Import.new")];
  const lines = [
    ...changes.map(changeText),
    ...gains.map((gained) => localize("KERNEL.Import.gains", { name: gained })),
    ...(reveals ? [localize("KERNEL.Import.seen")] : []),
  ];
  return [
    ...(updates === name ? [] : [localize("KERNEL.Import.renamed", { name: updates })]),
    ...(lines.length ? lines : [localize("KERNEL.Import.unchanged")]),
    ...(hasNamesakes ? [localize("KERNEL.Import.namesakes")] : []),
  ];
}

export const someNames = (names: readonly string[]): string =>
  [
    ...names.slice(0, NAMES),
    ...(names.length > NAMES ? [localize("KERNEL.Import.more", { count: names.length - NAMES })] : []),
  ].join(", ");
