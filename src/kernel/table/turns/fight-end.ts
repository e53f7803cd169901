import { gameOf } from "../../config/index.ts";
import { ActorModel, creatureModelOf, modelsOf } from "../../data/index.ts";
import { endFight } from "../../engine/index.ts";
import { i18nText } from "../../rules/index.ts";
import { defineAction, report, rulesOf } from "../../transactions/index.ts";
import { actorAt, byRecency, combatantOf, notifyOnError, reachedIn, requireGM } from "../../utils/index.ts";
import { endWhatHasLapsed } from "../effects/ending.ts";
import { worldOf } from "../world.ts";

const endFightFor = defineAction("endFight", async (transaction, uuids: string[]) => {
  requireGM(transaction.user);
  const models = modelsOf(ActorModel, uuids.map(actorAt));
  const [first] = models;
  if (first && rulesOf(first).engine) {
    const world = worldOf(transaction, first);
    world.lastFighters = models.map((model) => world.creature(model));
    await world.run(() => endFight(world, world.lastFighters));
  }
  const draft = gameOf(first?.parent)?.endCombat?.(
    transaction,
    models.map(({ parent }) => parent),
  );
  return draft ?? (transaction.sections.length ? report(i18nText("KERNEL.Turn.fightEnds"), "flag") : undefined);
});

/** The fight ends for those who leave their own encounter, and not for those who leave one that was forgotten. */
export function onLeavingCombat(combat: Combat | null, leaving: Combatant[]): void {
  if (!combat || !game.user.isActiveGM || !(combat.started || reachedIn(combat))) return;
  const actors = [...new Set(leaving.flatMap(({ actor }) => actor ?? []))].filter((actor) => {
    const other = combatantOf(actor)?.parent;
    return !other || byRecency(combat, other) < 0;
  });
  for (const own of Map.groupBy(actors.filter(creatureModelOf), gameOf).values())
    void notifyOnError(() => endFightFor(own.map(({ uuid }) => uuid)));
  endWhatHasLapsed();
}
