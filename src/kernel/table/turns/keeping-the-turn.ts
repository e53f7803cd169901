import { actingIn, leaderOf, update } from "../../utils/index.ts";

async function restOn(combat: Combat, keeper: Combatant | undefined): Promise<void> {
  const turn = combat.turns.findIndex(({ id }) => id === keeper?.id);
  if (combat.started && turn >= 0 && turn !== combat.turn && game.user.isGM)
    await update(combat, { turn }, { turnEvents: false });
}

/**
 * Changes an encounter's order, and leaves the turn with whoever has it. Foundry's own turn follows one combatant, so a
 * group's is first handed to a member who is not `leaving` it.
 */
export async function keepingTheTurn<Result>(
  combat: Combat,
  change: () => Promise<Result>,
  leaving: readonly Combatant[] = [],
): Promise<Result> {
  const keeper = leaderOf(actingIn(combat).filter((one) => !leaving.includes(one))) ?? combat.combatant ?? undefined;
  await restOn(combat, keeper);
  const result = await change();
  await restOn(combat, keeper);
  return result;
}
