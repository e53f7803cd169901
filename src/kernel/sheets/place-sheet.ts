import { actions, keyOf, ownerActions, pickImage } from "../applications/index.ts";
import {
  ContainerModel,
  type ItemModel,
  modelOf,
  PhysicalModel,
  type PlaceModel,
  ShopModel,
  shopOf,
} from "../data/index.ts";
import { presentMembers } from "../features/party/index.ts";
import { askToLoot, askToOpen, askToShop, keeperOf, setOpen } from "../features/trade/index.ts";
import { askToFill, fill, isTable, requireFewEnough } from "../features/treasure/index.ts";
import { catchRefusal, i18nText, numberAt, Refusal, type Text } from "../rules/index.ts";
import { saveValue } from "../transactions/index.ts";
import { localize, localizeText, notifyOnError, requireGM, update } from "../utils/index.ts";
import { actorParts, NOTES_TAB, STAT_BLOCK_OPTIONS, SystemActorSheet, tab } from "./actor-sheet.ts";
import type { HeaderContext } from "./views.ts";

/** A chest that has something to share out. */
const isLoot = (model: PlaceModel): boolean =>
  model instanceof ContainerModel &&
  !model.isStash &&
  (model.goods.length > 0 || model.kind.currencies.some((path) => numberAt(model, path)));

/** The sheet of a shop or a container. Players see its goods only while they could have them. */
export class PlaceSheet extends SystemActorSheet<PlaceModel> {
  static override DEFAULT_OPTIONS: object = {
    ...STAT_BLOCK_OPTIONS,
    actions: {
      ...actions<PlaceSheet>({
        visit() {
          return this.#visit();
        },
        shareOut() {
          return askToLoot(this.model, presentMembers());
        },
      }),
      ...ownerActions<PlaceSheet>({
        fill() {
          return askToFill(this.model);
        },
        async browse(_event, target) {
          const pickAll = { name: this.actor.name, use: (uuids: string[]) => this.#fillWith(uuids) };
          return (await import("../features/browser/index.ts")).openBrowser({
            game: this.game,
            types: [...this.#goodsTypes().keys()].filter((type) => [type, ""].includes(keyOf(target))),
            isNarrow: true,
            pick: (item) => this.receive(item, false),
            ...(this.#mayFill && { pickAll }),
          });
        },
        pickKeeper() {
          return pickImage(keeperOf(shopOf(this.model)).img, (img) => saveValue(this.model, "keeper.img", img));
        },
        toggleOpen() {
          const shop = shopOf(this.model);
          return this.actor.pack ? saveValue(shop, "open", !shop.open) : setOpen(shop, !shop.open);
        },
      }),
    },
  };
  static override PARTS = actorParts({ goods: "kernel/place" });
  static override TABS = { primary: { tabs: [tab("goods", "KERNEL.Place.goods", "suitcase"), NOTES_TAB] } };

  get #mayFill(): boolean {
    return game.user.isGM && !this.actor.pack;
  }

  #goodsTypes(): Map<string, typeof ItemModel> {
    return new Map(Object.entries(this.game.items).filter(([, kind]) => kind.prototype instanceof PhysicalModel));
  }

  #visit(): Promise<void> {
    const { model } = this;
    return model instanceof ContainerModel ? askToOpen(model) : askToShop({ shop: shopOf(model) });
  }

  async #fillWith(uuids: string[]): Promise<unknown> {
    requireFewEnough(uuids.length);
    const found: unknown[] = await Promise.all(uuids.map((uuid) => foundry.utils.fromUuid(uuid)));
    const items = found.map((item) => modelOf(PhysicalModel, item, i18nText("KERNEL.Wanted.physical")));
    return fill(this.model, { items });
  }

  /** A player who has only its token to go by gets its goods, and not the GM's name and notes for it. */
  override async render(options?: { force: boolean }): Promise<unknown> {
    if (this.actor.visible || this.rendered || !options) return super.render(options);
    void notifyOnError(() => (isLoot(this.model) ? askToLoot(this.model, presentMembers()) : this.#visit()));
    return this;
  }

  protected override async _onDropDocument(event: DragEvent, dropped: unknown): Promise<unknown> {
    if (!isTable(dropped)) return super._onDropDocument(event, dropped);
    await notifyOnError(() => askToFill(this.model, dropped, event.shiftKey));
    return null;
  }

  /** An actor that is dropped on a shop becomes its keeper, under the name that its token shows. */
  protected override async _onDropActor(event: DragEvent, actor: Actor): Promise<null> {
    if (!(this.model instanceof ShopModel)) return super._onDropActor(event, actor);
    await notifyOnError(() => {
      if (!this.isEditable) requireGM(game.user);
      const name = actor.prototypeToken.name || actor.name;
      return update(this.actor, { "system.keeper.name": name, "system.keeper.img": actor.img });
    });
    return null;
  }

  protected override hasTab(id: string): boolean {
    return id === "goods" || super.hasTab(id);
  }

  protected headerContext(): HeaderContext {
    return { about: [localize(`TYPES.Actor.${this.actor.type}`)] };
  }

  protected canUse(): boolean {
    return false;
  }

  protected override itemTags(item: ItemModel): Text[] {
    const { model } = this;
    return model instanceof ShopModel && item instanceof PhysicalModel
      ? [i18nText("KERNEL.Shop.costs", { price: model.priceOf(item) })]
      : [];
  }

  protected tabContext(): object {
    const { model, isEditable } = this;
    const access = catchRefusal(() => model.requireAccess(game.user));
    const isBarred = access instanceof Refusal;
    const lists = [...this.#goodsTypes()]
      .map(([type, kind]) => ({
        type,
        items: model.goods.filter(({ parent }) => parent.type === type),
        canAdd: !kind.isInternal,
      }))
      .filter(({ items, canAdd }) => items.length || (isEditable && canAdd));
    return {
      isShop: model instanceof ShopModel,
      keeper: model instanceof ShopModel && (isEditable || model.keeper.name) && keeperOf(model),
      mayFill: this.#mayFill,
      isLoot: isLoot(model),
      currencies: isEditable ? model.kind.currencies : [],
      barred: isBarred && localizeText(access.text),
      mayVisit: !isBarred && !this.actor.pack,
      ...((!isBarred || isEditable) && this.lists(...lists)),
    };
  }
}
