import {
  actions,
  ActorSheetBase,
  keyOf,
  liveWindows,
  onDragStart,
  openSheet,
  overviews,
  ownerActions,
  type Parts,
  type PreparedTabs,
  type TabsConfig,
} from "../applications/index.ts";
import { companionsOf } from "../canvas/index.ts";
import { activeGame, type Game, gameOf } from "../config/index.ts";
import {
  ActorModel,
  anyActor,
  EffectModel,
  ItemModel,
  itemModelOf,
  levelOf,
  type ModelOf,
  readName,
  SHORTCUT,
} from "../data/index.ts";
import { changeLevel, mayChangeLevel } from "../features/foes/index.ts";
import { readyMadeFor } from "../features/new-character/index.ts";
import { askToReceive } from "../features/trade/index.ts";
import { refuse, type Text } from "../rules/index.ts";
import {
  addCompanion,
  askToGiveEffect,
  editPool,
  endEffect,
  joinCombat,
  poolAt,
  receiveEffect,
  removeCompanion,
  ride,
} from "../table/index.ts";
import { saveValue } from "../transactions/index.ts";
import { actorAt, enrich, notifyOnError, templatePath, update } from "../utils/index.ts";
import { EFFECT_ACTIONS, effectRows } from "./active-effects.ts";
import {
  DOCUMENT_ACTIONS,
  editorView,
  enableBrowsing,
  FORM_OPTIONS,
  onFieldChange,
  onSecretToggled,
  releaseFocusAfterClicks,
  saveItemValue,
  unreadLines,
} from "./document-sheet.ts";
import { ITEM_ACTIONS, itemAt, itemWithId, rowMenu } from "./item-actions.ts";
import { type Control, type ItemList, type ListFilter, type ListsContext, listsContext } from "./item-rows.ts";
import { type UseContext, useContext, type Worked } from "./uses.ts";
import { type HeaderContext, withEffects } from "./views.ts";

/** A tab for a sheet's `TABS`. Its part has the same id. */
export const tab = (id: string, label: string, icon: string): TabsConfig["tabs"][number] => ({
  id,
  label,
  icon: `fa-solid fa-${icon}`,
});

/** Edit mode shows Build in place of Play. */
export const PLAY_TABS = [tab("play", "KERNEL.Sheet.play", "dice-d20"), tab("build", "KERNEL.Sheet.build", "dice-d20")];
export const INVENTORY_TAB = tab("inventory", "KERNEL.Sheet.inventory", "suitcase");
export const NOTES_TAB = tab("notes", "KERNEL.Sheet.notes", "feather");

/** A sheet's `PARTS`, from the template of each of its own tabs. */
export function actorParts(templates: Record<string, string>): Parts {
  // The tabs come last, so that Tab goes from the name straight into the fields.
  const all = {
    rail: "kernel/actor-rail",
    header: "kernel/actor-header",
    ...templates,
    notes: "kernel/notes",
    tabs: "kernel/tabs",
  };
  return Object.fromEntries(Object.entries(all).map(([id, name]) => [id, { template: templatePath(name) }]));
}

/** The options of a foe's sheet, which is a stat block. */
export const STAT_BLOCK_OPTIONS = { classes: ["tm-compact"], position: { width: 560, height: 560 } };

interface ActorSheetContext {
  system: ActorModel;
  name: string;
  img: string | null;
  editable: boolean;
  editing: boolean;
  limited: boolean;
  isGM: boolean;
  offersSummonable: boolean;
  offersLevels: boolean;
  unread: string[];
  invitation: { hasReadyMade: boolean } | false;
  tabs: PreparedTabs;
  head: HeaderContext;
}

