import {
  actions,
  itemCard,
  ItemSheetBase,
  keyOf,
  type Parts,
  pickImage,
  type ReadingCard,
} from "../applications/index.ts";
import { activeGame, type Game, gameOf } from "../config/index.ts";
import {
  EffectModel,
  IdentifiableModel,
  isSameItem,
  type ItemModel,
  itemModelOf,
  readName,
  type Truth,
} from "../data/index.ts";
import { askForEffect } from "../features/party/index.ts";
import {
  askToDisguise,
  identifiableOf,
  identify,
  mayDisguise,
  mayReveal,
  mayTryToIdentify,
  reveal,
} from "../features/treasure/index.ts";
import { refuse } from "../rules/index.ts";
import { dataOf, localize, templatePath, update } from "../utils/index.ts";
import { EFFECT_ACTIONS, type EffectRow, effectRows } from "./active-effects.ts";
import {
  DOCUMENT_ACTIONS,
  type EditorContext,
  editorView,
  enableBrowsing,
  FORM_OPTIONS,
  onFieldChange,
  onSecretToggled,
  releaseFocusAfterClicks,
  saveItemValue,
  unreadLines,
} from "./document-sheet.ts";
import { changeRules, leaveMenu, type RulesContext, rulesContext, saveWord, tendMenus } from "./rules-editor.ts";
import { showInChat } from "./show-item.ts";

interface ItemSheetContext {
  editing: boolean;
  card: ReadingCard;
  system: ItemModel;
  name: string;
  img: string | null;
  type: string;
  editable: boolean;
  limited: boolean;
  canUse: boolean;
  editor: EditorContext;
  source: string;
  mayDisguise: boolean;
  mayReveal: boolean;
  mayIdentify: boolean;

  /** The GM's view of what an unidentified item really is. */
  truth?: (Truth & { editor: EditorContext; priceText: string }) | undefined;
  rules?: RulesContext | undefined;
  effects?: EffectRow[];
  unread?: string[];
  gmNotes?: EditorContext | false;
}

/** The sheet of every item. Each type's fields are laid out in `templates/<game>/item/<type>.hbs`. */
export class SystemItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 600, height: "auto" },
    window: { resizable: true, contentClasses: ["tm-root", "tm-sheet", "tm-item-sheet"] },
    form: FORM_OPTIONS,
    actions: {
      ...DOCUMENT_ACTIONS,
      ...EFFECT_ACTIONS,
      ...actions<SystemItemSheet>({
        toggleEditing() {
          this.#editing = !this.#isEditing;
          return this.render();
        },
        use(event) {
          return this.#useUnheld?.(event.shiftKey);
        },
        async changeRules(event, target) {
          const refocus = leaveMenu(target);
          await changeRules(this.model, keyOf(target));
          await this.render();
          if (!event.detail) refocus();
        },
        disguise(event) {
          return askToDisguise(identifiableOf(this.document), event.shiftKey);
        },
        reveal() {
          return reveal(identifiableOf(this.document));
        },
        identify(event) {
          return identify(identifiableOf(this.document), event.shiftKey);
        },
        pickTruePicture() {
          const { truth } = identifiableOf(this.document);
          return pickImage(truth?.img ?? "", (img) => saveItemValue(this.model, "truth.img", img));
        },
        showInChat() {
          return showInChat(this.model);
        },
      }),
    },
  };

  static override PARTS = { header: { template: templatePath("kernel/item-header") } };

  #editing: boolean | undefined;

  /** It opens as a card to read, unless nothing has been typed into it yet. */
  get #isEditing(): boolean {
    const { type, name } = this.document;
    const isBlank = (): boolean => isSameItem(dataOf(this.document), { type, name, system: {} });
    return this.isEditable && (this.#editing ??= isBlank());
  }

  /** A GM can use an item that no actor holds, as a trap or a hazard. */
  get #useUnheld(): ((skipDialog: boolean) => unknown) | undefined {
    const { model } = this;
    if (!game.user.isGM || this.document.actor) return undefined;
    const { traps } = this.#game;
    if (model instanceof EffectModel) return (skip) => askForEffect(model, skip);
    return traps?.isTrap(model) ? (skip) => traps.ask(model, skip) : undefined;
  }

  get model(): ItemModel {
    return itemModelOf(this.document) ?? refuse("KERNEL.Refused.gone", { name: this.document.name });
  }

  get #game(): Game {
    return gameOf(this.document) ?? activeGame();
  }

  protected override get gameId(): string {
    return this.#game.id;
  }

  override get isEditable(): boolean {
    return super.isEditable && itemModelOf(this.document)?.mayEdit(game.user) !== false;
  }

  protected override _configureRenderParts(options: object): Parts {
    const details = { template: templatePath(`${this.#game.folder}/item/${this.document.type}`) };
    return { ...super._configureRenderParts(options), details };
  }

  protected override async _prepareContext(): Promise<ItemSheetContext> {
    const { model, isEditable: editable } = this;
    const { name, img, type, limited } = this.document;
    const editing = this.#isEditing;
    const editor = await editorView(model, "description", editing);
    const shared = {
      system: model,
      name,
      img,
      type: localize(`TYPES.Item.${type}`),
      editable,
      editing,
      limited,
      editor,
      card: itemCard(model),
      canUse: Boolean(this.#useUnheld),
      source: limited || model.isUnreadable ? "" : model.source,
      mayDisguise: mayDisguise(model),
      mayReveal: mayReveal(model),
      mayIdentify: !game.user.isGM && mayTryToIdentify(model),
    };
    if (limited) return shared;
    return {
      ...shared,
      truth: await this.#truthContext(editing),
      rules: editing ? rulesContext(model, this.id) : undefined,
      effects: effectRows(this.document),
      unread: editable ? unreadLines(model) : [],
      gmNotes: game.user.isGM && (await editorView(model, "gmNotes", editing)),
    };
  }

  async #truthContext(editing: boolean): Promise<ItemSheetContext["truth"]> {
    const { model } = this;
    if (!game.user.isGM || !(model instanceof IdentifiableModel) || !model.truth) return undefined;
    const priceText = localize("KERNEL.Treasure.worth", { price: model.truth.price });
    return { ...model.truth, priceText, editor: await editorView(model, "truth.description", editing) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    releaseFocusAfterClicks(this.element);
    tendMenus(this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) enableBrowsing(this.element);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    onSecretToggled(event, this.model);
    const { sentence } = (event.target as HTMLElement).dataset;
    onFieldChange(event, this, (name, raw) => {
      const path = name.replace("system.", "");
      if (sentence) return saveWord(this.model, sentence, path, String(raw));
      return name === "name" ? update(this.document, { name: readName(raw) }) : saveItemValue(this.model, path, raw);
    });
  }
}
