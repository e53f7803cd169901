import { type Commands, onCommand } from "../commands.ts";
import { addBlankItem, deleteIn, update } from "../documents/writes.ts";
import { askToGive, askToLoot, askToReceive } from "../features/trade/dialogs.ts";
import { activeGame, type Game, gameOf } from "../games.ts";
import { templatePath } from "../id.ts";
import { attempt, label } from "../language.ts";
import type { ActorModel, ModelOf } from "../models/actor-model.ts";
import { ItemModel, itemModelOf, PhysicalModel } from "../models/item-model.ts";
import { isSigned, readWhole } from "../rules/entry.ts";
import { refuse } from "../rules/refusal.ts";
import { partialsLoaded } from "../templates.ts";
import { unsavedItem } from "../transactions/document-changes.ts";
import { saveValue } from "../transactions/typed-values.ts";
import { ActorSheetBase } from "./bases.ts";
import {
  confirmDelete,
  editorView,
  effectRows,
  enableBrowsing,
  enrich,
  namePatch,
  onDragStart,
  onFieldChange,
  onSecretToggled,
  openSheet,
  releaseFocusAfterClicks,
  saveItemValue,
  sharedCommands,
  SHEET_OPTIONS,
  unreadLines,
} from "./document-sheet.ts";
import { type Control, type ItemList, listView } from "./item-rows.ts";
import { liveWindows, redraw } from "./redraw.ts";

/** The type of the drag data for something on a sheet that is not an item. */
export const SHORTCUT = "TerraMagiaShortcut";

export interface Tab {
  id: string;
  label: string;
  icon: string;
  template: string;
  /** Called only while the tab is showing. */
  view: () => object;
}

export const INVENTORY = {
  id: "inventory",
  label: "KERNEL.Sheet.inventory",
  icon: "suitcase",
  template: "kernel/inventory",
};

const NOTES: Tab = {
  id: "notes",
  label: "KERNEL.Sheet.notes",
  icon: "feather",
  template: "kernel/effects",
  view: () => ({}),
};