/** The frame that every game's actor sheets fill: portrait, name, edit mode, tabs, item lists, effects and notes. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each game's sheet names its model
export abstract class SystemActorSheet<Model extends ActorModel> extends ActorSheetBase {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 880, height: 700 },
    window: { resizable: true, contentClasses: ["tm-root", "tm-sheet", "tm-actor-sheet"] },
    form: FORM_OPTIONS,
    actions: {
      ...DOCUMENT_ACTIONS,
      ...EFFECT_ACTIONS,
      ...ITEM_ACTIONS,
      ...actions<SystemActorSheet<ActorModel>>({
        openCompanion(_event, target) {
          return openSheet(actorAt(keyOf(target)));
        },
        unfold(_event, target) {
          if (!this.#unfolded.delete(keyOf(target))) this.#unfolded.add(keyOf(target));
          return this.render();
        },
      }),
      ...ownerActions<SystemActorSheet<ActorModel>>({
        toggleEditing() {
          this.#editing = !this.editing;
          this.tabGroups.primary = undefined;
          return this.render();
        },
        roll(event, target) {
          return this.game.useShortcut(this.actor, { roll: keyOf(target) }, event.shiftKey);
        },
        build() {
          return this.game.buildCharacter(this.actor);
        },
        async takeReadyMade() {
          return (await import("../features/builder/index.ts")).askForReadyMade(this.model);
        },
        async browse(_event, target) {
          const pick = (item: ItemModel): unknown => this.receive(item, false);
          return (await import("../features/browser/index.ts")).openBrowser({
            game: this.game,
            types: [keyOf(target)],
            pick,
          });
        },
        stronger() {
          return changeLevel(this.model, levelOf(this.model) + 1);
        },
        weaker() {
          return changeLevel(this.model, levelOf(this.model) - 1);
        },
        giveEffect() {
          return askToGiveEffect([this.model]);
        },
        endEffect(_event, target) {
          return endEffect(itemAt(this.actor, target, EffectModel));
        },
        ride(_event, target) {
          return ride(this.model, anyActor(actorAt(keyOf(target))));
        },
        removeCompanion(_event, target) {
          return removeCompanion(this.model, keyOf(target));
        },
        joinCombat() {
          return joinCombat([this.actor, ...companionsOf(ActorModel, this.model).map(({ parent }) => parent)]);
        },
      }),
    },
  };

  #editing: boolean | undefined;
  readonly #unfolded = new Set<string>();
  #filter: ListFilter = { search: "", sort: "manual" };

  protected abstract headerContext(): HeaderContext;

  /** The context of the tab that is in view. */
  protected abstract tabContext(tab: string): object;

  protected abstract canUse(item: ItemModel): boolean;
  protected itemControls?(item: ItemModel): Control[];
  /** Words for an item's row that come from who holds it. */
  protected itemTags?(item: ItemModel): Text[];
  /** What is wrong with an item for this actor, such as a need that is not met. */
  protected itemWarnings?(item: ItemModel): string[];

  get model(): Model {
    return this.actor.system as unknown as Model;
  }

  protected get game(): Game {
    return gameOf(this.actor) ?? activeGame();
  }

  protected override get gameId(): string {
    return this.game.id;
  }

  /** Whether it is drawn again when any actor changes. */
  protected get showsOtherActors(): boolean {
    return this.model.companions.length > 0;
  }

  /** A blank foe opens ready to be typed in. A blank character is offered the builder. */
  protected get editing(): boolean {
    return this.isEditable && (this.#editing ??= this.model.isBlank && !this.model.kind.isCharacter);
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

  #descriptions = new Map<string, string>();

  /** The tiles for some items that can be used. `work` works out each one's numbers. */
  protected uses<Instance extends ItemModel>(items: Instance[], work: (item: Instance) => Worked): UseContext[] {
    return items.map((item) => useContext(item, work(item), this.itemWarnings?.(item)));
  }

  protected lists(...lists: ItemList[]): ListsContext {
    const options = {
      editable: this.isEditable,
      canUse: (item: ItemModel) => this.canUse(item),
      controls: (item: ItemModel) => this.itemControls?.(item) ?? [],
      warnings: (item: ItemModel) => this.itemWarnings?.(item) ?? [],
      tags: (item: ItemModel) => this.itemTags?.(item) ?? [],
      unfolded: this.#descriptions,
      filter: this.#filter,
    };
    return listsContext(lists, this.game.language, options);
  }

  protected hasTab(id: string): boolean {
    // Everyone observes an internal actor, so its notes are its owner's alone.
    if (id === "notes") return this.isEditable || !this.model.kind.isInternal;
    return !this.actor.limited && id !== (this.editing ? "play" : "build");
  }

  protected override _getTabsConfig(group: string): TabsConfig {
    return { tabs: super._getTabsConfig(group).tabs.filter(({ id }) => this.hasTab(id)) };
  }

  /** Only the tab in view has its content, so another one has to be drawn. */
  override changeTab(id: string, group: string, options?: object): void {
    this.#filter.search = "";
    super.changeTab(id, group, options);
    void this.render();
  }

  protected override async _prepareContext(): Promise<ActorSheetContext> {
    const { actor, model, editing, isEditable: editable } = this;
    const { tabs } = this._getTabsConfig("primary");
    this.tabGroups.primary = (tabs.find(({ id }) => id === this.tabGroups.primary) ?? tabs[0])?.id;
    const open = [...this.#unfolded].flatMap((id) => itemModelOf(actor.items.get(id)) ?? []);
    this.#descriptions = new Map(
      await Promise.all(open.map(async (item) => [item.id, await enrich(item.description, item.parent)] as const)),
    );
    return {
      system: model,
      name: actor.name,
      img: actor.img,
      editable,
      editing,
      limited: actor.limited,
      isGM: game.user.isGM,
      offersSummonable: game.user.isGM && !model.kind.isCharacter && !actor.isToken,
      offersLevels: game.user.isGM && !actor.pack && mayChangeLevel(model),
      unread: editable ? unreadLines(model) : [],
      invitation: editable &&
        model.kind.isCharacter &&
        model.isBlank &&
        !actor.pack && { hasReadyMade: readyMadeFor(model).length > 0 },
      tabs: this._prepareTabs("primary"),
      head: actor.limited ? { about: [] } : withEffects(this.headerContext(), model),
    };
  }

  protected override async _preparePartContext(partId: string, context: ActorSheetContext): Promise<object> {
    const shown = context.tabs[partId] ?? { id: partId, active: false };
    if (partId !== "notes") return { ...context, tab: shown, ...(shown.active && this.tabContext(partId)) };
    return {
      ...context,
      tab: shown,
      notesLabel: this.model.kind.isInternal ? NOTES_TAB.label : "KERNEL.Sheet.biography",
      editor: this.hasTab("notes") && (await editorView(this.model, "biography", context.editable)),
      effects: shown.active && !context.limited && { rows: effectRows(this.actor) },
    };
  }

  #onFilter({ dataset: { filter }, value }: HTMLInputElement): void {
    if (!filter) return;
    this.#filter = { ...this.#filter, [filter]: value };
    void this.render();
  }

  #rowMenu(): object[] {
    return rowMenu(this, (item) => this.canUse(item));
  }

  #save(name: string, raw: string | boolean): unknown {
    const { actor, model } = this;
    const [root, id = "", ...rest] = name.split(".");
    if (root === "items") return saveItemValue(itemWithId(actor, id), rest.join("."), raw);
    if (root === "name") return update(actor, { name: readName(raw) });
    const path = [id, ...rest].join(".");
    const pool = poolAt(model, path);
    return pool ? editPool(model, pool, raw) : saveValue(model, path, raw);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    onSecretToggled(event, this.model);
    onFieldChange(event, this, (name, raw) => this.#save(name, raw));
  }

  /** An item was dropped on the sheet, or on one of the actor's tokens. */
  receive(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    const isInPlay = item instanceof EffectModel && !this.actor.pack;
    return isInPlay ? receiveEffect(this.model, item, skipDialog) : askToReceive(this.model, item, skipDialog);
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
      await notifyOnError(() =>
        this.dropped(itemModelOf(item) ?? refuse("KERNEL.Refused.otherGame", { name: item.name }), event.shiftKey),
      );
    return null;
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor): Promise<null> {
    await notifyOnError(() => addCompanion(this.model, anyActor(actor)));
    return null;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);

    this._createContextMenu(() => this.#rowMenu(), "[data-item-id]", { fixed: true, jQuery: false });
    this.element.addEventListener("input", (event) => this.#onFilter(event.target as HTMLInputElement));
    onDragStart(this.element);
    releaseFocusAfterClicks(this.element);
    liveWindows.add(this);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) enableBrowsing(this.element);
    overviews[this.showsOtherActors ? "add" : "delete"](this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    liveWindows.delete(this);
    overviews.delete(this);
  }
}
