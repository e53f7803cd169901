/** What actor and item sheets share. Foundry gives them different base classes, so these are functions. */
import { closest, type Commands } from "../commands.ts";
import { createIn, deleteIn, type Patch, update } from "../documents/writes.ts";
import { gameOf } from "../games.ts";
import { iconPath } from "../id.ts";
import { attempt, words } from "../language.ts";
import { unreadValuesOf } from "../migrations/unread.ts";
import { actorModelOf } from "../models/actor-model.ts";
import { type ItemModel, itemModelOf, PhysicalModel } from "../models/item-model.ts";
import { readWords } from "../rules/entry.ts";
import { phrase } from "../rules/text.ts";
import { valueAt } from "../rules/values.ts";
import { addRow, type AnyModel, removeRow, saveValue } from "../transactions/typed-values.ts";
import { confirmThen } from "./prompt.ts";

export const SHEET_OPTIONS = {
  classes: ["terra-magia"],
  window: { resizable: true },
  // Each field saves itself. Submitting the whole form would write stale values over other users' changes.
  form: { submitOnChange: false, handler: (): Promise<void> => Promise.resolve() },
};

export const readName = (raw: unknown): string => readWords(raw, phrase("KERNEL.name"));

/** A token that still has the actor's name follows it. */
export function namePatch(actor: Actor, raw: unknown): Patch {
  const follows = !actor.isToken && actor.prototypeToken.name === actor.name;
  return { name: readName(raw), ...(follows && { "prototypeToken.name": readName(raw) }) };
}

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
  void attempt(() => save(field.name, raw)).then(() => sheet.render());
}

/** Ticking Equipped follows the game's rules, on whichever sheet it is ticked. */
export function saveItemValue(item: ItemModel, path: string, raw: string | boolean): Promise<unknown> {
  const isWorn = path === "equipped" && item instanceof PhysicalModel && item.parent.actor && !item.parent.pack;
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
  unreadValuesOf(model).map(({ path, text }) => words("KERNEL.Migration.unread", { label: model.labelAt(path), text }));

/** Saves a secret block's Reveal button. */
export function onSecretToggled(event: Event, model: AnyModel): void {
  const block = event.target as Element & { toggleRevealed(html: string): string };
  const path = block.closest<HTMLElement>("[data-path]")?.dataset.path;
  if (path && block.localName === "secret-block")
    void attempt(() => saveValue(model, path, block.toggleRevealed(String(valueAt(model.stored, path)))));
}

export function onDragStart(frame: HTMLElement): void {
  frame.addEventListener("dragstart", (event) => {
    const data = closest(event, "[data-drag]")?.dataset.drag;
    if (data) event.dataTransfer?.setData("text/plain", data);
  });
}

/** Foundry disables every control for someone who may only look, but they can still change tabs. */
export function enableBrowsing(frame: HTMLElement): void {
  for (const button of frame.querySelectorAll<HTMLButtonElement>("[data-always]")) button.disabled = false;
}

export const enrich = (text: string, document: Actor | Item): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets: document.isOwner,
    relativeTo: document,
  });

export async function editorView(model: AnyModel, path: string, editable: boolean): Promise<object> {
  const source = String(valueAt(model.stored, path));
  return {
    path,
    source,
    editable,
    uuid: model.parent.uuid,
    html: await enrich(source, model.parent),
  };
}

const effectsOf = (document: Actor | Item): ActiveEffect[] =>
  document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;

/** An icon that follows the actor's state is left out, since the sheet already shows that. */
const isStateIcon = ({ id, parent }: ActiveEffect): boolean =>
  parent instanceof Actor &&
  (gameOf(parent)?.statuses ?? []).some(
    (status) => status._id === id && status.id in (actorModelOf(parent)?.statusIcons() ?? {}),
  );

const mayChange = ({ parent }: ActiveEffect): boolean =>
  !(parent instanceof Item) || itemModelOf(parent)?.mayEdit(game.user) !== false;

export function effectRows(document: Actor | Item): object[] {
  return effectsOf(document)
    .filter((effect) => !isStateIcon(effect))
    .map((effect) => {
      const { uuid, name, img, disabled, parent } = effect;
      return {
        uuid,
        name,
        img,
        on: !disabled,
        isFixed: !mayChange(effect),
        source: parent === document ? "" : parent?.name,
      };
    });
}

export function sharedCommands(model: AnyModel): Commands {
  const document = model.parent;
  const onEffect =
    (use: (effect: ActiveEffect, skip: boolean) => unknown): Commands[string] =>
    ({ key, skip }) => {
      const effect = effectsOf(document).find(({ uuid }) => uuid === key);
      return effect && mayChange(effect) && use(effect, skip);
    };
  return {
    portrait: () => {
      const callback = (img: string): void => void attempt(() => update(document, portraitPatch(document, img)));
      return new foundry.applications.apps.FilePicker.implementation({
        type: "image",
        current: document.img ?? "",
        callback,
      }).browse();
    },
    addRow: ({ key }) => addRow(model, key),
    removeRow: ({ key }) => {
      const [, path = "", index] = /^(.*)\.(\d+)$/.exec(key) ?? [];
      return removeRow(model, path, Number(index));
    },
    addEffect: async () => {
      const [effect] = await createIn(document, "ActiveEffect", [
        { name: words("KERNEL.Sheet.newEffect"), img: iconPath("aura") },
      ]);
      if (effect instanceof ActiveEffect) await openSheet(effect);
    },
    editEffect: onEffect(openSheet),
    toggleEffect: onEffect((effect) => update(effect, { disabled: !effect.disabled })),
    deleteEffect: onEffect((effect, skip) =>
      confirmDelete(
        effect.name,
        () => effect.parent && deleteIn(effect.parent, "ActiveEffect", [effect.id ?? ""]),
        skip,
      ),
    ),
  };
}

/** A token that still has the actor's picture follows it. */
function portraitPatch(document: Actor | Item, img: string): Record<string, string> {
  const follows =
    document instanceof Actor && !document.isToken && document.prototypeToken.texture.src === document.img;
  return follows ? { img, "prototypeToken.texture.src": img } : { img };
}

export const confirmDelete = (name: string, remove: () => unknown, skip: boolean): Promise<void> =>
  confirmThen(phrase("KERNEL.Sheet.delete", { name }), phrase("KERNEL.Sheet.deleteWarning", { name }), remove, skip);

export function openSheet(document: { sheet: unknown } | null | undefined): Promise<unknown> | undefined {
  const sheet = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.render({ force: true }) : undefined;
}
