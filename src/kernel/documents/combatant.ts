import { tieBreakersOf } from "../table/index.ts";

export class SystemCombatant extends Combatant {
  protected override async _preCreate(...inputs: Parameters<Combatant["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    this.updateSource(tieBreakersOf(this));
    return undefined;
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Combatant["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if ("initiative" in changes && changes.initiative !== this.initiative)
      for (const [path, value] of Object.entries(tieBreakersOf(this))) foundry.utils.setProperty(changes, path, value);
    return undefined;
  }
}
