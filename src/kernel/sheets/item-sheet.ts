import { onCommand } from "../commands.ts";
import { update } from "../documents/writes.ts";
import { gameOf } from "../games.ts";
import { templatePath } from "../id.ts";
import { label, say } from "../language.ts";
import { type ItemModel, itemModelOf } from "../models/item-model.ts";
import { refuse } from "../rules/refusal.ts";
import { isList, valueAt } from "../rules/values.ts";
import { partialsLoaded } from "../templates.ts";
import { ItemSheetBase } from "./bases.ts";
import {
  editorView,
  effectRows,
  onFieldChange,
  onSecretToggled,
  readName,
  releaseFocusAfterClicks,
  saveItemValue,
  sharedCommands,
  SHEET_OPTIONS,
  unreadLines,
} from "./document-sheet.ts";
import { inputFor } from "./input.ts";
import { redraw } from "./redraw.ts";

function listView(model: ItemModel, path: string): object {
  const row = model.specAt(`${path}.0`);
  const stored = valueAt(model.stored, path);
  const rows = (isList(stored) ? stored : []).map((_, index) => {
    const key = `${path}.${index}`;
    const paths = row?.kind === "group" ? Object.keys(row.fields).map((field) => `${key}.${field}`) : [key];
    return { key, inputs: paths.filter((one) => model.shows(one)).map((one) => inputFor(model, one)) };
  });
  return {
    path,
    rows,
    empty: label(`${model.kind.labels}.${path}.empty`),
    add: label(`${model.kind.labels}.${path}.add`),
  };
}

function sectionsOf(model: ItemModel): object[] {
  const isListAt = (path: string): boolean => model.specAt(path)?.kind === "list";
  return Object.entries(model.kind.form)
    .map(([heading, paths]) => [heading, paths.filter((path) => model.shows(path))] as const)
    .filter(([, paths]) => paths.length)
    .map(([heading, paths]) => ({
      heading,
      inputs: paths.filter((path) => !isListAt(path)).map((path) => inputFor(model, path)),
      lists: paths.filter(isListAt).map((path) => listView(model, path)),
    }));
}

/** The sheet of every item type, laid out from its model's `form`. */
export class SystemItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, position: { width: 560, height: 620 } };
  static override PARTS = { body: { template: templatePath("kernel/item-sheet") } };

  get #model(): ItemModel {
    return itemModelOf(this.document) ?? refuse("KERNEL.Refused.gone", { name: this.document.name });
  }

  override get isEditable(): boolean {
    return super.isEditable && itemModelOf(this.document)?.mayEdit(game.user) !== false;
  }

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded;
    const model = this.#model;
    const { name, img, type } = this.document;
    const editable = this.isEditable;
    const base = {
      game: gameOf(this.document)?.id,
      name,
      img,
      type: label(`TYPES.Item.${type}`),
      editable,
      editor: await editorView(model, "description", editable),
    };
    if (this.document.limited) return { ...base, limited: true };
    return {
      ...base,
      tags: model.tags().map(say),
      sections: sectionsOf(model),
      effects: effectRows(this.document),
      unread: editable ? unreadLines(model) : [],
      gmNotes: game.user.isGM && (await editorView(model, "gmNotes", editable)),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redraw(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onCommand(this.element, () => (this.isEditable ? sharedCommands(this.#model) : {}));
    releaseFocusAfterClicks(this.element);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    onSecretToggled(event, this.#model);
    onFieldChange(event, this, (name, raw) =>
      name === "name"
        ? update(this.document, { name: readName(raw) })
        : saveItemValue(this.#model, name.replace("system.", ""), raw),
    );
  }
}
