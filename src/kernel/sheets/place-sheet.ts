import { actions, ownerActions } from "../applications/index.ts";
import { ContainerModel, type ItemModel, PhysicalModel, type PlaceModel, ShopModel, shopOf } from "../data/index.ts";
import { askToOpen, askToShop, setOpen } from "../features/trade/index.ts";
import { catchRefusal, i18nText, Refusal, type Text } from "../rules/index.ts";
import { saveValue } from "../transactions/index.ts";
import { localize, localizeText } from "../utils/index.ts";
import { actorParts, NOTES_TAB, STAT_BLOCK_OPTIONS, SystemActorSheet, tab } from "./actor-sheet.ts";
import type { HeaderContext } from "./views.ts";

/** The sheet of a shop or a container. Players see its goods only while they could have them. */
export class PlaceSheet extends SystemActorSheet<PlaceModel> {
  static override DEFAULT_OPTIONS: object = {
    ...STAT_BLOCK_OPTIONS,
    actions: {
      ...actions<PlaceSheet>({
        visit() {
          const { model } = this;
          return model instanceof ContainerModel ? askToOpen(model) : askToShop({ shop: shopOf(model) });
        },
      }),
      ...ownerActions<PlaceSheet>({
        toggleOpen() {
          const shop = shopOf(this.model);
          return this.actor.pack ? saveValue(shop, "open", !shop.open) : setOpen(shop, !shop.open);
        },
      }),
    },
  };
  static override PARTS = actorParts({ goods: "kernel/place" });
  static override TABS = { primary: { tabs: [tab("goods", "KERNEL.Place.goods", "suitcase"), NOTES_TAB] } };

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
    const lists = Object.entries(this.game.items)
      .filter(([, kind]) => kind.prototype instanceof PhysicalModel)
      .map(([type, kind]) => ({
        type,
        items: model.goods.filter(({ parent }) => parent.type === type),
        canAdd: !kind.isInternal,
      }))
      .filter(({ items, canAdd }) => items.length || (isEditable && canAdd));
    return {
      isShop: model instanceof ShopModel,
      currencies: isEditable ? model.kind.currencies : [],
      barred: isBarred && localizeText(access.text),
      mayVisit: !isBarred && !this.actor.pack,
      ...((!isBarred || isEditable) && this.lists(...lists)),
    };
  }
}
