/** Foundry's sheet classes, declared by the members that we use. Their full types are too deep for the compiler to extend. */

declare abstract class DocumentSheet<Shown> {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  constructor(options: never);
  readonly document: Shown;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  render(options?: { force: boolean }): Promise<unknown>;
  protected _prepareContext(): Promise<object>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void;
  protected _onFirstRender(context: never, options: never): Promise<void>;
  protected _onRender(context: never, options: never): Promise<void>;
  protected _onClose(options: never): void;
  protected _onChangeForm(config: unknown, event: Event): void;
}

declare abstract class ActorSheet extends DocumentSheet<Actor> {
  readonly actor: Actor;
  protected _canDragDrop(): boolean;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export const ActorSheetBase = HandlebarsApplicationMixin(ActorSheetV2) as unknown as typeof ActorSheet;
export const ItemSheetBase = HandlebarsApplicationMixin(ItemSheetV2) as unknown as typeof DocumentSheet<Item>;
