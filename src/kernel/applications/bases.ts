/** Foundry's window classes, declared by the members that we use. Their full types are too deep for the compiler to extend. */
import { chosenGame, partialsLoaded, SYSTEM_ID } from "../utils/index.ts";
import { patch } from "./redraw.ts";

export type Parts = Record<string, { template: string }>;

export interface TabsConfig {
  tabs: { id: string; icon: string; label: string }[];
}

export type PreparedTabs = Record<string, { id: string; active: boolean } | undefined>;

export declare abstract class Application {
  static DEFAULT_OPTIONS: object;
  static PARTS: Parts;
  static TABS: Record<string, TabsConfig>;
  constructor(options?: object);
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly parts: Record<string, HTMLElement | undefined>;
  tabGroups: Record<string, string | undefined>;
  render(options?: { force: boolean }): Promise<unknown>;
  close(): Promise<unknown>;
  bringToFront(): void;
  minimize(): Promise<void>;
  maximize(): Promise<void>;
  changeTab(tab: string, group: string, options?: object): void;
  /** The id of the game whose look it has. */
  protected get gameId(): string;
  protected _initializeApplicationOptions(options: object): { position: { width?: unknown; height?: unknown } };
  protected _createContextMenu(entries: () => object[], selector: string, options: object): unknown;
  protected _configureRenderParts(options: object): Parts;
  protected _getTabsConfig(group: string): TabsConfig;
  protected _prepareTabs(group: string): PreparedTabs;
  protected _prepareContext(): Promise<object>;
  protected _preparePartContext(partId: string, context: object): Promise<object>;
  protected _renderHTML(context: object, options: object): Promise<unknown>;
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
  protected _onDropDocument(event: DragEvent, dropped: unknown): Promise<unknown>;
  protected _onDropActor(event: DragEvent, actor: Actor): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const USUAL_FONT_SIZE = 16;

/** What all of our windows add to Foundry's: a game's look, and parts that are patched in place of being replaced. */
function SystemApplicationMixin(base: unknown): typeof Application {
  return class SystemApplication extends (base as typeof Application) {
    static override DEFAULT_OPTIONS = { classes: [SYSTEM_ID] };

    protected override get gameId(): string {
      return chosenGame.get();
    }

    /** Our sizes are in rem, so a window grows with Foundry's font size. */
    protected override _initializeApplicationOptions(
      given: object,
    ): ReturnType<Application["_initializeApplicationOptions"]> {
      const options = super._initializeApplicationOptions(given);
      const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE;
      const scaled = (size: unknown, most: number): unknown =>
        typeof size === "number" ? Math.min(size * scale, most) : size;
      const { width, height } = options.position;
      return {
        ...options,
        position: { ...options.position, width: scaled(width, innerWidth), height: scaled(height, innerHeight) },
      };
    }

    protected override async _renderHTML(context: object, options: object): Promise<unknown> {
      await partialsLoaded;
      return super._renderHTML(context, options);
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const added: typeof parts = {};
      for (const [id, drawn] of Object.entries(parts)) {
        const shown = this.parts[id];
        if (shown && content.contains(shown)) patch(shown, drawn);
        else added[id] = drawn;
      }
      super._replaceHTML(added, content, options);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.dataset.game = this.gameId;
      if (this.element.localName === "form") this.element.setAttribute("autocomplete", "off");
    }
  };
}

/** A window that belongs to no document. */
export const SystemWindow = SystemApplicationMixin(HandlebarsApplicationMixin(ApplicationV2));
export const ActorSheetBase = SystemApplicationMixin(HandlebarsApplicationMixin(ActorSheetV2)) as typeof ActorSheet;
export const ItemSheetBase = SystemApplicationMixin(HandlebarsApplicationMixin(ItemSheetV2)) as typeof ItemSheet;
