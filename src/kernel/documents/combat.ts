import { gameOf, games } from "../games.ts";
import { attempt } from "../language.ts";
import { actorModelOf } from "../models/actor-model.ts";

export class SystemCombat extends Combat {
  override async rollInitiative(ids: string | string[], options?: object): Promise<this> {
    const combatants = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner);
    for (const one of games()) {
      const own = combatants.filter(({ actor }) => gameOf(actor) === one);
      if (own.length) await attempt(() => one.rollInitiative(own));
    }
    const others = combatants.filter(({ actor }) => !gameOf(actor)).flatMap(({ id }) => id ?? []);
    return others.length ? super.rollInitiative(others, options) : this;
  }

  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const [first = [], second = []] = [a, b].map(({ initiative, actor }) => [
      initiative ?? Number.MIN_SAFE_INTEGER,
      ...(actorModelOf(actor)?.tieBreakers() ?? []),
    ]);
    return (
      first.map((value, index) => (second[index] ?? value) - value).find(Boolean) ??
      ((a.id ?? "") > (b.id ?? "") ? 1 : -1)
    );
  }

  protected override async _onStartTurn(...[combatant, ...rest]: Parameters<Combat["_onStartTurn"]>): Promise<void> {
    await super._onStartTurn(combatant, ...rest);
    const { actor } = combatant;
    if (actor && !turnOf(rest).skipped) await attempt(() => gameOf(actor)?.startTurn?.(actor));
  }

  protected override async _onEndTurn(...[combatant, ...rest]: Parameters<Combat["_onEndTurn"]>): Promise<void> {
    await super._onEndTurn(combatant, ...rest);
    const { actor } = combatant;
    if (actor) await attempt(() => gameOf(actor)?.endTurn?.(actor, turnOf(rest).round ?? this.round));
  }
}

const turnOf = ([context]: unknown[]): { round?: number; skipped?: boolean } => context ?? {};
