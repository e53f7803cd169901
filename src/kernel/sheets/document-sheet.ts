/** What actor and item sheets share. Foundry gives them different base classes, so these are functions. */
import { closest, confirmThen, keyOf, ownerActions, pickImage } from "../applications/index.ts";
import { gameOf } from "../config/index.ts";
import { type AnyModel, creatureModelOf, type ItemModel, PhysicalModel, unreadValuesOf } from "../data/index.ts";
import { i18nText, valueAt } from "../rules/index.ts";
import { addRow, removeRow, saveValue } from "../transactions/index.ts";
import { enrich, localize, notifyOnError, splitSecrets, update } from "../utils/index.ts";

/** Each field saves itself. Submitting the whole form would write stale values over other users' changes. */
export const FORM_OPTIONS = { submitOnChange: false, handler: (): Promise<void> => Promise.resolve() };

/** Saves a changed control, and then draws again so that it shows what was stored, or the old value. */
export function onFieldChange(
  event: Event,
  sheet: { render(): Promise<unknown> },
  save: (name: string, raw: string | boolean) => unknown,
): void {
  const field = event.target as HTMLInputElement;
  if (!field.name) return;
  const raw = field.type === "checkbox" ? field.checked : field.value;
  if (field.type === "text") field.defaultValue = field.value;
  void notifyOnError(() => save(field.name, raw)).then(() => sheet.render());
}

/** Ticking Equipped follows the game's rules, on whichever sheet it is ticked. */
export function saveItemValue(item: ItemModel, path: string, raw: string | boolean): Promise<unknown> {
  const isWorn =
    path === "equipped" && item instanceof PhysicalModel && creatureModelOf(item.parent.actor) && !item.parent.pack;
  return (isWorn ? gameOf(item.parent)?.equip?.(item, Boolean(raw)) : undefined) ?? saveValue(item, path, raw);
}

/** Foundry's hotkeys are off while a form's button has the focus, so only the keyboard leaves it on one. */
export function releaseFocusAfterClicks(frame: HTMLElement): void {
  frame.addEventListener(
    "click",
    (event) => event.detail && closest(event, "button, [tabindex]:not(.tm-scroll), [type=checkbox]")?.blur(),
    { capture: true },
  );
}

/** What was stored in a number field and could not be read as one. */
export const unreadLines = (model: AnyModel): string[] =>
  unreadValuesOf(model).map(({ path, text }) =>
    localize("KERNEL.Migration.unread", { label: model.labelAt(path), text }),
  );

/** Saves a secret block's Reveal button. */
export function onSecretToggled(event: Event, model: AnyModel): void {
  const block = event.target as Element & { toggleRevealed(html: string): string };
  const path = block.closest<HTMLElement>("[data-path]")?.dataset.path;
  if (path && block.localName === "secret-block")
    void notifyOnError(() => saveValue(model, path, block.toggleRevealed(String(valueAt(model.stored, path)))));
}

/** Foundry disables every control for someone who may only look, but they can still change tabs. */
export function enableBrowsing(frame: HTMLElement): void {
  for (const button of frame.querySelectorAll<HTMLButtonElement>("[data-always]")) button.disabled = false;
}

export interface EditorContext {
  path: string;
  source: string;
  editable: boolean;
  uuid: string;
  html: string;
}

export async function editorView(model: AnyModel, path: string, editable: boolean): Promise<EditorContext> {
  const source = String(valueAt(model.stored, path));
  const { parent } = model;
  // A player who is given an NPC to play is not given what the GM has written about it in secret.
  const isNpc = parent instanceof Actor && creatureModelOf(parent)?.kind.isCharacter === false;
  if (isNpc && !game.user.isGM && splitSecrets(source).open !== source)
    return { path, source: "", editable: false, uuid: parent.uuid, html: await enrich(source, parent, false) };
  return { path, source, editable, uuid: parent.uuid, html: await enrich(source, parent) };
}

export const DOCUMENT_ACTIONS = ownerActions<{ id: string; isEditable: boolean; model: AnyModel }>({
  pickPortrait() {
    const document = this.model.parent;
    return pickImage(document.img, (img) => update(document, { img }));
  },
  addRow(_event, target) {
    return addRow(this.model, keyOf(target));
  },
  removeRow(_event, target) {
    const [, path = "", index] = /^(.*)\.(\d+)$/.exec(keyOf(target)) ?? [];
    return removeRow(this.model, path, Number(index));
  },
});

export const confirmDelete = (name: string, remove: () => unknown, skip: boolean): Promise<void> =>
  confirmThen(
    i18nText("KERNEL.Sheet.delete", { name }),
    i18nText("KERNEL.Sheet.deleteWarning", { name }),
    remove,
    skip,
  );
