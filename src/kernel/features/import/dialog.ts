import { askThen, type Form } from "../../applications/index.ts";
import { activeGame, type Column, type ImportKind } from "../../config/index.ts";
import { i18nText, normalize, range, refuse, slug, type Text } from "../../rules/index.ts";
import { localize, localizeIfKey, localizeText, notify } from "../../utils/index.ts";
import { plainImports } from "./columns.ts";
import { exportList } from "./export.ts";
import { readSheets, type Sheet } from "./files.ts";
import type { Stored } from "./origin.ts";
import { otherColumn } from "./other-fields.ts";
import { type Plan, planImport, type RowReport, type World } from "./plan.ts";
import { countsOf, linesOf, someNames, summaryOf } from "./preview.ts";
import { findHeader, type Header, readTable, type Table, templateOf } from "./table.ts";

type Store = (plan: Plan, title: Text) => Promise<unknown>;

const PAGE_LINES = 100;

const nameOf = ({ documentName, type }: ImportKind): string => localizeIfKey(`TYPES.${documentName}.${type}`);

/** Where the importer has had to judge, it takes the course that loses nothing and offers the other. */
function offerChoices(form: Form, { sections }: Table, reports: readonly RowReport[]): void {
  const offer = (name: string, names: string[]): void => {
    const hint = names.length ? i18nText(`KERNEL.Import.Hint.${name}`, { names: someNames(names) }) : undefined;
    if (names.length || form.answers[name]) form.check(name, i18nText(`KERNEL.Import.Choice.${name}`), false, hint);
  };
  const edited = reports.filter(({ changes }) => changes.some(({ byHand }) => byHand === "kept"));
  offer("sections", sections);
  offer(
    "doubtful",
    reports.flatMap(({ doubtful }) => doubtful ?? []),
  );
  offer(
    "edits",
    edited.map(({ name }) => name),
  );
}

function showLines(form: Form, lines: string[][]): void {
  const pages = range(Math.ceil(lines.length / PAGE_LINES));
  const pageName = (page: number): string => localize("KERNEL.Import.pageOf", { page: page + 1, pages: pages.length });
  const page =
    pages.length > 1
      ? form.pick("page", i18nText("KERNEL.Import.page"), pages, pageName, i18nText("KERNEL.Refused.nothingChosen"))
      : 0;
  const head = ["KERNEL.name", "KERNEL.Import.field", "KERNEL.Import.change"].map((key) => localize(key));
  if (lines.length) form.table = { head, rows: lines.slice(page * PAGE_LINES, (page + 1) * PAGE_LINES) };
}

/** The headings that were not understood can be mapped, and on a tick so can the rest. */
function askColumns(
  form: Form,
  { type }: ImportKind,
  known: Column[],
  { headings, guesses }: Header,
): (Column | undefined)[] {
  const options = {
    "": localize("KERNEL.Import.leaveOut"),
    ...Object.fromEntries(known.map(({ path, names }) => [path, names[0] ?? path])),
  };
  const showsAll = form.check("mapsAll", i18nText("KERNEL.Import.mapsAll"));
  return headings.map((heading, index) => {
    const name = `column.${type}.${index}.${slug(heading)}`;
    if (!normalize(heading) || (guesses[index] && !showsAll && !(name in form.answers))) return guesses[index];
    const path = form.select<string>(
      name,
      i18nText("KERNEL.Import.column", { heading: normalize(heading) }),
      options,
      guesses[index]?.path,
    );
    return known.find((column) => column.path === path);
  });
}

/** A workbook opens on its first sheet, and has a button for each. */
function askText(form: Form, placeholder: string): string {
  form.file("file", i18nText("KERNEL.Import.file"), async (file, answer) => {
    const sheets = await readSheets(file);
    await answer("sheets", JSON.stringify(sheets.length > 1 ? sheets : []));
    await answer("text", sheets[0]?.text ?? "");
  });
  for (const { name, text } of JSON.parse(String(form.answers.sheets ?? "[]")) as Sheet[])
    form.button(`sheet.${name}`, i18nText("KERNEL.Import.sheet", { name }), (answer) => answer("text", text));
  return form.area("text", i18nText("KERNEL.Import.paste"), "", { placeholder });
}

export async function showImporter(store: Store): Promise<void> {
  const kinds = (await activeGame().imports?.()) ?? plainImports(activeGame().items);
  const question = {
    title: i18nText("KERNEL.Import.title"),
    icon: "file-import",
    confirm: i18nText("KERNEL.Import.confirm"),
    width: 720,
    template: "kernel/import-dialog",
  };
  return askThen(question, (form) => {
    const kind = form.pick(
      "kind",
      i18nText("KERNEL.Import.kind"),
      kinds,
      nameOf,
      i18nText("KERNEL.Refused.nothingChosen"),
    );
    const usual = localize("KERNEL.Import.folderName", { type: nameOf(kind) });
    const folder =
      form.text("folder", i18nText("KERNEL.Import.folder"), "", { placeholder: usual, wide: true }) || usual;
    const isShown = kind.documentName === "Item" && form.check("shown", i18nText("KERNEL.Import.shown"));
    const template = (): string => templateOf(kind.columns, kind.example);
    form.button("download", i18nText("KERNEL.Import.download"), () =>
      foundry.utils.saveDataToFile(template(), "text/csv", `${kind.type}.csv`),
    );
    form.button("export", i18nText("KERNEL.Import.export"), () => exportList(kind, worldFor(kind).documents));
    const text = askText(form, template());
    if (!text.trim()) refuse("KERNEL.Import.waiting");

    // These boxes are offered only where the table gives cause, so their answers are read before they are drawn.
    const isTicked = (name: string): boolean => Boolean(form.answers[name]);
    const known = [...kind.columns, otherColumn(kind)];
    const header = findHeader(text, known);
    const columns = form.section("columns", () => askColumns(form, kind, known, header));
    const table = readTable(text, header, { keepsSections: isTicked("sections"), columns });
    const options = {
      folder,
      ownership: isShown ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER : undefined,
      replacesEdits: isTicked("edits"),
      takesDoubtful: isTicked("doubtful"),
    };
    const { reports } = planImport(kind, table, options, worldFor(kind));
    form.section("choices", () => offerChoices(form, table, reports));
    form.preview(summaryOf(table, reports));
    form.section("choices", () => showLines(form, linesOf(table, reports)));

    return () => importRows(store, planImport(kind, table, options, worldFor(kind)));
  });
}

async function importRows(store: Store, { created, edited, reports }: ReturnType<typeof planImport>): Promise<void> {
  const done = i18nText("KERNEL.Import.done", countsOf(reports));
  if (created.length || edited.length) await store({ created, edited }, done);
  notify("info", localizeText(done));
}

function worldFor({ documentName, type }: ImportKind): World {
  const documents: (Actor | Item)[] = documentName === "Actor" ? game.actors.contents : game.items.contents;
  return {
    documents: documents.filter((one) => one.type === type).map((one) => one.toObject() as Stored),
    folders: game.folders.filter((folder) => folder.type === documentName),
    newId: () => foundry.utils.randomID(),
  };
}
