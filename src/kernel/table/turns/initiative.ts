import type { CheckResult } from "../../chat/index.ts";
import { evaluated } from "../../dice/index.ts";
import { postResults } from "../../roll-requests/index.ts";
import { refuse, type Text } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import { actorRef, audienceFor, combatantOf, requireOwner, update, updateIn } from "../../utils/index.ts";

/** Changes an encounter's order, and leaves the turn with whoever has it. */
export async function keepingTheTurn(combat: Combat, change: () => Promise<unknown>): Promise<void> {
  const acting = combat.combatant?.id;
  await change();
  const turn = combat.turns.findIndex(({ id }) => id === acting);
  if (combat.started && turn >= 0 && turn !== combat.turn && game.user.isGM)
    await update(combat, { turn }, { turnEvents: false });
}

const storeInitiatives = defineJob("initiatives", async (initiatives: [Combatant, number][], { user }) => {
  const combat = initiatives[0]?.[0].parent;
  if (!combat) return null;
  for (const [{ actor }] of initiatives) if (actor) requireOwner(actor, user);
  const patches = initiatives.map(([{ id }, initiative]) => ({ _id: id, initiative }));
  await keepingTheTurn(combat, () => updateIn(combat, "Combatant", patches));
  return null;
});

/** Stores initiatives, and keeps the turn with whoever has it. */
export async function setInitiatives(initiatives: [Combatant, number][]): Promise<void> {
  await storeInitiatives(initiatives);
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
    const roll = await evaluated(new foundry.dice.Roll(formulaOf(actor)), audienceFor());
    const result: CheckResult = { total: String(roll.total), verdict: "", tone: "even", detail: roll.formula };
    thrown.push({ combatant, actor, roll, result });
  }
  await setInitiatives(thrown.map(({ combatant, roll }) => [combatant, roll.total ?? 0]));
  for (const isHidden of [false, true]) {
    const rows = thrown.filter(
      ({ combatant, actor }) => (combatant.hidden || Boolean(actorRef(actor).hidden)) === isHidden,
    );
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
      refuse("KERNEL.Refused.noToken", { name: actorRef(actor) }),
  );
  if (tokens.length && !game.combat && !game.user.isGM) refuse("KERNEL.Refused.noCombat");
  if (tokens.length) await CONFIG.Token.documentClass.createCombatants(tokens);
  const waiting = actors
    .flatMap((actor) => combatantOf(actor, false) ?? [])
    .filter(({ initiative }) => initiative === null);
  const combat = waiting[0]?.parent ?? refuse("KERNEL.Refused.initiativeRolled");
  await combat.rollInitiative(waiting.flatMap(({ id }) => id ?? []));
}
