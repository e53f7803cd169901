import { actions, keyOf, type Parts, SystemWindow } from "../../applications/index.ts";
import type { ImportKind } from "../../config/index.ts";
import { catchRefusal, isOneOf, Refusal, refuse, same } from "../../rules/index.ts";
import { localize, localizeText, notify, notifyOnError, templatePath } from "../../utils/index.ts";
import { Draft } from "./draft.ts";
import { exportList, saveTemplate } from "./export.ts";
import { readSheets, sheetOfText } from "./files.ts";
import { LINE_BREAK } from "./grid.ts";
import { MENDS, withField } from "./mending.ts";
import { importKinds, importRows, worldFor } from "./review.ts";
import type { Store } from "./plan.ts";
import { type Source, viewOf } from "./view.ts";

const NO_SOURCE: Source = { text: "", sheets: [], sheet: 0 };
const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

class ImportWindow extends SystemWindow {
  static override PARTS: Parts = { form: { template: templatePath("kernel/import-dialog") } };

  static override DEFAULT_OPTIONS: object = {
    // It opens near the top, since it grows downwards as a list comes in.
    position: { width: 1000, top: 24 },
    window: { icon: "fa-solid fa-file-import", resizable: true },
    actions: actions<ImportWindow>({
      download() {
        saveTemplate(this.#draft.kind);
      },
      export() {
        exportList(this.#draft.kind, worldFor(this.#draft.kind).documents);
      },
      closeFile() {
        return this.#open(NO_SOURCE);
      },
      mend(_event, target) {
        const [name = "", ...what] = keyOf(target).split(" ");
        const { answers, reviewed } = this.#draft;
        const mended = reviewed && MENDS[name]?.(answers, reviewed.table, what);
        if (mended) this.#draft.answer(mended, name.endsWith("Row"));
        return this.render();
      },
      turn(_event, target) {
        if (keyOf(target)) this.#draft.turn(Number(keyOf(target)));
        else this.#draft.sort();
        this.#isTurned = true;
        return this.render();
      },
    }),
  };

  readonly #kinds: ImportKind[];
  readonly #store: Store;
  readonly #closed: () => void;
  readonly #draft: Draft;
  #source = NO_SOURCE;
  #isTurned = false;
  #isImporting = false;
  #pasting: ReturnType<typeof setTimeout> | undefined;

  constructor(kinds: ImportKind[], store: Store, closed: () => void) {
    super({ window: { title: localize("KERNEL.Import.title") } });
    this.#kinds = kinds;
    this.#store = store;
    this.#closed = closed;
    this.#draft = new Draft(kinds[0] ?? refuse("KERNEL.Refused.nothingChosen"));
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve(viewOf(this.#draft, this.#kinds, this.#source));
  }

  #open(source: Source): Promise<unknown> {
    this.#source = source;
    this.#draft.open(source.sheets[source.sheet]);
    this.#isTurned = true;
    return this.render();
  }

  async #openFile(file: File, encoding?: string): Promise<unknown> {
    const sheets = await readSheets(file, encoding);
    // The first sheet is often a cover, so it opens on the fullest.
    const sizes = sheets.map(({ size = 0 }) => size);
    return this.#open({ text: "", file, encoding, sheets, sheet: sizes.indexOf(Math.max(...sizes)) });
  }

  /** A browser may report each line of one insertion, and the list is read once for them all. */
  #onPaste(field: HTMLInputElement): void {
    const read = (): unknown => this.#open({ ...NO_SOURCE, text: field.value, sheets: [sheetOfText(field.value)] });
    clearTimeout(this.#pasting);
    this.#pasting = setTimeout(() => void notifyOnError(read));
  }

  #onChange(field: HTMLInputElement): unknown {
    const draft = this.#draft;
    const { answers, reviewed } = draft;
    const { value, checked } = field;
    const [, name = "", key = ""] = /^(\w*)\.?(.*)$/s.exec(field.name) ?? [];
    const file = name === "file" ? field.files?.[0] : this.#source.file;
    if (name === "file") field.value = "";
    if (isOneOf(["file", "encoding"], name)) return file && this.#openFile(file, name === "file" ? undefined : value);
    if (name === "sheet") return this.#open({ ...this.#source, sheet: Number(value) });
    if (name === "kind") {
      draft.kind = this.#kinds.find(({ type }) => type === value) ?? draft.kind;
      draft.answer({ words: answers.words, cells: answers.cells, rows: answers.rows, headingRow: answers.headingRow });
    }
    if (name === "folder") draft.choices.folder = value;
    if (isOneOf(["shown", "edits", "doubtful"], name)) {
      draft.choices[name] = checked;
      draft.answer(answers, true);
    }
    if (name === "headingRow") draft.answer({ ...answers, headingRow: Number(value), part: 0 });
    if (name === "part") draft.answer({ ...answers, part: Number(value) });
    if (name === "word") draft.answer({ ...answers, words: { ...answers.words, [key]: value.trim() } });
    if (name === "row") draft.answer({ ...answers, rows: { ...answers.rows, [key]: checked } }, true);
    if (name === "cell")
      draft.answer({ ...answers, cells: { ...answers.cells, [key]: value.replaceAll(LINE_BREAK, "\n") } }, true);
    if (name === "column" && reviewed) {
      const [, path = "", unit] = /^(\S*) ?(.*)$/.exec(value) ?? [];
      const isSameField = reviewed.table.layout.columns.some(
        (one) => one.index === Number(key) && one.column?.path === path,
      );
      // A column that is given a field keeps the unit in its heading.
      draft.answer(withField(answers, reviewed.table, Number(key), path, unit || isSameField ? unit : undefined));
    }
    return name === "text" ? undefined : this.render();
  }

  /** Enter never imports from a text box. In the grid, it and the arrows go to the same column of another row. */
  #onKey(event: KeyboardEvent): void {
    const field = event.target as HTMLInputElement;
    const cell = field.closest<HTMLTableCellElement>("tbody :is(td, th)");
    if (event.key === "Escape") {
      // Foundry's own Escape would close every window.
      event.stopPropagation();
      if (field.type !== "text" || field.value === field.defaultValue) return void (cell || this.close());
      field.value = field.defaultValue;
    }
    const step = field.localName === "input" && field.type !== "file" ? STEPS[event.key] : undefined;
    if (!step || (!cell && event.key !== "Enter")) return;
    event.preventDefault();
    const row = cell?.parentElement?.[step > 0 ? "nextElementSibling" : "previousElementSibling"];
    const next = cell && row?.children[cell.cellIndex]?.querySelector("input");
    field.blur();
    (next ?? field).focus();
    next?.select();
  }

