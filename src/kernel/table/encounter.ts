import { update, updateIn } from "../documents/writes.ts";
import { audienceFor } from "../outcomes/audience.ts";
import { whoIs } from "../outcomes/who.ts";
import { rolled } from "../rolls/dice.ts";
import { refuse } from "../rules/refusal.ts";
import type { Text } from "../rules/text.ts";
import type { TurnId } from "../rules/turns.ts";
import { type CheckResult, postResults } from "./roll-request.ts";

export function combatantOf(actor: Actor, started = true): Combatant | undefined {
  const combats = game.combats
    .filter((combat) => combat.started || !started)
    .sort((a, b) => Number(b.active) - Number(a.active));
  // Unlinked tokens share their base actor's id, so only the UUID tells them apart.
  return combats
    .flatMap((combat) => combat.combatants.contents)
    .find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** Null outside combat. */
export function latestTurnOf(actor: Actor): TurnId | null {
  const combatant = combatantOf(actor);
  const combat = combatant?.parent;
  if (!combatant || !combat) return null;
  const stillToAct = combat.turns.findIndex(({ id }) => id === combatant.id) > (combat.turn ?? 0);
  return { combat: combat.id ?? "", round: combat.round - Number(stillToAct) };
}

export function isStillToAct(actor: Actor): boolean {
  const round = combatantOf(actor)?.parent.round;
  return round !== undefined && latestTurnOf(actor)?.round !== round;
}

/** Stores initiatives, and keeps the turn with whoever has it. */
export async function setInitiatives(initiatives: [Combatant, number][]): Promise<void> {
  const combat = initiatives[0]?.[0].parent;
  if (!combat) return;
  const acting = combat.combatant?.id;
  await updateIn(
    combat,
    "Combatant",
    initiatives.map(([{ id }, initiative]) => ({ _id: id, initiative })),
  );
  const turn = combat.turns.findIndex(({ id }) => id === acting);
  if (combat.started && turn >= 0 && turn !== combat.turn && game.user.isGM)
    await update(combat, { turn }, { turnEvents: false });
}

/** Rolls initiative for several at once, on one card. Those hidden from the players get a card that only GMs see. */
export async function rollInitiatives(
  combatants: Combatant[],
  title: Text,
  formulaOf: (actor: Actor) => string,
): Promise<void> {
  const thrown = [];
  for (const combatant of combatants) {
    const { actor } = combatant;
    if (!actor) continue;
    const roll = await rolled(new foundry.dice.Roll(formulaOf(actor)), audienceFor());
    const result: CheckResult = { total: String(roll.total), verdict: "", tone: "even", detail: roll.formula };
    thrown.push({ combatant, actor, roll, result });
  }
  await setInitiatives(thrown.map(({ combatant, roll }) => [combatant, roll.total ?? 0]));
  for (const isHidden of [false, true]) {
    const rows = thrown.filter(({ combatant }) => combatant.hidden === isHidden);
    if (rows.length)
      await postResults(
        rows.map(({ actor }) => actor),
        { title, difficulty: "", check: {} },
        rows,
        audienceFor(isHidden ? "gm" : undefined),
      );
  }
}

/** Puts the actors' tokens in the encounter if they are not in one, and rolls their initiative. */
export async function joinCombat(actors: Actor[]): Promise<void> {
  const absent = actors.filter((actor) => !combatantOf(actor, false));
  const tokens = absent.map(
    (actor) =>
      actor.token ??
      actor.getActiveTokens(true, true)[0] ??
      refuse("KERNEL.Refused.noToken", { name: whoIs(actor).name }),
  );
  if (tokens.length && !game.combat && !game.user.isGM) refuse("KERNEL.Refused.noCombat");
  if (tokens.length) await CONFIG.Token.documentClass.createCombatants(tokens);
  const waiting = actors
    .flatMap((actor) => combatantOf(actor, false) ?? [])
    .filter(({ initiative }) => initiative === null);
  const combat = waiting[0]?.parent ?? refuse("KERNEL.Refused.initiativeRolled");
  await combat.rollInitiative(waiting.flatMap(({ id }) => id ?? []));
}
