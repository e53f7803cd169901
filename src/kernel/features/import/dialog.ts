import { activeGame } from "../../games.ts";
import { label, notify, words } from "../../language.ts";
import { queued } from "../../outcomes/queue.ts";
import { requireGM } from "../../outcomes/who.ts";
import { refuse } from "../../rules/refusal.ts";
import { phrase } from "../../rules/text.ts";
import { askThen } from "../../sheets/prompt.ts";
import type { ImportKind } from "./columns.ts";
import { earlierImports, storeTable } from "./store.ts";
import { readTable, templateOf } from "./table.ts";

const PREVIEW_ROWS = 8;
const PREVIEW_LETTERS = 30;

const nameOf = ({ documentName, type }: ImportKind): string => label(`TYPES.${documentName}.${type}`);

export function askToImport(): Promise<void> {
  requireGM();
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

    const table = readTable(text, kind.columns);
    const updated = earlierImports(kind, table).filter(Boolean).length;
    const counts = { created: table.rows.length - updated, updated };
    form.preview([
      phrase("KERNEL.Import.preview", counts),
      ...(table.ignored.length ? [phrase("KERNEL.Import.ignored", { names: table.ignored.join(", ") })] : []),
    ]);
    form.table = {
      head: table.columns.map(({ names }) => names[0] ?? ""),
      rows: table.rows
        .slice(0, PREVIEW_ROWS)
        .map(({ cells }) =>
          cells.map((cell) => (cell.length > PREVIEW_LETTERS ? `${cell.slice(0, PREVIEW_LETTERS)}…` : cell)),
        ),
    };
    return async () => {
      await queued(() => storeTable(kind, table, folder, isShown));
      notify("info", words("KERNEL.Import.done", counts));
    };
  });
}
