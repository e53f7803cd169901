import { activeGame, gameOf } from "../games.ts";
import { iconPath } from "../id.ts";
import { notify, words } from "../language.ts";
import { itemModelOf } from "../models/item-model.ts";

export class SystemItem extends Item {
  static override createDialog(
    ...[data, options, dialog]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = Object.entries(activeGame().items).flatMap(([type, model]) => (model.isInternal ? [] : type));
    return super.createDialog(data, options, Object.assign({ types }, dialog));
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Item["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const kind = itemModelOf(this)?.kind;
    if (!kind) return undefined;
    if (this.actor && gameOf(this.actor) && gameOf(this.actor) !== gameOf(this)) {
      notify("warn", words("KERNEL.Refused.otherGame", { name: this.name }));
      return false;
    }
    if (!data.img) this.updateSource({ img: iconPath(kind.icon) });
    return undefined;
  }
}
