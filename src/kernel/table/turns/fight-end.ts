/** What ends for those who leave a fight, alone or because it is over. */
import { gameOf } from "../../config/index.ts";
import { ActorModel, creatureModelOf, modelsOf } from "../../data/index.ts";
import { type Bearer, endFight } from "../../engine/index.ts";
import { i18nText } from "../../rules/index.ts";
import { defineAction, type Draft, report, rulesOf, type Transaction } from "../../transactions/index.ts";
import { actorAt, byRecency, combatantOf, notifyOnError, reachedIn, requireGM } from "../../utils/index.ts";
import { endWhatHasLapsed } from "../effects/ending.ts";
import { worldOf } from "../world.ts";

export const standingOf = (model: ActorModel, state: object = model.state()): "up" | "down" | "dead" =>
  rulesOf(model).engine?.standing(state as Bearer) ?? "up";

/** Carries out the end of a fight for some of its fighters, and returns their game's own card for it, if it has one. */
export async function endFightOf(transaction: Transaction, fighters: ActorModel[]): Promise<Draft | undefined> {
  let draft: Draft | undefined;
  for (const [own, models] of Map.groupBy(fighters, ({ parent }) => gameOf(parent))) {
    const [first] = models;
    if (first && rulesOf(first).engine) {
      const world = worldOf(transaction, first);
      world.lastFighters = models.map((model) => world.creature(model));
      await world.run(() => endFight(world, world.lastFighters));
    }
    const actors = models.map(({ parent }) => parent);
    draft = own?.endCombat?.(transaction, actors) ?? draft;
  }
  return draft;
}

const leaveFight = defineAction("endFight", async (transaction, uuids: string[]) => {
  requireGM(transaction.user);
  const draft = await endFightOf(transaction, modelsOf(ActorModel, uuids.map(actorAt)));
  if (!transaction.sections.length) return undefined;
  return report(i18nText("KERNEL.Turn.leavesFight"), "flag", { audience: draft?.audience });
});

/**
 * The creatures for whom a fight is over as their combatants go, for the active GM to see to. The `busy` have a place in
 * it still, or in one that was played later.
 */
export function fightersLeaving(combat: Combat, combatants: Combatant[]): Record<"leaving" | "busy", Actor[]> {
  const hasBegun = combat.started || reachedIn(combat);
  const actors = game.user.isActiveGM && hasBegun ? new Set(combatants.flatMap(({ actor }) => actor ?? [])) : [];
  const { leaving = [], busy = [] } = Object.groupBy([...actors].filter(creatureModelOf), (actor) => {
    const other = combatantOf(actor)?.parent;
    return !other || byRecency(combat, other) < 0 ? "leaving" : "busy";
  });
  return { leaving, busy };
}

export function onLeavingCombat(combat: Combat | null, combatants: Combatant[]): void {
  if (!combat) return;
  const uuids = fightersLeaving(combat, combatants).leaving.map(({ uuid }) => uuid);
  if (uuids.length) void notifyOnError(() => leaveFight(uuids));
  endWhatHasLapsed();
}
