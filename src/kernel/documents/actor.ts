import { floatPoolChanges } from "../canvas/index.ts";
import { activeGame, gameOf } from "../config/index.ts";
import { actorModelOf, creatureModelOf, itemModelOf, looksOf, PlaceModel } from "../data/index.ts";
import { migrated } from "../migrations/index.ts";
import { signed, valueAt } from "../rules/index.ts";
import { editPool, onPlainUpdate, poolAt, toggleEffect } from "../table/index.ts";
import { saveValue } from "../transactions/index.ts";
import { isUnknownToPlayers, notifyOnError } from "../utils/index.ts";
import { followNewLooks, noteNewLooks } from "./token-looks.ts";
import { mayExport } from "./item.ts";

export class SystemActor extends Actor {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrated("Actor", source));
  }

  static override createDialog(
    ...[data, options, dialog, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(
      data,
      options,
      Object.assign(
        { types: Object.entries(activeGame().actors).flatMap(([type, { model }]) => (model.isInternal ? [] : type)) },
        dialog,
      ),
      ...rest,
    );
  }

  /** Foundry opens a token's sheet only with Limited permission, which a chest or a shop in the players' sight gives them. */
  override testUserPermission(...[user, level, options]: Parameters<Actor["testUserPermission"]>): boolean {
    if (super.testUserPermission(user, level, options)) return true;
    const isLimited = level === "LIMITED" || level === CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
    return isLimited && !user.isGM && actorModelOf(this) instanceof PlaceModel && !isUnknownToPlayers(this);
  }

  /** That does not put it in their sidebar. */
  override get visible(): boolean {
    return actorModelOf(this) instanceof PlaceModel ? super.testUserPermission(game.user, "LIMITED") : super.visible;
  }

  /** A file would show a player what their unidentified items really are. */
  override exportToJSON(...inputs: Parameters<Actor["exportToJSON"]>): void {
    if (mayExport(this.items.contents)) super.exportToJSON(...inputs);
  }

  /** An item gives its effects exactly when it gives its other benefits. */
  override *allApplicableEffects(): ReturnType<Actor["allApplicableEffects"]> {
    for (const effect of super.allApplicableEffects()) {
      const item = effect.parent instanceof Item ? itemModelOf(effect.parent) : undefined;
      if (!item || actorModelOf(this)?.benefitsFrom(item) !== false) yield effect;
    }
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const kind = actorModelOf(this)?.kind;
    if (!kind) return undefined;
    const hasPicture = Boolean(data.img) && data.img !== Actor.DEFAULT_ICON;
    const defaults = looksOf(kind, hasPicture ? data.img : undefined, valueAt(this, "system.size"));
    // A copy or an import keeps what it came with.
    const isUnset = (value: unknown): boolean => value === undefined || value === Actor.DEFAULT_ICON;
    this.updateSource(Object.fromEntries(Object.entries(defaults).filter(([path]) => isUnset(valueAt(data, path)))));
    return undefined;
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    noteNewLooks(this, changes, options);
    return undefined;
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    onPlainUpdate(this, options);
    floatPoolChanges(this, options);
    followNewLooks(this, options);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const model = actorModelOf(this);
    const spec = model?.specAt(path);
    const isCount = spec?.kind === "integer" && spec.count;
    const pool = model && poolAt(model, path);
    await notifyOnError(() => {
      if (model && pool) return editPool(model, pool, value, isDelta);
      if (model && isCount) return saveValue(model, path, isDelta ? signed(value) : String(value));
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    });
    return this;
  }

  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const model = creatureModelOf(this);
    const toggled = model && toggleEffect(model, id, options?.active ?? undefined);
    if (toggled) return notifyOnError(() => toggled).then(() => this.statuses.has(id));
    const icons = model?.statusIcons() ?? {};
    if (!(id in icons)) return super.toggleStatusEffect(id, options);
    const active = options?.active ?? !icons[id];
    if (active !== icons[id]) await notifyOnError(() => gameOf(this)?.toggleStatus(this, id, active));
    return this.statuses.has(id);
  }
}
