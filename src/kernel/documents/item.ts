import { activeGame, gameOf } from "../config/index.ts";
import { actorModelOf, changeTo, hasOwnPicture, type ItemModel, itemModelOf, PhysicalModel } from "../data/index.ts";
import { migrated } from "../migrations/index.ts";
import { catchRefusal, Refusal, valueAt } from "../rules/index.ts";
import { iconPath, isRuled, localize, localizeText, notify } from "../utils/index.ts";

/** An actor's limits hold however an item arrives. Goods only get a warning, since a module may already have taken them from someone else. */
function isAdmitted(item: ItemModel, quantity: number): boolean {
  const result = catchRefusal(() => actorModelOf(item.parent.actor)?.admit?.(item, quantity));
  if (result instanceof Refusal) notify("warn", localizeText(result.text));
  return !(result instanceof Refusal) || item instanceof PhysicalModel;
}

export class SystemItem extends Item {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrated("Item", source));
  }

  static override createDialog(
    ...[data, options, dialog, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = Object.entries(activeGame().items).flatMap(([type, model]) => (model.isInternal ? [] : type));
    return super.createDialog(data, options, Object.assign({ types }, dialog), ...rest);
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Item["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const model = itemModelOf(this);
    if (!model) return undefined;
    if (this.actor && gameOf(this.actor) && gameOf(this.actor) !== gameOf(this)) {
      notify("warn", localize("KERNEL.Refused.otherGame", { name: this.name }));
      return false;
    }
    if (!hasOwnPicture(data)) this.updateSource({ img: iconPath(model.kind.icon) });
    return isRuled(options) || isAdmitted(model, model instanceof PhysicalModel ? model.quantity : 1);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Item["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const model = itemModelOf(this);
    const more =
      model instanceof PhysicalModel
        ? Number(changeTo<PhysicalModel>(valueAt(changes, "system"), "quantity")) - model.quantity
        : 0;
    return !model || isRuled(options) || !(more > 0) || isAdmitted(model, more);
  }
}
