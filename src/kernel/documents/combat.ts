import { gameOf, games } from "../config/index.ts";
import { creatureModelOf } from "../data/index.ts";
import { valueAt } from "../rules/index.ts";
import { askToEndFight, isByHand, mayStepOn } from "../table/index.ts";
import { actingIn, byTurnOrder, groupOf, hooks, leaderOf, notifyOnError, spanAt, update } from "../utils/index.ts";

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

  override async nextTurn(): Promise<this> {
    if (isByHand() && !(await mayStepOn(this))) return this;
    if (actingIn(this).length < 2) return super.nextTurn();
    return (await this.#stepOverGroup(1)) ? this : super.nextRound();
  }

  override async previousTurn(): Promise<this> {
    if (actingIn(this).length < 2) return super.previousTurn();
    return (await this.#stepOverGroup(-1)) ? this : this.previousRound();
  }

  override async nextRound(): Promise<this> {
    return isByHand() && !(await mayStepOn(this)) ? this : super.nextRound();
  }

  /** Our question stands in for Foundry's own, so that the GM is asked once. */
  override async endCombat(): Promise<this> {
    const answer = isByHand() ? askToEndFight() : undefined;
    if (!answer) return super.endCombat();
    if ((await answer) && game.combats.has(this.id ?? "")) await this.delete();
    return this;
  }

  /** Moves the turn to the place beside the acting group's. Resolves to false where the round has none. */
  async #stepOverGroup(direction: 1 | -1): Promise<boolean> {
    const { first, last } = spanAt(this, this.turn ?? 0);
    const skipsDefeated = Boolean(valueAt(this.settings, "skipDefeated"));
    const hasTurn = ({ isDefeated }: Combatant): boolean => !(skipsDefeated && isDefeated);
    const turn =
      direction > 0
        ? this.turns.findIndex((one, index) => index > last && hasTurn(one))
        : this.turns.findLastIndex((one, index) => index < first && hasTurn(one));
    if (turn < 0) return false;
    const changes = { round: this.round, turn };
    const options = { direction, worldTime: { delta: direction * CONFIG.time.turnTime } };
    hooks().callAll("combatTurn", this, changes, options);
    await update(this, changes, options);
    return true;
  }

  /** A turn that comes to a group rests on its leader. */
  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Combat["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const next = typeof changes.turn === "number" ? this.turns[changes.turn] : undefined;
    const isSameTurn = (changes.round ?? this.round) === this.round && actingIn(this).some((one) => one === next);
    const leader = next && !isSameTurn ? leaderOf(groupOf(next)) : undefined;
    if (leader) changes.turn = this.turns.indexOf(leader);
    return undefined;
  }

  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byTurnOrder(a, b);
  }
}
