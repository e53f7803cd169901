/** Foundry's window classes, declared by the members that we use. Their full types are too deep for the compiler to extend. */

export declare abstract class Application {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  constructor(options?: object);
  readonly element: HTMLElement;
  readonly rendered: boolean;
  render(options?: { force: boolean }): Promise<unknown>;
  close(): Promise<unknown>;
  bringToFront(): void;
  protected _prepareContext(): Promise<object>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _onClose(options: object): void;
  protected _onChangeForm(config: unknown, event: Event): void;
}

export declare abstract class ItemSheet extends Application {
  readonly document: Item;
  get isEditable(): boolean;
}

export declare abstract class ActorSheet extends Application {
  readonly actor: Actor;
  readonly isEditable: boolean;
  protected _canDragDrop(): boolean;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export const WindowBase = HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof Application;
export const ActorSheetBase = HandlebarsApplicationMixin(ActorSheetV2) as unknown as typeof ActorSheet;
export const ItemSheetBase = HandlebarsApplicationMixin(ItemSheetV2) as unknown as typeof ItemSheet;
