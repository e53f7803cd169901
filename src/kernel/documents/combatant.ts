import { keepingTheTurn, tieBreakersOf } from "../table/index.ts";
import { flagOf, flagPath, groupLineOf, LINE, SORT_NAME } from "../utils/index.ts";

export class SystemCombatant extends Combatant {
  /** Setting a member's initiative parts it from its group, which keeps the turn. */
  override update(...[changes, options]: Parameters<Combatant["update"]>): Promise<this | undefined> {
    const write = (): Promise<this | undefined> => super.update(changes, options);
    return changes && "initiative" in changes && groupLineOf(this)
      ? keepingTheTurn(this.parent, write, [this])
      : write();
  }

  protected override async _preCreate(...inputs: Parameters<Combatant["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    this.updateSource({ ...tieBreakersOf(this), [flagPath(SORT_NAME)]: this.token?.name ?? "" });
    return undefined;
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Combatant["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if ("initiative" in changes && changes.initiative !== this.initiative && flagOf(changes, LINE) === undefined)
      for (const [path, value] of Object.entries(tieBreakersOf(this))) foundry.utils.setProperty(changes, path, value);
    return undefined;
  }
}
