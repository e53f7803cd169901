import { activeGame, gameOf } from "../config/index.ts";
import {
  actorModelOf,
  changeTo,
  hasOwnPicture,
  HOLDERS_FIELDS,
  type ItemModel,
  itemModelOf,
  PhysicalModel,
  requireReadableRules,
  unsavedItem,
} from "../data/index.ts";
import { NO_RULES } from "../engine/index.ts";
import { migrated } from "../migrations/index.ts";
import { catchRefusal, Refusal, valueAt } from "../rules/index.ts";
import { iconPath, isRuled, type ItemData, localize, localizeText, notify } from "../utils/index.ts";

/** An actor's limits hold however an item arrives. Goods only get a warning, since a module may already have taken them from someone else. */
function isAdmitted(item: ItemModel, quantity: number): boolean {
  const result = catchRefusal(() => actorModelOf(item.parent.actor)?.admit?.(item, quantity));
  if (result instanceof Refusal) notify("warn", localizeText(result.text));
  return !(result instanceof Refusal) || item instanceof PhysicalModel;
}

/** A rule that cannot be read is refused however it arrives. */
function areReadable({ kind }: ItemModel, stored: object): boolean {
  const result = catchRefusal(() => requireReadableRules(kind, stored));
  if (result instanceof Refusal) notify("warn", localizeText(result.text));
  return !(result instanceof Refusal);
}

/** Says why, where a player may not export some items. */
export function mayExport(items: Item[]): boolean {
  const unread = items.find((item) => itemModelOf(item)?.isUnreadable);
  if (unread) notify("warn", localize("KERNEL.Refused.exportsUnidentified", { name: unread.name }));
  return !unread;
}

/** An item with nothing but the rules that an update gives it, if it gives any. */
function withRulesOf({ name, type }: Item, changes: object): ItemModel | undefined {
  const given = Object.entries(valueAt(changes, "system") ?? {}).filter(([key]) => key in NO_RULES || key === "mod");
  const data = { name, type: valueAt(changes, "type") ?? type, system: Object.fromEntries(given) };
  return given.length ? itemModelOf(unsavedItem(data as ItemData)) : undefined;
}

/** Whether an update changes no more than the holder of an unidentified item may. */
const isHoldersChange = (changes: object): boolean =>
  Object.keys(changes).every((key) =>
    key === "system"
      ? Object.keys(valueAt(changes, key) ?? {}).every((path) => HOLDERS_FIELDS.includes(path))
      : ["_id", "_stats", "sort", "flags", "type"].includes(key),
  );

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

  /** A file would show a player all that is stored. */
  override exportToJSON(...inputs: Parameters<Item["exportToJSON"]>): void {
    if (mayExport([this])) super.exportToJSON(...inputs);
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
    return (
      isRuled(options) ||
      (areReadable(model, model.stored) && isAdmitted(model, model instanceof PhysicalModel ? model.quantity : 1))
    );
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
    if (!model || isRuled(options)) return true;
    if (model.isUnidentified && !user.isGM && !isHoldersChange(changes)) {
      notify("warn", localize("KERNEL.Refused.identifyFirst", { name: this.name }));
      return false;
    }
    const changed = withRulesOf(this, changes);
    return (!changed || areReadable(changed, changed.stored)) && (!(more > 0) || isAdmitted(model, more));
  }
}