/** The frame that every game's actor sheets fill: portrait, name, edit mode, tabs, item lists, effects and notes. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each game's sheet names its model
export abstract class SystemActorSheet<Model extends ActorModel> extends ActorSheetBase {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, position: { width: 780, height: 700 } };
  static override PARTS = { body: { template: templatePath("kernel/actor-sheet") } };

  #tab = "";
  #editing: boolean | undefined;
  readonly #unfolded = new Set<string>();

  /** What the sheet's head shows: `about`, `bars`, `figures` and `counts`. */
  protected abstract header(): object;
  protected abstract tabs(): Tab[];
  /** Whether nothing has been typed in yet, so that the sheet opens ready for it. */
  protected abstract isBlank(): boolean;
  protected abstract canUse(item: ItemModel): boolean;
  protected itemControls?(item: ItemModel): Control[];
  /** What is wrong with an item for this actor, such as a need that is not met. */
  protected itemWarnings?(item: ItemModel): string[];

  protected get activeTab(): string {
    return this.#tab;
  }

  get model(): Model {
    return this.actor.system as unknown as Model;
  }

  protected get game(): Game {
    return gameOf(this.actor) ?? activeGame();
  }

  protected get editing(): boolean {
    return this.isEditable && (this.#editing ??= this.isBlank());
  }

  protected item(id: string): ItemModel {
    return itemModelOf(this.actor.items.get(id)) ?? refuse("KERNEL.Refused.gone", { name: id });
  }

  /** Drag data for something on the sheet that is not an item, such as a skill. */
  protected readonly shortcut = (roll: string, name: string): string =>
    JSON.stringify({ type: SHORTCUT, actor: this.actor.uuid, roll, name });

  usableItems(): ItemModel[] {
    return this.model.itemsOf(ItemModel).filter((item) => this.canUse(item));
  }

  protected listOf(type: string, kind: ModelOf<ItemModel>): ItemList {
    return { type, items: this.model.itemsOf(kind) };
  }

  /** The first tab, which edit mode replaces with the fields that build the actor. */
  protected playTab(template: string, view: () => object, build: () => object, buildTemplate = "kernel/build"): Tab {
    const shown = this.editing
      ? { label: "KERNEL.Sheet.build", template: buildTemplate, view: build }
      : { label: "KERNEL.Sheet.play", template, view };
    return { id: "play", icon: "dice-d20", ...shown };
  }

  #descriptions = new Map<string, string>();

  protected lists(...lists: ItemList[]): object[] {
    const options = {
      editable: this.isEditable,
      canUse: (item: ItemModel) => this.canUse(item),
      controls: (item: ItemModel) => this.itemControls?.(item) ?? [],
      warnings: (item: ItemModel) => this.itemWarnings?.(item) ?? [],
      unfolded: this.#descriptions,
    };
    return lists.map((list) => listView(list, this.game.language, options));
  }

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded;
    const { actor, model, editing, isEditable: editable } = this;
    const base = {
      game: this.game.id,
      name: actor.name,
      img: actor.img,
      editable,
      editing,
      system: model,
      isGM: game.user.isGM,
      unread: editable ? unreadLines(model) : [],
      notesLabel: model.kind.isInternal ? NOTES.label : "KERNEL.Sheet.biography",
    };
    // Everyone observes an internal actor, so its notes are its owner's alone.
    const hasNotes = editable || !model.kind.isInternal;
    const editor = hasNotes ? await editorView(model, "biography", editable) : {};
    if (actor.limited) return { ...base, editor, limited: true, showNotes: true };

    const open = [...this.#unfolded].flatMap((id) => itemModelOf(actor.items.get(id)) ?? []);
    this.#descriptions = new Map(
      await Promise.all(open.map(async (item) => [item.id, await enrich(item.description, item.parent)] as const)),
    );
    const tabs = [...this.tabs(), ...(hasNotes ? [NOTES] : [])];
    const active = tabs.find(({ id }) => id === this.#tab) ?? tabs[0] ?? NOTES;

    return {
      ...base,
      ...this.header(),
      ...active.view(),
      editor,
      panel: active.template,
      panelLabel: active.label,
      tabs: tabs.map((tab) => ({ ...tab, active: tab === active })),
      showNotes: active === NOTES,
      effects: active === NOTES ? effectRows(actor) : [],
    };
  }

  #browsingCommands(): Commands {
    return {
      tab: ({ key }) => {
        this.#tab = key;
        return this.render();
      },
      unfold: ({ key }) => {
        if (!this.#unfolded.delete(key)) this.#unfolded.add(key);
        return this.render();
      },
      openItem: ({ key }) => openSheet(this.item(key).parent),
    };
  }

  protected commands(): Commands {
    const { actor, model } = this;
    return {
      ...sharedCommands(model),
      edit: () => {
        this.#editing = !this.editing;
        this.#tab = "";
        return this.render();
      },
      roll: ({ key, skip }) => this.game.useShortcut(actor, { roll: key }, skip),
      useItem: ({ key, skip }) => this.game.useShortcut(actor, { item: key }, skip),
      addItem: async ({ key }) => {
        const data = {
          type: key,
          name: label(`TYPES.Item.${key}`),
          system: model.kind.isCharacter ? {} : { equipped: true },
        };
        const blank = itemModelOf(unsavedItem(data));
        if (blank) model.admit?.(blank, 1);
        await openSheet(await addBlankItem(actor, data));
      },
      deleteItem: ({ key, skip }) => confirmDelete(this.item(key).name, () => deleteIn(actor, "Item", [key]), skip),
      equip: ({ key }) => {
        const item = this.item(key);
        return item instanceof PhysicalModel && saveItemValue(item, "equipped", !item.equipped);
      },
      giveItem: ({ key }) => askToGive(model, this.item(key)),
      give: () => askToGive(model),
      loot: () => askToLoot(model),
    };
  }

  #save(name: string, raw: string | boolean): unknown {
    const { actor, model } = this;
    const [root, id = "", ...rest] = name.split(".");
    if (root === "items") return saveItemValue(this.item(id), rest.join("."), raw);
    if (root === "name") return update(actor, namePatch(actor, raw));
    const path = [id, ...rest].join(".");
    const spec = model.specAt(path);
    if (spec?.kind !== "whole" || !model.kind.bars.some((bar) => path === `${bar}.value`))
      return saveValue(model, path, raw);
    const value = readWhole(raw, model.labelAt(path), { min: -spec.max, max: spec.max });
    return this.game.editCount?.(actor, path, value, isSigned(raw)) ?? saveValue(model, path, raw);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    onSecretToggled(event, this.model);
    onFieldChange(event, this, (name, raw) => this.#save(name, raw));
  }

  /** An item was dropped on the sheet, or on one of the actor's tokens. */
  receive(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return askToReceive(this.model, item, skipDialog);
  }

  protected dropped(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return this.receive(item, skipDialog);
  }

  protected override _canDragDrop(): boolean {
    // A player may hand an item to someone whose sheet they can only look at; `receive` refuses the rest.
    return true;
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<null> {
    if (item.parent?.uuid === this.actor.uuid) await super._onDropItem(event, item);
    else
      await attempt(() =>
        this.dropped(itemModelOf(item) ?? refuse("KERNEL.Refused.otherGame", { name: item.name }), event.shiftKey),
      );
    return null;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redraw(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onCommand(this.element, () => ({ ...this.#browsingCommands(), ...(this.isEditable && this.commands()) }));
    onDragStart(this.element);
    releaseFocusAfterClicks(this.element);
    liveWindows.add(this);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) enableBrowsing(this.element);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    liveWindows.delete(this);
  }
}
