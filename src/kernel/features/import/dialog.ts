import { activeGame } from "../../games.ts";
import { label, notify, say, words } from "../../language.ts";
import { refuse } from "../../rules/refusal.ts";
import { phrase } from "../../rules/text.ts";
import { range } from "../../rules/values.ts";
import type { Form } from "../../sheets/form.ts";
import { askThen } from "../../sheets/prompt.ts";
import { requireGM } from "../../utils/permissions.ts";
import type { ImportKind } from "./columns.ts";
import { planImport, type RowReport } from "./plan.ts";
import { countsOf, linesOf, someNames, summaryOf } from "./preview.ts";
import { storePlan, worldFor } from "./store.ts";
import { readTable, type Table, templateOf } from "./table.ts";

const PAGE_LINES = 100;

const nameOf = ({ documentName, type }: ImportKind): string => label(`TYPES.${documentName}.${type}`);

/** Where the importer has had to judge, it takes the course that loses nothing and offers the other. */
function offerChoices(form: Form, { sections }: Table, reports: readonly RowReport[]): void {
  const offer = (name: string, names: string[]): void => {
    const hint = names.length ? phrase(`KERNEL.Import.Hint.${name}`, { names: someNames(names) }) : undefined;
    if (names.length || form.answers[name]) form.check(name, phrase(`KERNEL.Import.Choice.${name}`), false, hint);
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
  const pageName = (page: number): string => words("KERNEL.Import.pageOf", { page: page + 1, pages: pages.length });
  const page =
    pages.length > 1
      ? form.pick("page", phrase("KERNEL.Import.page"), pages, pageName, phrase("KERNEL.Refused.nothingChosen"))
      : 0;
  const head = ["KERNEL.name", "KERNEL.Import.field", "KERNEL.Import.change"].map((key) => words(key));
  if (lines.length) form.table = { head, rows: lines.slice(page * PAGE_LINES, (page + 1) * PAGE_LINES) };
}

export function askToImport(): Promise<void> {
  requireGM(game.user);
  const kinds = activeGame().imports();
  const question = {
    title: phrase("KERNEL.Import.title"),
    icon: "file-import",
    confirm: phrase("KERNEL.Import.confirm"),
    width: 720,
  };
  return askThen(question, (form) => {
    const kind = form.pick("kind", phrase("KERNEL.Import.kind"), kinds, nameOf, phrase("KERNEL.Refused.nothingChosen"));
    const usual = words("KERNEL.Import.folderName", { type: nameOf(kind) });
    const folder = form.text("folder", phrase("KERNEL.Import.folder"), "", { placeholder: usual, wide: true }) || usual;
    const isShown = kind.documentName === "Item" && form.check("shown", phrase("KERNEL.Import.shown"));
    const template = (): string => templateOf(kind.columns, kind.example);
    form.button("download", phrase("KERNEL.Import.download"), () =>
      foundry.utils.saveDataToFile(template(), "text/csv", `${kind.type}.csv`),
    );
    form.file("text", phrase("KERNEL.Import.file"));
    const text = form.area("text", phrase("KERNEL.Import.paste"), "", { placeholder: template() });
    if (!text.trim()) refuse("KERNEL.Import.waiting");

    // These boxes are offered only where the table gives cause, so their answers are read before they are drawn.
    const isTicked = (name: string): boolean => Boolean(form.answers[name]);
    const table = readTable(text, kind.columns, { keepsSections: isTicked("sections") });
    const options = {
      folder,
      ownership: isShown ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER : undefined,
      replacesEdits: isTicked("edits"),
      takesDoubtful: isTicked("doubtful"),
    };
    const { reports } = planImport(kind, table, options, worldFor(kind));
    offerChoices(form, table, reports);
    form.preview(summaryOf(table, reports));
    showLines(form, linesOf(table, reports));

    return () => importRows(planImport(kind, table, options, worldFor(kind)));
  });
}

async function importRows({ created, edited, reports }: ReturnType<typeof planImport>): Promise<void> {
  const done = phrase("KERNEL.Import.done", countsOf(reports));
  if (created.length || edited.length) await storePlan({ created, edited }, done);
  notify("info", say(done));
}
