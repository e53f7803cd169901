/** All that the import's window shows around its grid. */
import { Form } from "../../applications/index.ts";
import type { ImportKind } from "../../config/index.ts";
import { catchRefusal, i18nText, LIMITS, oneLine, recordOf, Refusal } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import { toCsv } from "./delimited.ts";
import { type Draft, PAGE_ROWS, type Reviewed } from "./draft.ts";
import { templateOf } from "./export.ts";
import { ENCODINGS, isWorkbook } from "./files.ts";
import { gridOf, offer } from "./grid.ts";
import { kindName, titleOf } from "./headings.ts";
import { clipped, countsOf, someNames } from "./preview.ts";
import { usualFolder } from "./review.ts";
import { HEADINGS_WITHIN, type Line, type Sheet } from "./sheet.ts";

/** Where the list has come from. */
export interface Source {
  text: string;
  file?: File;
  encoding?: string;
  sheets: Sheet[];
  sheet: number;
}

const label = (key: string): ReturnType<typeof i18nText> => i18nText(`KERNEL.Import.${key}`);
const lineText = ({ cells }: Line): string => clipped(oneLine([...cells.values()].join(", ")));

function askSource(
  form: Form,
  draft: Draft,
  kinds: ImportKind[],
  { text, file, encoding, sheets, sheet }: Source,
): void {
  const { kind, choices, reviewed } = draft;
  const lines = draft.lines instanceof Refusal ? [] : draft.lines;
  form.select("kind", label("kind"), Object.fromEntries(kinds.map((one) => [one.type, kindName(one)])), kind.type);
  form.text("folder", label("folder"), choices.folder, { placeholder: usualFolder(kind) });
  if (sheets.length > 1)
    form.select(
      "sheet",
      label("sheet"),
      Object.fromEntries(sheets.map(({ name }, index) => [index, name])),
      String(sheet),
    );
  const isDamaged = lines.some(({ cells }) => [...cells.values()].some((cell) => cell.includes("\uFFFD")));
  if (file && !isWorkbook(file) && (isDamaged || encoding))
    form.select(
      "encoding",
      label("encoding"),
      recordOf(ENCODINGS, (one) => localize(`KERNEL.Import.Encoding.${one}`)),
      encoding,
    );
  if (lines.length) {
    const rows = lines.slice(0, HEADINGS_WITHIN).map((line) => {
      const data = { row: String(line.number), text: lineText(line) };
      return [line.number, localize("KERNEL.Import.headingsIn", data)] as const;
    });
    const options = { 0: localize("KERNEL.Import.noHeadings"), ...Object.fromEntries(rows) };
    const chosen = draft.answers.headingRow ?? reviewed?.table.layout.headings?.number ?? 0;
    form.select<string>("headingRow", label("headings"), options, String(chosen));
  }
  const parts = reviewed?.table.layout.parts ?? [];
  const partName = (part: Line[], index: number): [number, string] => [
    index,
    localize("KERNEL.Import.partRows", { first: String(part[0]?.number), last: String(part.at(-1)?.number) }),
  ];
  if (parts.length > 1)
    form.select<string>(
      "part",
      label("part"),
      Object.fromEntries(parts.map(partName)),
      String(draft.answers.part ?? 0),
    );
  if (!file)
    form.section("paste", () => form.area("text", label("paste"), text, { placeholder: toCsv(templateOf(kind)) }));
}

/** Where the importer has had to judge, it takes the course that loses nothing and offers the other. */
function askChoices(form: Form, { kind, choices, reviewed }: Draft): void {
  const reports = reviewed?.planned.reports ?? [];
  const offerChoice = (name: "doubtful" | "edits", names: string[]): void => {
    const hint = names.length ? i18nText(`KERNEL.Import.Hint.${name}`, { names: someNames(names) }) : undefined;
    if (names.length || choices[name]) form.check(name, label(`Choice.${name}`), choices[name], hint);
  };
  const edited = reports.filter(({ changes }) => changes.some(({ byHand }) => byHand === "kept"));
  if (kind.documentName === "Item") form.check("shown", label("shown"), choices.shown);
  offerChoice(
    "doubtful",
    reports.flatMap(({ doubtful }) => doubtful ?? []),
  );
  offerChoice(
    "edits",
    edited.map(({ name }) => name),
  );
}

/** What is not imported, though no row shows it. */
function leftOutOf({ table: { layout } }: Reviewed, { columns }: ImportKind): object[] {
  const unmapped = layout.columns.filter(({ column }) => !column).map(titleOf);
  const offers = columns.some(({ isProse }) => isProse) ? [offer("addNotes", "", { count: unmapped.length })] : [];
  const note = (key: string, names: string[], own: object[] = []): object[] =>
    names.length
      ? [{ text: localize(`KERNEL.Import.${key}`, { names: someNames(names), count: names.length }), offers: own }]
      : [];
  return [
    ...note("ignored", unmapped, offers),
    ...note("above", layout.above.map(lineText)),
    ...(layout.parts.length > 1
      ? [{ text: localize("KERNEL.Import.parts", { count: layout.parts.length, max: LIMITS.rows }), offers: [] }]
      : []),
  ];
}

function pagingOf({ page, shownRows }: Draft, { table: { rows } }: Reviewed): object | undefined {
  const first = page * PAGE_ROWS;
  const isMarked = ({ state }: { state: string }): boolean => state === "marked";
  const elsewhere = rows.filter(isMarked).length - shownRows.filter(isMarked).length;
  if (rows.length <= PAGE_ROWS) return undefined;
  return {
    text: localize("KERNEL.Import.paging", { first: first + 1, last: first + shownRows.length, total: rows.length }),
    elsewhere: elsewhere ? localize("KERNEL.Import.elsewhere", { count: elsewhere }) : "",
    isUnsorted: elsewhere > 0 && !shownRows.every(isMarked),
    isFirst: !page,
    isLast: first + PAGE_ROWS >= rows.length,
  };
}

function summaryOf({ table: { rows }, planned }: Reviewed): string {
  const count = (state: string): number => rows.filter((row) => row.state === state).length;
  const counts = { ...countsOf(planned.reports), marked: count("marked"), skipped: count("skipped") };
  return Object.entries(counts)
    .flatMap(([key, count]) => (count ? localize(`KERNEL.Import.Count.${key}`, { count }) : []))
    .join(" · ");
}

export function viewOf(draft: Draft, kinds: ImportKind[], source: Source): object {
  const { kind, answers, reviewed } = draft;
  const form = new Form({});
  askSource(form, draft, kinds, source);
  form.section("choices", () => askChoices(form, draft));
  const ready = catchRefusal(() => draft.ready);
  const count = reviewed?.planned.reports.length ?? 0;
  const total = reviewed?.table.rows.length ?? 0;
  const grid =
    reviewed &&
    gridOf({ kind, answers, table: reviewed.table, reports: reviewed.planned.reports, page: draft.shownRows });
  return {
    sections: Object.groupBy(form.inputs, ({ section = "" }) => section),
    fileName: source.file?.name,
    grid,
    notes: reviewed && [...(grid?.remedies ?? []), ...leftOutOf(reviewed, kind)],
    paging: reviewed && pagingOf(draft, reviewed),
    summary: reviewed ? summaryOf(reviewed) : "",
    problem: ready instanceof Refusal ? localizeText(ready.text) : "",
    isUntouched: !draft.result,
    isReady: !(ready instanceof Refusal) && count > 0,
    confirm: localize(`KERNEL.Import.${total ? (count < total ? "confirmSome" : "confirmAll") : "confirm"}`, {
      count,
      total,
    }),
  };
}