  async #import(): Promise<unknown> {
    const draft = this.#draft;
    const shown = draft.reviewed?.planned.reports;
    draft.answer(draft.answers, true);
    const ready = catchRefusal(() => draft.ready);
    if (this.#isImporting || ready instanceof Refusal || !ready.planned.reports.length) return this.render();
    // Nothing is done that the grid has not shown.
    if (!same(shown, ready.planned.reports)) return (notify("warn", localize("KERNEL.Import.outdated")), this.render());
    this.#isImporting = true;
    const { done } = await importRows(this.#store, ready.table, ready.planned).finally(
      () => (this.#isImporting = false),
    );
    notify("info", localizeText(done));
    this.#isTurned = true;
    return draft.nextPart() ? this.render() : this.close();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const on = (type: string, listen: (event: Event, field: HTMLInputElement) => unknown): void =>
      this.element.addEventListener(
        type,
        (event) => void notifyOnError(() => listen(event, event.target as HTMLInputElement)),
      );
    on("change", (_event, field) => this.#onChange(field));
    on("input", (_event, field) => field.name === "text" && this.#onPaste(field));
    on("keydown", (event) => this.#onKey(event as KeyboardEvent));
    on("submit", (event) => (event.preventDefault(), this.#import()));
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const grid = this.element.querySelector<HTMLElement>(".tm-grid");
    const page = this.element.ownerDocument;
    if (grid && this.#isTurned) grid.scrollTop = 0;
    this.#isTurned = false;
    // A remedy's link goes when it has been pressed, and would take the focus with it.
    if (page.activeElement === page.body)
      (grid ?? this.element.querySelector<HTMLElement>("select"))?.focus({ preventScroll: true });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#closed();
  }
}

/** Resolves when the window has closed. */
export async function showImporter(store: Store): Promise<void> {
  const kinds = await importKinds();
  return new Promise(
    (closed, failed) => void new ImportWindow(kinds, store, closed).render({ force: true }).catch(failed),
  );
}
