import { gameOf, games } from "../config/index.ts";
import { creatureModelOf } from "../data/index.ts";
import { byRank } from "../engine/index.ts";
import { notifyOnError, rankOf } from "../utils/index.ts";

export class SystemCombat extends Combat {
  override async rollInitiative(ids: string | string[], options?: object): Promise<this> {
    const combatants = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner);
    for (const one of games()) {
      const own = combatants.filter(({ actor }) => creatureModelOf(actor) && gameOf(actor) === one);
      if (own.length) await notifyOnError(() => one.rollInitiative(own));
    }
    const others = combatants.filter(({ actor }) => !creatureModelOf(actor)).flatMap(({ id }) => id ?? []);
    return others.length ? super.rollInitiative(others, options) : this;
  }

  /** Foundry calls this without `this`. Ties go by what was stored with the roll, so the order holds on every client. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byRank(rankOf(a), rankOf(b));
  }
}
