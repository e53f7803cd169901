import type { CheckResult } from "../../chat/index.ts";
import { evaluated } from "../../dice/index.ts";
import { postResults } from "../../roll-requests/index.ts";
import { i18nText, refuse, type Text } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import {
  actorRef,
  audienceFor,
  combatantOf,
  flagPath,
  leaderOf,
  LINE,
  type Patch,
  requireOwner,
  updateIn,
} from "../../utils/index.ts";
import { byKind, newGroupLine } from "./groups.ts";
import { keepingTheTurn } from "./keeping-the-turn.ts";
import { tieBreakersOf } from "./tie-breakers.ts";

/** Foes of one kind who get one initiative at once form a group, with the tie-breakers of the first. */
function patchesFor(initiatives: [Combatant, number][]): Patch[] {
  return [...Map.groupBy(initiatives, ([, initiative]) => initiative)].flatMap(([initiative, equals]) =>
    byKind(equals.map(([combatant]) => combatant)).flatMap((members) => {
      const [first, second] = members;
      const rank = { ...(first && tieBreakersOf(first)), ...(second && { [flagPath(LINE)]: newGroupLine(members) }) };
      return members.map(({ id }) => ({ _id: id, initiative, ...rank }));
    }),
  );
}

const storeInitiatives = defineJob("initiatives", async (initiatives: [Combatant, number][], { user }) => {
  const combatants = initiatives.map(([combatant]) => combatant);
  const combat = combatants[0]?.parent;
  if (!combat) return null;
  for (const { actor } of combatants) if (actor) requireOwner(actor, user);
  await keepingTheTurn(combat, () => updateIn(combat, "Combatant", patchesFor(initiatives)), combatants);
  return null;
});

/** Stores initiatives, and keeps the turn with whoever has it. */
export async function setInitiatives(initiatives: [Combatant, number][]): Promise<void> {
  await storeInitiatives(initiatives);
}

const isHidden = ({ hidden, actor }: Combatant): boolean => hidden || Boolean(actor && actorRef(actor).hidden);

/**
 * Rolls initiative for several at once, on one card, with one roll for the foes of each kind. Those hidden from the
 * players get a card that only GMs see.
 */
export async function rollInitiatives(
  combatants: Combatant[],
  title: Text,
  formulaOf: (actor: Actor) => string,
): Promise<void> {
  const thrown = [];
  for (const members of byKind(combatants)) {
    const actor = leaderOf(members)?.actor;
    if (actor) thrown.push({ members, roll: await evaluated(new foundry.dice.Roll(formulaOf(actor)), audienceFor()) });
  }
  await setInitiatives(
    thrown.flatMap(({ members, roll }) => members.map((one): [Combatant, number] => [one, roll.total ?? 0])),
  );
  for (const isSecret of [false, true]) {
    const rows = thrown.flatMap(({ members, roll }) => {
      const named = members.filter((one) => isHidden(one) === isSecret);
      const verdict = named.length > 1 ? i18nText("KERNEL.Group.rolledFor", { count: named.length }) : "";
      const result: CheckResult = { total: String(roll.total), verdict, tone: "even", detail: roll.formula };
      return named[0]?.actor ? { actor: named[0].actor, roll, result } : [];
    });
    if (rows.length)
      await postResults(
        rows.map(({ actor }) => actor),
        { title, difficulty: "", check: {} },
        rows,
        audienceFor(isSecret ? "gm" : undefined),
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
